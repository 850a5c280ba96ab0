import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** 100,000 small tracked files in 5,000 folders, each with one TODO. Made once. */
export function largeRepo(): string {
  const root = join(tmpdir(), 'codemode-bench-100k-files');
  if (existsSync(root)) return root;
  const draft = mkdtempSync(`${root}-`);
  for (let folder = 0; folder < 5000; folder++) {
    const path = join(draft, `package${folder % 100}`, `module${folder}`);
    mkdirSync(path, { recursive: true });
    for (let file = 0; file < 20; file++) {
      writeFileSync(join(path, `file${file}.ts`), `export const value = ${file};\n// TODO: explain value ${file}\n`);
    }
  }
  for (const command of ['init -q', 'add -A']) execFileSync('git', command.split(' '), { cwd: draft });
  renameSync(draft, root);
  return root;
}
