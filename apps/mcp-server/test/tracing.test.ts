import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { executeByHand } from './clients.ts';
import { atEnd, folderWith, here, startHttp } from './helpers.ts';
import { documented } from './services.ts';

test('the documented set-up exports nested spans, without arguments or results, by the time the server exits', async () => {
  const exports = [];
  const collector = createServer(async (request, response) => {
    exports.push(await json(request));
    response.end('{}');
  }).listen(0, '127.0.0.1');
  atEnd(() => collector.close());
  await once(collector, 'listening');
  const folder = folderWith({ 'tracing.mjs': documented('js') });
  symlinkSync(here('../node_modules'), join(folder, 'node_modules'), 'junction');

  const server = await startHttp(['--no-auth', '--root', folderWith({ 'private.txt': 'private text' })], {
    nodeArgs: ['--import', pathToFileURL(join(folder, 'tracing.mjs')).href],
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}` },
  });
  expect((await executeByHand(server.url, '', "return tools.read({ path: 'private.txt' })")).text).toBe('private text');
  server.child.kill('SIGTERM');
  expect(await server.exited).toBe(0);

  const spans = exports.flatMap((batch) => batch.resourceSpans[0].scopeSpans.flatMap((scope) => scope.spans));
  const parentOf = (span) => spans.find(({ spanId }) => spanId === span.parentSpanId)?.name;
  expect(Object.fromEntries(spans.map((span) => [span.name, parentOf(span)]))).toEqual({
    'tools/call execute': undefined,
    'codemode.run': 'tools/call execute',
    'execute_tool read': 'codemode.run',
  });
  expect(JSON.stringify(exports)).not.toContain('private');
});
