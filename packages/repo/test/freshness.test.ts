import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorkspace } from '../src/index.ts';
import { commitAll, git, home, makeFolder, makeRepo, write } from './fixture.ts';

const FILES = { 'w/.gitignore': '*.log\nout/\n', 'w/a/b/c': '', 'w/a/.gitignore': '', 'w/out/kept': '' };
const UNTRACKED = { 'w/new': '', 'w/a/d': '', 'w/logs/deep/x.log': '', 'w/a/y.log': '' };
/** Long enough for a listing to be kept. */
const settle = () => setTimeout(80);

type Change = (top: string) => void;
const CHANGES: Record<string, Change> = {
  'a new file': (top) => write(top, { 'w/a/b/e': '' }),
  'a new file with the time set back': (top) => {
    write(top, { 'w/a/b/e': '' });
    utimesSync(join(top, 'w/a/b'), 1000, 1000);
  },
  'a file in an empty folder': (top) => write(top, { 'w/empty/deeper/e': '' }),
  'a file beside ignored ones': (top) => write(top, { 'w/logs/deep/e': '' }),
  'a deletion': (top) => rmSync(join(top, 'w/a/b/c')),
  'a renamed folder': (top) => renameSync(join(top, 'w/a/b'), join(top, 'w/a/z')),
  'a folder turned into a symlink': (top) => {
    renameSync(join(top, 'w/a/b'), join(top, 'moved'));
    symlinkSync(join(top, 'moved'), join(top, 'w/a/b'));
  },
  'an edited .gitignore': (top) => write(top, { 'w/a/.gitignore': 'd' }),
};
const GIT_CHANGES: Record<string, Change> = {
  'a deletion in an ignored folder': (top) => rmSync(join(top, 'w/out/kept')),
  'a forced add': (top) => git(top, 'add', '--force', 'w/a/y.log'),
  'a .gitignore above the root': (top) => write(top, { '.gitignore': 'new' }),
  'info/exclude': (top) => write(top, { '.git/info/exclude': 'new' }),
  "the user's ignore file": () => {
    write(home, { '.config/git/ignore': 'new' });
    onTestFinished(() => rmSync(join(home, '.config/git/ignore')));
  },
  'core.excludesFile': (top) => {
    write(top, { rules: 'new' });
    git(top, 'config', 'core.excludesFile', join(top, 'rules'));
  },
  'a nested repository': (top) => git(join(top, 'w/logs'), 'init') && write(top, { 'w/e': '' }),
  'the end of the repository': (top) => rmSync(join(top, '.git'), { recursive: true }),
};

async function expectSeen(top: string, change: Change) {
  const root = join(top, 'w');
  mkdirSync(join(root, 'empty/deeper'), { recursive: true });
  utimesSync(join(root, 'a/b'), 1000, 1000);
  await settle();
  const workspace = createWorkspace({ root });
  const before = await workspace.files();
  change(top);
  const after = await createWorkspace({ root }).files();
  expect(after).not.toEqual(before);
  expect(await workspace.files({ under: 'a' })).toEqual(after.filter((path) => path.startsWith('a/')));
  expect(await workspace.files()).toEqual(after);
}

test.each(Object.entries({ ...CHANGES, ...GIT_CHANGES }))('in a repository, sees %s', async (_, change) => {
  await expectSeen(makeRepo(FILES, UNTRACKED), change);
});

test.each(Object.entries({ ...CHANGES, 'a new repository': commitAll }))('outside git, sees %s', async (_, change) => {
  await expectSeen(makeFolder({ ...FILES, ...UNTRACKED }), change);
});

test('sees every change in a quick succession', async () => {
  const root = makeFolder({});
  const workspace = createWorkspace({ root });
  for (let count = 1; count <= 100; count++) {
    write(root, { [`f${count}`]: '' });
    expect(await workspace.files()).toHaveLength(count);
  }
});

test.runIf(process.platform === 'linux')('needs no git while nothing changes, and hands out copies', async () => {
  const workspace = createWorkspace({ root: makeRepo({ a: '' }) });
  await settle();
  (await workspace.files()).pop();
  const { PATH } = process.env;
  vi.stubEnv('PATH', home);
  onTestFinished(() => void vi.stubEnv('PATH', PATH));
  expect(await workspace.files()).toEqual(['a']);
  write(workspace.root, { b: '' });
  await expect(workspace.files()).rejects.toThrow('Could not start git');
});
