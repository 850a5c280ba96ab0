import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLIENT_KINDS, connectStdio } from './clients.ts';
import { FAKE_KEY, fileWith, folderWith } from './helpers.ts';

const SERVE = `const { serveCodeSearch } = await import(${JSON.stringify(new URL('../dist/index.js', import.meta.url))});
  await serveCodeSearch({ root: '.', gopls: false });`;

test.each(CLIENT_KINDS)('a client of %s searches and reads, behind the secret guard', async (kind) => {
  const cwd = folderWith({
    'go.mod': 'module example.com/app\n',
    'a.go': 'package app\n\nfunc Okapi() {}\n',
    'keys.go': `package app\n\nconst QuokkaToken = "${FAKE_KEY}"\n\n// ${FAKE_KEY}\nfunc Numbat() {}\n`,
  });
  const { call, listTools } = await connectStdio(kind, ['--input-type=module', '-e', SERVE], { cwd });
  expect(await listTools()).toMatchObject([
    { name: 'search_files', annotations: { readOnlyHint: true }, outputSchema: { type: 'object' } },
    { name: 'read_file', annotations: { readOnlyHint: true } },
  ]);

  const found = await call('search_files', { query: 'Okapi' });
  expect(found.structuredContent).toEqual(JSON.parse(found.text));
  expect(found.structuredContent.files[0]).toMatchObject({ path: 'a.go', reasons: ['func:Okapi'] });
  writeFileSync(join(cwd, 'a.go'), 'package app\n\nfunc Zebra() {}\n');
  expect((await call('search_files', { query: 'Zebra' })).structuredContent.files[0].reasons).toEqual(['func:Zebra']);
  expect(await call('search_files', {})).toMatchObject({ isError: true, text: expect.stringContaining('query') });

  expect((await call('read_file', { path: 'a.go', startLine: 3, endLine: 3 })).text).toBe('func Zebra() {}\n');
  expect(await call('read_file', { path: fileWith('x') })).toMatchObject({
    isError: true,
    text: expect.stringContaining('outside'),
  });

  const replies = [
    await call('search_files', { query: 'QuokkaToken' }),
    await call('search_files', { query: 'Numbat' }),
    await call('read_file', { path: 'keys.go' }),
  ];
  expect(replies.map(({ isError }) => isError)).toEqual([false, true, true]);
  expect(JSON.stringify(replies)).not.toContain(FAKE_KEY);
});
