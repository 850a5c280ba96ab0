import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

/** What strict `tsc` says about these sources; empty when they compile. */
export function compile(sources: string[], parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'compile-'));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: 'es2024',
    module: 'preserve',
    allowImportingTsExtensions: true,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  for (const [index, source] of sources.entries()) writeFileSync(join(folder, `${index}.ts`), source);
  const { stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return (stdout + stderr).replace(/^(\d+)\.ts.*/, (line, index) => `${sources[index]}\n${line}`);
}
