import { context, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { expect, test } from 'vitest';
import { createAgent } from '../src/index.ts';
import { never, reader, writer } from './fixtures.ts';

test('a run and its calls are spans, without arguments or results', async () => {
  const tools = [
    reader('fetch', () => {
      trace.getTracer('tool').startSpan('inner').end();
      return 'private result';
    }),
    reader('boom', () => Promise.reject(new Error('private error'))),
    reader('hang', never),
    writer('save', { namespace: 'db' }),
  ];
  const agent = createAgent({ tools });
  await agent.run('return tools.fetch()');

  const exporter = new InMemorySpanExporter();
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  await trace.getTracer('app').startActiveSpan('request', async (span) => {
    await agent.run(
      'tools.hang(); await tools.fetch({ a: "private" }); await tools.boom().catch(() => {}); await db.save()',
    );
    span.end();
  });

  const spans = exporter.getFinishedSpans();
  const nameOf = (id?: string) => spans.find((span) => span.spanContext().spanId === id)?.name;
  expect(
    spans.map((span) => [span.name, nameOf(span.parentSpanContext?.spanId), span.attributes['codemode.status']]),
  ).toEqual([
    ['inner', 'execute_tool fetch', undefined],
    ['execute_tool fetch', 'codemode.run', 'ok'],
    ['execute_tool boom', 'codemode.run', 'error'],
    ['execute_tool db.save', 'codemode.run', 'denied'],
    ['execute_tool hang', 'codemode.run', 'unknown'],
    ['codemode.run', 'request', 'script'],
    ['request', undefined, undefined],
  ]);
  expect(spans[5]?.status.code).toBe(SpanStatusCode.ERROR);
  expect(JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
    'private',
  );
});
