// pi-codemode with the three repo tools built the quick, plain way on git and fs.
import { execFile } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CodemodeSandbox } from '@earendil-works/pi-codemode';

export const LIMITS: { timeoutMs: number; memoryLimitBytes: number } = {
  timeoutMs: 60_000,
  memoryLimitBytes: 512 * 1024 * 1024,
};

/** Git matches fastest in the C locale, where a pattern matches bytes and not characters. */
export function createPeer(folder: string, locale = 'C'): CodemodeSandbox {
  const root = realpathSync(folder);
  const options = { cwd: root, maxBuffer: 2 ** 29, env: { ...process.env, LC_ALL: locale } };
  const git = (...args: string[]) =>
    new Promise<string>((resolve, reject) => {
      execFile('git', args, options, (error, output) => (error && error.code !== 1 ? reject(error) : resolve(output)));
    });

  async function files(): Promise<string[]> {
    const list = async (...flags: string[]) => (await git('ls-files', '-z', ...flags)).split('\0').slice(0, -1);
    const [all, deleted] = await Promise.all([list('-co', '--exclude-standard'), list('--deleted')]);
    const gone = new Set(deleted);
    return all.filter((path) => !gone.has(path));
  }

  function read(input: unknown): string {
    const file = realpathSync.native(join(root, (input as { path: string }).path));
    if (!file.startsWith(root + sep)) throw new Error('Outside the workspace');
    return readFileSync(file, 'utf8');
  }

  async function grep(input: unknown) {
    const { pattern, under = '.' } = input as { pattern: string; under?: string };
    const output = await git('grep', '-EInz', '--untracked', '-e', pattern, '--', under);
    return output
      .split('\n')
      .slice(0, -1)
      .map((record) => {
        const [path, line, text] = record.split('\0');
        return { path, line: Number(line), text };
      });
  }

  const tools = Object.entries({ files, read, grep }).map(([name, execute]) => ({ name, execute }));
  return new CodemodeSandbox({ ...LIMITS, tools });
}
