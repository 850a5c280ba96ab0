import { strictEqual } from 'node:assert';
import type { HttpServer } from './servers.ts';

const WARM_UP_MS = 1_500;
const MEASURE_MS = 3_000;
const MAX_SCRIPTS = 100_000;

export interface Load {
  perSecond: number;
  p50: number;
  p99: number;
  peakMiB: number;
}

let serial = 0;

/** Each client sends its next script as soon as it has an answer. An error or another client's answer throws. */
export async function applyLoad(server: HttpServer, tokens: readonly string[]): Promise<Load> {
  async function runFor(ms: number): Promise<number[]> {
    const times: number[] = [];
    const end = performance.now() + ms;
    const clients = tokens.map(async (token, client) => {
      while (performance.now() < end && times.length < MAX_SCRIPTS) {
        const n = ++serial;
        const start = performance.now();
        strictEqual(await server.execute(`return [${client}, ${n} * 2]`, { token }), `[${client},${n * 2}]`);
        times.push(performance.now() - start);
      }
    });
    await Promise.all(clients);
    return times.sort((a, b) => a - b);
  }

  await runFor(WARM_UP_MS);
  const samples: Promise<number>[] = [];
  const sampling = setInterval(() => samples.push(server.residentMiB()), 500);
  const start = performance.now();
  const times = await runFor(MEASURE_MS).finally(() => clearInterval(sampling));
  const seconds = (performance.now() - start) / 1000;
  const percentile = (share: number) => times[Math.floor(times.length * share)] ?? Number.NaN;
  return {
    perSecond: times.length / seconds,
    p50: percentile(0.5),
    p99: percentile(0.99),
    peakMiB: Math.max(...(await Promise.all(samples))),
  };
}

/** Runs `work` while two scripts spin. Throws if either ended before it did. */
export async function whileSpinning<T>(server: HttpServer, token: string, work: () => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const spinners = [1, 2].map(async (n) => {
    const answer = await server.execute(`for (let i = ${n}; ; ) i++`, { token, signal: stop.signal });
    throw new Error(`A spinning script ended early: ${answer}`);
  });
  try {
    return await Promise.race([work(), ...spinners]);
  } finally {
    stop.abort();
  }
}
