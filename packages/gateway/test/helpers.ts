import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { createGateway } from '../src/index.ts';

export const PATIENTLY = { timeout: 20_000 };

export const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);

export const awkward = (mode = 'plain', rest = {}) => ({
  name: 'post-office',
  command: process.execPath,
  args: [fixture('awkward-stdio.ts'), mode],
  ...rest,
});

export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gateway é ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A gateway for the length of a test, with short ways to use its first server. */
export function open(options) {
  const events = [];
  const gateway = createGateway({ tokenFolder: scratch(), log: (event) => events.push(event), ...options });
  onTestFinished(() => gateway.close());
  const [source] = gateway.sources;
  const names = async () => (await source.load()).map(({ name }) => name);
  async function call(name, input?, context?) {
    const tool = (source.current().length > 0 ? source.current() : await source.load()).find((t) => t.name === name);
    return tool.execute(input, { signal: new AbortController().signal, ...context });
  }
  return { gateway, source, events, names, call };
}

export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** Another process with a gateway of its own. */
export async function startHost(options, env = {}) {
  const child = spawn(process.execPath, [fixture('host.ts'), JSON.stringify(options)], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const namespaces = await next();
  return { child, namespaces, call: (name) => child.stdin.write(`${name}\n`) && next() };
}

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // A container may have nobody to reap orphans.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
