import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Row } from './harness.ts';
import { TABLE_HEAD, tableLine } from './table.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { data: { type: 'string' } } });
const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));

for (const suite of positionals.length > 0 ? positionals : suites) {
  console.log(`\n### ${suite}\n\n${TABLE_HEAD}`);
  const child = fork(new URL('run-suite.ts', import.meta.url), [suite, values.data ? resolve(values.data) : ''], {
    execArgv: ['--expose-gc'],
  });
  child.on('message', (row: Row) => console.log(tableLine(row)));
  const [status] = await once(child, 'close');
  if (status !== 0) process.exitCode = 1;
}
