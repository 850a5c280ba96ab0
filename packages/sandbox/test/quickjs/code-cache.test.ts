import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const PROGRAM = `import { execute } from '${new URL('../../dist/index.js', import.meta.url)}';
  console.log(String((await execute('6 * 7')).value))`;

test("a worker's compiled code is kept with Node's compile cache, used again, and replaced when it is damaged", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'codemode-code-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  async function run() {
    const options = { env: { NODE_COMPILE_CACHE: folder } };
    expect((await promisify(execFile)(process.execPath, ['--input-type=module', '-e', PROGRAM], options)).stdout).toBe(
      '42\n',
    );
    return join(
      folder,
      readdirSync(folder, { recursive: true }).find((name) => name.includes('codemode-worker')),
    );
  }
  const file = await run();
  const { ino } = statSync(file);
  expect(statSync(await run()).ino).toBe(ino);
  writeFileSync(file, readFileSync(file).subarray(0, 1000));
  expect(statSync(await run()).size).toBeGreaterThan(1000);
  writeFileSync(file, readFileSync(file).fill(0, 8192, 16_384));
  expect(readFileSync(await run()).includes(Buffer.alloc(8192))).toBe(false);
});
