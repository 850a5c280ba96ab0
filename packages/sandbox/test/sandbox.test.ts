import { AsyncLocalStorage } from 'node:async_hooks';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createSandbox, execute } from '../dist/index.js';
import { createTools, sleep } from './fixtures.ts';

const { tools } = createTools();
const readOnly = { readOnlyHint: true };

/** A tool that ends only when it is aborted. */
function createWaiter(annotations?) {
  const signals = [];
  const execute = (_input, { signal }) =>
    new Promise((_, reject) => signals.push(signal) && signal.addEventListener('abort', reject));
  return { signals, tool: { name: 'wait', annotations, execute } };
}

test('a result names its calls in order', async () => {
  expect(await execute('tools.get_weather({ city: "A" }); githubTools.list_repos(); text("a"); 1', { tools })).toEqual({
    ok: true,
    value: 1,
    logs: ['a'],
    calls: [
      { tool: 'get-weather', status: 'ok' },
      { tool: 'githubTools.list_repos', status: 'ok' },
    ],
    writes: [
      { path: 'tools.get_weather', status: 'ok', input: '{"city":"A"}' },
      { path: 'githubTools.list_repos', status: 'ok', input: '' },
    ],
    notes: [],
  });
});

test('the default namespace can be renamed, and namespaces become identifiers', async () => {
  const options = { namespace: 'api', tools: [...tools, { namespace: 'post-office', name: '2fa', execute: () => 1 }] };
  const result = await execute(
    '({ tools }) => [api.give({ value: 2 }), tools.give({ value: 3 }), post_office._2fa()]',
    options,
  );
  expect(result.value).toEqual([2, 3, 1]);
});

test("a caller's mistake throws with a code", async () => {
  expect(() => createSandbox({ timeoutMs: -1 })).toThrow(expect.objectContaining({ code: 'invalid_option' }));
  expect(() => createSandbox({ timeoutMs: Infinity })).toThrow(/timeoutMs/);
  expect(() => createSandbox({ tools: [{ name: 'a' }] })).toThrow(/no execute/);
  expect(() => createSandbox({ tools: [tools[0], tools[0]] })).toThrow(
    expect.objectContaining({ code: 'duplicate_tool' }),
  );
  const sandbox = createSandbox();
  await expect(sandbox.execute(1)).rejects.toMatchObject({ code: 'invalid_option' });
  await sandbox.close();
  await expect(sandbox.execute('1')).rejects.toMatchObject({ code: 'closed' });
});

test.each(['abort', 'close'])('%s ends a run and reaches its tools', async (how) => {
  const { signals, tool } = createWaiter();
  const controller = new AbortController();
  const sandbox = createSandbox({ tools: [tool] });
  const running = sandbox.execute('text("a"); await tools.wait({ id: 1 })', { signal: controller.signal });
  await vi.waitUntil(() => signals.length === 1, 20_000);
  await (how === 'abort' ? controller.abort() : sandbox.close());
  const result = await running;
  await sleep(1);
  expect(signals[0].aborted).toBe(true);
  expect(result).toMatchObject({
    error: { kind: 'aborted' },
    logs: ['a'],
    calls: [{ tool: 'wait', status: 'unknown' }],
    writes: [{ path: 'tools.wait', status: 'unknown', input: '{"id":1}' }],
  });
});

test('a signal that has fired already starts nothing', async () => {
  const result = await execute('tools.echo()', { tools, signal: AbortSignal.abort() });
  expect(result).toMatchObject({ error: { kind: 'aborted' }, calls: [] });
});

test('a failed run lists the writes that happened or may have, and no reads', async () => {
  const lost = {
    name: 'lost',
    execute: () => Promise.reject(Object.assign(new Error('gone'), { outcomeUnknown: true })),
  };
  const { signals, tool } = createWaiter(readOnly);
  const script = `await tools.save({ key: "a" }); await tools.echo({ body: "x".repeat(100) });
    await Promise.all([tools.wait(), tools.boom().catch(() => {}), tools.lost()])`;
  const { writes } = await execute(script, { tools: [...tools, lost, tool] });
  expect(writes).toEqual([
    { path: 'tools.save', status: 'ok', input: '{"key":"a"}' },
    { path: 'tools.echo', status: 'ok', input: '{"body":…}' },
    { path: 'tools.lost', status: 'unknown', input: '' },
  ]);
  expect(signals[0].aborted).toBe(true);
});

