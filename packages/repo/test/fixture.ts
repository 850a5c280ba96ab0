import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, vi } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

const base = realpathSync(mkdtempSync(join(tmpdir(), 'repo-test-')));
afterAll(() => rmSync(base, { recursive: true, force: true }));

export const home = makeFolder({});
vi.stubEnv('HOME', home);
vi.stubEnv('XDG_CONFIG_HOME', join(home, '.config'));
vi.stubEnv('GIT_CONFIG_GLOBAL', undefined);
vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');

export function write(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function makeFolder(files: Files) {
  const root = mkdtempSync(join(base, 'my dossier é-'));
  write(root, files);
  return root;
}

export function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

export function commitAll(root: string) {
  git(root, 'init', '-q');
  git(root, 'add', '--all', '--force');
  git(root, 'commit', '-q', '--allow-empty', '-m', 'files');
}

/** A repository in which every one of `files` is tracked, even if ignored. */
export function makeRepo(files: Files, untracked: Files = {}) {
  const root = makeFolder(files);
  commitAll(root);
  write(root, untracked);
  return root;
}
