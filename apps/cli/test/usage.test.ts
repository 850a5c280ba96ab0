import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { sandboxFolder } from './codemode-process.ts';

const SKILL = readFileSync(new URL('../../../skills/codemode/SKILL.md', import.meta.url), 'utf8');

test('--version and --help', async () => {
  const { codemode } = sandboxFolder();
  expect(await codemode(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  const overview = await codemode(['--help']);
  for (const command of ['run', 'search', 'types', 'login', 'skill', 'doctor']) {
    expect(overview.stdout).toContain(`codemode ${command}`);
    expect((await codemode([command, '-h'])).stdout).toMatch(new RegExp(`^Usage: codemode ${command}`));
  }
});

test.each([
  ['serch', 'Did you mean "search"?'],
  ['constructor', 'Unknown command'],
  ['script.js', 'codemode run script.js'],
  ['--json', 'A command must come before --json'],
  ['run --jsno', 'Did you mean "--json"?'],
  ['run a.js b.js', 'Unexpected argument "b.js"'],
  ['run missing.js', 'no such file'],
  ['run .', 'it is a folder'],
  ['run', 'The script is empty'],
  ['run a.js --timeout 5s', '--timeout takes seconds'],
  ['run a.js --timeout 0', '--timeout takes seconds'],
  ['run a.js --root missing', 'missing'],
  ['run a.js --config missing.json', 'no such file'],
  ['search --tools a.js', 'what to search for'],
  ['search x', '--tools FILE or --config FILE'],
  ['search x --tools a.js --limit 0', '--limit takes'],
  ['types --tools a.js --config a.js', 'neither --config'],
  ['types gerp', 'Did you mean "grep"?'],
  ['login github', '--config FILE'],
  ['skill here', '--install'],
])('codemode %s is wrong usage', async (line, message) => {
  const result = await sandboxFolder({ 'a.js': 'return 1' }).codemode(line.split(' '));
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test("the skill is printed, and installed without replacing somebody's edits", async () => {
  const { cwd, codemode } = sandboxFolder();
  const file = join(cwd, '.claude/skills/codemode/SKILL.md');
  const install = async (...flags: string[]) => (await codemode(['skill', '--install', ...flags])).status;
  expect((await codemode(['skill'])).stdout).toBe(SKILL);
  expect([await install(), await install(), await install('other')]).toEqual([0, 0, 0]);
  expect(readFileSync(join(cwd, 'other/codemode/SKILL.md'), 'utf8')).toBe(SKILL);
  writeFileSync(file, 'mine');
  expect([await install(), readFileSync(file, 'utf8')]).toEqual([1, 'mine']);
  expect([await install('--force'), readFileSync(file, 'utf8')]).toEqual([0, SKILL]);
});

test("the skill's example runs", async () => {
  const script = /<<'EOF'\r?\n(.*?)^EOF/ms.exec(SKILL)?.[1];
  const { codemode } = sandboxFolder({ a: 'TODO\n', b: 'TODO\nFIXME\n' });
  expect((await codemode(['run'], script)).stdout).toBe('[["b",2],["a",1]]\n');
});

test('doctor passes without Go, and says what to install', async () => {
  const { cwd, env, codemode } = sandboxFolder();
  expect(await codemode(['doctor'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ok +git: git version/m),
  });
  Object.assign(env, { PATH: cwd, GOPATH: cwd, GOBIN: cwd });
  const { status, stdout } = await codemode(['doctor']);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /ok +sandbox.*\nfail +git: not found\n.*git-scm.*\nwarn +Go: .*\n.*\nwarn +gopls: .*\n.*go install/,
  );
});