test('calls past the concurrency limit queue', async () => {
  let running = 0;
  let most = 0;
  async function slow() {
    most = Math.max(most, ++running);
    await sleep(2);
    running--;
  }
  const options = { tools: [{ name: 'slow', execute: slow }], maxConcurrentCalls: 3 };
  const result = await execute('(await Promise.all(Array.from({ length: 20 }, () => tools.slow()))).length', options);
  expect([result.value, most]).toEqual([20, 3]);
});

test('stuck scripts hold up neither the host nor another script', async () => {
  await using sandbox = createSandbox({ timeoutMs: 60_000 });
  let ended = 0;
  for (let count = 0; count < 6; count++) sandbox.execute('for (;;);').then(() => ended++);
  expect((await sandbox.execute('6 * 7')).value).toBe(42);
  expect(ended).toBe(0);
});

test('many runs at once each get their own answer and async context', async () => {
  const user = new AsyncLocalStorage();
  await using sandbox = createSandbox({ tools: [{ name: 'me', execute: async () => user.getStore() }] });
  const ids = Array.from({ length: 300 }, (_, id) => id);
  const results = await Promise.all(ids.map((id) => user.run(id, () => sandbox.execute(`[${id}, tools.me()]`))));
  expect(results.map(({ value }) => value)).toEqual(ids.map((id) => [id, id]));
});

test('a full queue refuses at once', async () => {
  await using sandbox = createSandbox({ maxQueuedRuns: 2 });
  const results = await Promise.all(Array.from({ length: 200 }, () => sandbox.execute('1')));
  expect(results[0].ok).toBe(true);
  expect(results.at(-1).error).toMatchObject({ kind: 'limit', message: expect.stringContaining('maxQueuedRuns') });
});

test('nothing of one run is seen by the next', async () => {
  await using sandbox = createSandbox({ tools });
  const soil = 'leak = 1; Array.prototype.leak = 1; tools.echo = 1; URL.leak = 1; Symbol.for("leak"); console.count();';
  const look = 'console.count(); [typeof leak, [].leak, typeof tools.echo, URL.leak, Math.random()]';
  const randoms = new Set();
  for (const ending of ['', 'null.x', 'new Uint8Array(1e8)', 'new Uint8Array(2e7)', 'await 0; +(async () => {})()']) {
    await sandbox.execute(soil + ending);
    const { value, logs } = await sandbox.execute(look);
    randoms.add(value.pop());
    expect([value, logs]).toEqual([['undefined', null, 'function', null], ['default: 1']]);
  }
  expect(randoms.size).toBe(5);
});

test('an idle pool lets the process end, and a run does not', async () => {
  const program = `import { execute, warmUp } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    warmUp();
    const hang = { name: 'hang', execute: () => new Promise(() => {}) };
    console.log((await execute('tools.hang()', { tools: [hang], timeoutMs: 50 })).error.kind, (await execute('1')).value)`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], {
    timeout: 25_000,
  });
  expect(stdout.replace(/\W\[\d+m/g, '')).toBe('timeout 1\n');
});

test.each(['await ', ''])('a long burst of calls with %j goes on through slow ones', async (wait) => {
  const next = { name: 'next', execute: ({ n }) => (n % 400 === 399 ? sleep(10).then(() => n + 1) : n + 1) };
  const result = await execute(`let n = 0; while (n < 2000) n = ${wait}tools.next({ n }); return n`, { tools: [next] });
  expect([result.value, result.calls.length]).toEqual([2000, 2000]);
});

