import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../bin/codemode.js', import.meta.url));

/** A folder with these files that lasts for one test. It is also the command's home, config and cache folder. */
export function sandboxFolder(files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'codemode clí '));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const homes = [
    'HOME',
    'USERPROFILE',
    'APPDATA',
    'LOCALAPPDATA',
    'XDG_CONFIG_HOME',
    'XDG_CACHE_HOME',
    'CODEMODE_CACHE_DIR',
  ];
  const env = { ...process.env, ...Object.fromEntries(homes.map((name) => [name, join(cwd, '.home')])) } as Record<
    string,
    string
  >;

  function launch(program: string, args: string[]) {
    const child = spawn(program, args, { cwd, env });
    onTestFinished(() => void child.kill());
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
      });
    }
    // A command that refuses its arguments never reads its input.
    child.stdin.on('error', () => {});
    return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }

  function start(args: string[], input = '') {
    const started = launch(process.execPath, [BIN, ...args]);
    started.child.stdin.end(input);
    return started;
  }

  return { cwd, env, launch, start, codemode: (args: string[], input?: string) => start(args, input).ended };
}
