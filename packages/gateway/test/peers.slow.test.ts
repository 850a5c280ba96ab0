import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioClientTransport1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from './fixtures/loopback.ts';
import { modernFactory } from './fixtures/modern.ts';
import { awkward, failureOf, fixture, open, PATIENTLY, scratch } from './helpers.ts';

const reference = (name, ...args) => ({
  name,
  command: process.execPath,
  args: [createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
});
const modernStdio = { name: 'modern', command: process.execPath, args: [fixture('modern.ts'), '--stdio'] };

test('filesystem', async () => {
  const folder = scratch({ 'a.txt': 'héllo' });
  const { call, source } = open({ servers: [reference('filesystem', folder)] });
  expect(await call('read_text_file', { path: join(folder, 'a.txt') })).toEqual({ content: 'héllo' });
  await expect(call('read_text_file', { path: join(folder, 'b.txt') })).rejects.toThrow(/ENOENT/);
  expect(source.current().find(({ name }) => name === 'read_text_file').annotations.readOnlyHint).toBe(true);
});

test('memory', async () => {
  const env = { MEMORY_FILE_PATH: join(scratch(), 'memory.jsonl') };
  const { call } = open({ servers: [{ ...reference('memory'), env }] });
  const entities = [{ name: 'Ada', entityType: 'person', observations: ['counts'] }];
  await call('create_entities', { entities });
  expect(await call('read_graph')).toEqual({ entities, relations: [] });
});

test('writes at once to the memory and filesystem servers all last, also beside one that fails', async () => {
  const names = [...'abcdefghijklmnopqrst'];
  const folder = scratch({ 'list.txt': names.map((name) => `<${name}>`).join('') });
  const memory = open({
    servers: [{ ...reference('memory'), env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') } }],
  });
  const create = (name) => memory.call('create_entities', { entities: [{ name, entityType: 'x', observations: [] }] });
  const missing = memory.call('add_observations', { observations: [{ entityName: 'nobody', contents: [] }] });
  await Promise.all([failureOf(missing), ...names.map(create)]);
  expect((await memory.call('read_graph')).entities.map(({ name }) => name)).toEqual(names);

  const files = open({ servers: [reference('filesystem', folder)] });
  const path = join(folder, 'list.txt');
  await Promise.all(
    names.map((name) => files.call('edit_file', { path, edits: [{ oldText: `<${name}>`, newText: name }] })),
  );
  expect(await files.call('read_text_file', { path })).toEqual({ content: names.join('') });
});

/** The server's own launchers listen on every interface, so it is hosted here. */
async function everythingAt(path) {
  const { server, cleanup } = createEverything();
  onTestFinished(() => cleanup());
  let transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  if (path === '/mcp') await server.connect(transport);
  const { origin } = await listen((request, response) => {
    if (path === '/mcp') return transport.handleRequest(request, response);
    if (request.method === 'POST') return transport.handlePostMessage(request, response);
    transport = new SSEServerTransport('/messages', response);
    return server.connect(transport);
  });
  return { name: 'everything', url: origin + path, transport: path === '/sse' ? 'sse' : 'http' };
}

test.each(['stdio', '/mcp', '/sse'])('everything over %s', async (way) => {
  const { call } = open({ servers: [way === 'stdio' ? reference('everything', 'stdio') : await everythingAt(way)] });
  expect(await call('echo', { message: 'hi' })).toBe('Echo: hi');
  expect(await call('get-structured-content', { location: 'Chicago' })).toHaveProperty('temperature');
  expect(await call('get-tiny-image')).toContainEqual({
    type: 'image',
    mimeType: 'image/png',
    data: expect.any(String),
  });
  const seen = [];
  await call('trigger-long-running-operation', { duration: 0.1, steps: 2 }, { onProgress: (p) => seen.push(p) });
  expect(seen[0]).toEqual({ progress: 1, total: 2 });
});

async function modernOverHttp(rewrite = (chunk) => chunk) {
  const handler = createMcpHandler(
    modernFactory(() => handler.notify.toolsChanged()),
    { legacy: 'reject' },
  );
  onTestFinished(() => handler.close());
  const { origin } = await listen(async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const { method, headers } = request;
    const init = { method, headers, body: method === 'POST' ? request : null, duplex: 'half', signal: gone.signal };
    const answer = await handler.fetch(new Request(origin + request.url, init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body ?? [])
      .map(rewrite)
      .on('error', () => {})
      .pipe(response);
  });
  return { name: 'modern', url: `${origin}/mcp` };
}

async function connected(client, transport) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

describe.each(['stdio', 'HTTP', 'a borrowed client'])('a server of 2026-07-28 alone, over %s', (way) => {
  async function connect() {
    if (way !== 'a borrowed client') return open({ servers: [way === 'stdio' ? modernStdio : await modernOverHttp()] });
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    return open({ clients: { modern: await connected(client, new StdioClientTransport(modernStdio)) } });
  }

  test('has calls, progress, cancellation and changes', async () => {
    const { call, source } = await connect();
    expect(await call('locate', { region: 'nörth' })).toEqual({ region: 'nörth' });
    const controller = new AbortController();
    const error = await failureOf(
      call('wait', {}, { signal: controller.signal, onProgress: () => controller.abort() }),
    );
    expect(error.outcomeUnknown).toBe(true);
    await expect.poll(() => call('state'), PATIENTLY).toMatchObject({ started: 1, cancelled: 1 });
    await call('grow');
    await expect.poll(() => source.current().map(({ name }) => name), PATIENTLY).toContain('grown');
  });
});

const answering = (content, asked = []) => ({
  elicit: async (question) => asked.push(question) && { action: 'accept', content },
});
const context = () => ({ signal: new AbortController().signal });

describe.each(['stdio', 'HTTP'])('on 2026-07-28 over %s', (way) => {
  const connect = async () =>
    open({ servers: [way === 'stdio' ? modernStdio : await modernOverHttp()], root: '/my project', elicitation: true });

  test('a server describes itself, and has resources and prompts', async () => {
    const { source } = await connect();
    expect(await source.listResources(context())).toMatchObject([
      { uri: 'docs://guide' },
      { uriTemplate: 'docs://pages/{id}' },
    ]);
    expect(source.about()).toMatchObject({
      description: 'Finds places.',
      instructions: 'Distances are in km.',
      hasPrompts: true,
    });
    expect(await source.readResource('docs://pages/7', context())).toEqual([{ uri: 'docs://pages/7', text: 'Page 7' }]);
    await expect(source.readResource('docs://absent', context())).rejects.toMatchObject({ outcome: 'failed' });
    expect(await source.listPrompts(context())).toMatchObject([{ name: 'greet', arguments: [{ name: 'who' }] }]);
    expect((await source.getPrompt('greet', { who: 'Ada' }, context())).messages[0].content.text).toBe('Hi Ada');
  });

  test('each question goes to its own call, and a task is followed to its end', async () => {
    const { call } = await connect();
    const asked = [];
    const [north, south] = await Promise.all(
      ['north', 'south'].map((region) => call('ask', {}, answering({ region }, asked))),
    );
    expect([north.question.content, south.question.content]).toEqual([{ region: 'north' }, { region: 'south' }]);
    expect(north).toMatchObject({
      state: 'kept',
      roots: { roots: [{ uri: expect.stringMatching(/^file:.*my%20project$/) }] },
    });
    expect(asked[0]).toMatchObject({ server: 'modern', mode: 'form', message: 'Which region?' });
    await expect(call('ask')).rejects.toThrow(/nobody can be asked: "Which region/);

    expect((await call('job', { end: 'ask' }, answering({ region: 'east' }))).question.content).toEqual({
      region: 'east',
    });
    await expect(call('job', { end: 'fail' })).rejects.toMatchObject({ message: 'Out of paper', outcome: 'failed' });
    const { cancelled } = await call('state');
    const stop = new AbortController();
    const never = call('job', { end: 'never' }, { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(never).rejects.toMatchObject({ outcome: 'unknown' });
    await expect.poll(async () => (await call('state')).cancelled, PATIENTLY).toBe(cancelled + 1);
  });
});

test.each(['stdio', '/mcp', '/sse'])(
  'everything over %s gets roots and answers, and shares its resources',
  async (way) => {
    const server = way === 'stdio' ? reference('everything', 'stdio') : await everythingAt(way);
    const { call, source, names } = open({ servers: [server], root: '/my project', elicitation: true });
    await expect.poll(names, PATIENTLY).toContain('get-roots-list');
    expect(source.about().instructions).toContain('Everything');
    expect(await call('get-roots-list')).toContain('my%20project');
    expect(String(await call('trigger-elicitation-request', {}, answering({ name: 'Ada' })))).toContain('Ada');
    await expect(call('trigger-elicitation-request')).rejects.toThrow(/nobody can be asked/);
    const [, link] = await call('get-resource-links', { count: 2 });
    expect(await source.readResource(link.uri, context())).toMatchObject([{ uri: link.uri }]);
    const { messages } = await source.getPrompt('args-prompt', { city: 'Oslo' }, context());
    expect(messages[0].content.text).toContain('Oslo');
  },
);

test('a program that speaks both eras is used in the one that has its tasks', async () => {
  const { call } = open({ servers: [{ ...modernStdio, args: [fixture('modern.ts'), '--both-eras'] }] });
  await expect(call('job', { end: 'fail' })).rejects.toThrow('Out of paper');
});

test('a 2025 tool that must run as a task works, and can ask on the way', async () => {
  const { call, names } = open({ servers: [reference('everything', 'stdio')], elicitation: true });
  await expect.poll(names, PATIENTLY).toContain('simulate-research-query');
  const report = await call(
    'simulate-research-query',
    { topic: 'python', ambiguous: true },
    answering({ interpretation: 'snake' }),
  );
  expect(report).toContain('snake');
});

test('the filesystem server works in the root, unless its entry names a folder', async () => {
  const [root, own] = [scratch(), scratch()];
  const [free, confined] = [[], [own]].map((args) => open({ servers: [reference('filesystem', ...args)], root }));
  const allowed = async ({ call }) => (await call('list_allowed_directories')).content.split('\n').slice(1);
  await expect.poll(() => allowed(free), PATIENTLY).toEqual([root]);
  expect(await allowed(confined)).toEqual([own]);
});

test('on 2026-07-28 too, a malformed tool costs only itself', async () => {
  const spoil = (chunk) => `${Buffer.from(chunk)}`.replace('"tools":[', '"tools":[{"name":7},');
  expect(await open({ servers: [await modernOverHttp(spoil)] }).names()).toContain('locate');
});

test('a tool with an invalid header mark is offered, and a server that needs the header says so', async () => {
  const spoil = (chunk) => `${Buffer.from(chunk)}`.replace('"x-mcp-header":"Region"', '"x-mcp-header":"Reg on"');
  const { call, names } = open({ servers: [await modernOverHttp(spoil)] });
  expect(await names()).toContain('locate');
  const error = await failureOf(call('locate', { region: 'north' }));
  expect(error.message).toContain('Mcp-Param-Region');
  expect(error.outcome).toBe('failed');
});

test.each([
  [1, Client1, StdioClientTransport1],
  [2, Client, StdioClientTransport],
])('a connected client of SDK %i is used and left open', async (_, SdkClient, Transport) => {
  const client = await connected(new SdkClient({ name: 'test', version: '1' }), new Transport(awkward()));
  const first = open({ clients: { mine: client } });
  expect(await first.call('off_schema')).toEqual({ n: 'seven' });
  expect((await failureOf(first.call('refuse'))).outcome).toBe('failed');
  await first.call('grow');
  expect(await first.names()).toContain('grown');
  await first.gateway.close();

  const { call } = open({ clients: { mine: client } });
  expect((await call('state')).cancelled).toBe(0);
  expect((await failureOf(call('drop'))).outcomeUnknown).toBe(true);
  await expect(call('echo')).rejects.toThrow(/"mine".*not connected/);
});
