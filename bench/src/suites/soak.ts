import { deepStrictEqual } from 'node:assert';
import { createSandbox, type RunResult } from '@codemode-kit/sandbox';
import type { Row } from '../harness.ts';

const RUNS = 10_000;
const LANES = 4;
/** Memory after these first runs is the baseline. */
const SETTLING_RUNS = 2_000;

type Case = (n: number) => [script: string, expected: unknown];

const ordinary: Case[] = [
  (n) => [`globalThis.leak ??= 1; return ${n} + leak++`, n + 1],
  (n) => [`tools.echo({ n: ${n} }).n`, n],
  (n) => [`(await Promise.all([1, 2, 3].map((k) => tools.echo({ n: k * ${n} })))).at(-1).n`, 3 * n],
  (n) => [`\`\`\`ts\nconst n: number = ${n};\nnew URL("https://a.example/" + n).pathname\n\`\`\``, `/${n}`],
  (n) => [`tools.text({ size: ${100_000 + n} }).length`, 100_000 + n],
  (n) => [`await tools.echo({ n: ${n} }); null.x`, 'script'],
];

const pastALimit: Case[] = [
  () => ['for (;;);', 'timeout'],
  () => ['await tools.hang()', 'timeout'],
  () => ['const held = []; for (;;) held.push(new Uint8Array(1 << 20))', 'memory'],
  () => ['tools.text({ size: 4e7 })', 'memory'],
  () => ['const f = () => f() + 1; f()', 'script'],
  () => ['for (;;) tools.echo({})', 'limit'],
  () => ['for (;;) console.log("x".repeat(1000))', 'limit'],
  () => ['"x".repeat(2e6)', 'limit'],
  () => ['let a = []; for (let i = 0; i < 600; i++) a = [a]; a', 'limit'],
  () => [' '.repeat(1_000_001), 'limit'],
];

function outcomeOf(result: RunResult): unknown {
  return result.ok ? result.value : result.error.kind;
}

function residentMiB(): number {
  globalThis.gc?.();
  return process.memoryUsage.rss() / 2 ** 20;
}

export default async function* soak(): AsyncIterable<Row> {
  const options = {
    tools: [
      { name: 'echo', execute: async (input: unknown) => input },
      { name: 'text', execute: ({ size }: { size: number }) => 'x'.repeat(size) },
      { name: 'hang', execute: () => new Promise(() => {}) },
    ],
    maxCalls: 200,
    maxOutputChars: 100_000,
    maxResultChars: 1_000_000,
  };
  const patient = createSandbox(options);
  const hasty = createSandbox({ ...options, timeoutMs: 30 });
  const samples: number[] = [];
  let next = 0;

  async function lane(): Promise<void> {
    for (let n = next++; n < RUNS; n = next++) {
      // One run in twenty passes a limit.
      const make = n % 20 === 0 ? pastALimit[(n / 20) % pastALimit.length] : ordinary[n % ordinary.length];
      const [script, expected] = (make as Case)(n);
      const result = await (expected === 'timeout' ? hasty : patient).execute(script);
      deepStrictEqual(outcomeOf(result), expected, `Run ${n} gave a wrong answer: ${JSON.stringify(result)}`);
      if (n % 250 === 0 && n >= SETTLING_RUNS) samples.push(residentMiB());
    }
  }

  await Promise.all(Array.from({ length: LANES }, lane));
  const half = samples.length >> 1;
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  yield {
    workload: 'Soak, 10,000 mixed runs, all right: memory in runs 2,000 to 6,000',
    unit: 'MiB',
    ours: mean(samples.slice(0, half)),
  };
  yield { workload: 'The same: memory in runs 6,000 to 10,000', unit: 'MiB', ours: mean(samples.slice(half)) };
}