test("a copy of a tool's context keeps its signal", async () => {
  const signals = [];
  const hang = { name: 'hang', execute: (_input, context) => new Promise(() => signals.push({ ...context }.signal)) };
  const controller = new AbortController();
  const running = execute('tools.hang()', { tools: [hang], signal: controller.signal });
  await vi.waitUntil(() => signals.length > 0, { timeout: 20_000 });
  controller.abort();
  await running;
  expect(signals[0].aborted).toBe(true);
});

test('the clock stops at the gate, unless the script computes meanwhile', async () => {
  const options = { tools, timeoutMs: 1000, gate: () => sleep(1200) };
  const [waiting, spinning] = await Promise.all([
    execute('tools.give({ value: 1 })', options),
    execute('tools.echo(); await 0; for (;;);', { ...options, gate: () => new Promise(() => {}) }),
  ]);
  expect(waiting.value).toBe(1);
  expect(spinning).toMatchObject({ error: { kind: 'timeout' }, calls: [{ status: 'denied' }], writes: [] });
});

test('the gate sees validated input and can deny', async () => {
  const save = { name: 'save', inputSchema: z.object({ n: z.number().default(1) }), execute: vi.fn() };
  const gate = vi.fn(() => Promise.reject(new Error('not allowed')));
  const result = await execute('try { tools.save({}) } catch (e) { e.message }', { tools: [save], gate });
  expect(result).toMatchObject({ value: 'not allowed', calls: [{ tool: 'save', status: 'denied' }] });
  expect(gate.mock.calls[0][0]).toMatchObject({ index: 0, path: 'tools.save', input: { n: 1 }, sent: {} });
  expect(save.execute).not.toHaveBeenCalled();
});

test('a gate can wait to see whether its question is moot', async () => {
  const asked = [];
  async function gate({ input }, { whenIdle, signal }) {
    await whenIdle();
    if (!signal.aborted) asked.push(input.key);
  }
  const failed = await execute('await Promise.all([tools.save({ key: "a" }), tools.save({})])', { tools, gate });
  const done = await execute('await tools.save({ key: "b" })', { tools, gate });
  expect([asked, failed.writes, done.writes]).toEqual([
    ['b'],
    [],
    [{ path: 'tools.save', status: 'ok', input: '{"key":"b"}' }],
  ]);
});

test('functions give their results directly and are no calls', async () => {
  const functions = { twice: async (n) => n * 2 };
  expect(await execute('twice(2) + await twice(3)', { functions })).toMatchObject({ value: 10, calls: [] });
});

test('only a script that uses a source waits for it', async () => {
  const source = (namespace, load) => ({ namespace, load, current: () => [] });
  const sources = [
    source('slow', () => new Promise(() => {})),
    source('dead', () => Promise.reject(new Error('dead is down'))),
    source('post-office', async () => tools),
  ];
  const script =
    '(await Promise.allSettled([post_office.give({ value: 1 }), dead.x()])).map((r) => r.value ?? r.reason.message)';
  expect((await execute(script, { sources })).value).toEqual([1, 'dead is down']);
});

test("a tool's own values survive, and one that cannot is told apart from a failed call", async () => {
  const cycle = {};
  cycle.self = cycle;
  const rich = {
    m: new Map([['k', 1n]]),
    b: Buffer.from([1]),
    d: new Date(0),
    u: new URL('a:b'),
    n: NaN,
    e: new Error('e'),
  };
  const own = [
    { name: 'rich', execute: () => rich },
    { name: 'cycle', execute: () => cycle },
  ];
  const result = await execute('text(tools.rich()); tools.cycle()', { tools: own });
  expect(JSON.parse(result.logs[0])).toEqual({
    m: { k: '1' },
    b: [1],
    d: '1970-01-01T00:00:00.000Z',
    u: 'a:b',
    n: 'NaN',
    e: { name: 'Error', message: 'e' },
  });
  expect(result.error.message).toMatch(/tools\.cycle ran, .* circular/);
  expect(result.calls[1].status).toBe('ok');
});
