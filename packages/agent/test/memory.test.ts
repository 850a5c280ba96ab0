import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { createAgent, createMemoryStore, type Quota, type Store } from '../src/index.ts';

const BIG = 'return "x".repeat(30000)';

test('values and kept results reach the same user only', async () => {
  const agent = createAgent();
  const as = async (scope: string, code: string) => (await agent.run(code, { scope })).text;
  await as('ann', 'store("__proto__", { text: "a\\0\\ud83d" }); store("zero", 0)');
  const loadKept = /load\("[^"]+"\)/.exec(await as('ann', BIG))?.[0];
  expect(await as('ann', `return [load("__proto__"), await load("zero"), ${loadKept}.length]`)).toBe(
    '[{"text":"a\\u0000\\ud83d"},0,30000]',
  );
  expect(await as('bob', 'return typeof load("zero")')).toBe('undefined');
  expect(await as('bob', `return ${loadKept}`)).toContain('not kept');
});

test("a user never sees another's values, with or without a scope", async () => {
  const agent = createAgent();
  const names = [undefined, 'ann', 'bob', 'user:["ann","bob"]'];
  const runs = names.flatMap((user) => names.map((scope) => ({ user, scope })));
  for (const writer of runs) {
    await agent.run('store("k", 1)', writer);
    for (const reader of runs.filter(({ user }) => user !== writer.user)) {
      expect((await agent.run('return load("k")', { ...reader, olderScopes: names.slice(1) })).text).toBe(
        '(no output)',
      );
    }
    await agent.run('store("k", undefined)', writer);
  }
});

test('values that were stored for a user in the scope of their name still open', async () => {
  const store = createMemoryStore();
  await store.set('v1:values:ann', 'k', '7', { maxBytes: 9, maxKeys: 1, ttlMs: 60_000, whenFull: 'refuse' });
  for (const options of [{ user: 'ann', scope: 'ann' }, { user: 'ann' }, { scope: 'ann' }]) {
    expect((await createAgent({ store }).run('return load("k")', options)).text).toBe('7');
  }
});

test('such a value can be replaced and freed', async () => {
  const store = createMemoryStore();
  await store.set('v1:values:ann', 'k', '7', { maxBytes: 9, maxKeys: 1, ttlMs: 60_000, whenFull: 'refuse' });
  const code = 'store("k", load("k") + 1); const next = load("k"); store("k", undefined); return [next, load("k")]';
  expect((await createAgent({ store }).run(code, { user: 'ann' })).text).toBe('[8,null]');
});

test('a value is in the store when the report returns, even from a failed script that did not wait', async () => {
  const inner = createMemoryStore();
  const store: Store = { get: inner.get, set: (...args) => sleep(100).then(() => inner.set(...args)) };
  await createAgent({ store }).run('await 1; store("k", 7); throw 1');
  expect((await createAgent({ store: inner }).run('return load("k")')).text).toBe('7');
});

test('past the stated size nothing is stored or lost, and a key can be freed', async () => {
  const agent = createAgent({ limits: { memoryLimitBytes: 128 * 2 ** 20, timeoutMs: 50_000 } });
  const fill = (key: string) => agent.run(`store("${key}", "x".repeat(6 * 2 ** 20))`);
  await fill('a');
  await fill('b');
  expect((await fill('c')).text).toContain('16 MiB');
  expect((await agent.run('store("a", undefined); return [typeof load("a"), typeof load("b")]')).text).toBe(
    '["undefined","string"]',
  );
  expect((await fill('c')).isError).toBe(false);
});

test.each(['store(1, 1)', 'load("")', 'store("k".repeat(201), 1)'])('refuses %s', async (code) => {
  expect((await createAgent().run(code)).text).toContain('the key must be a string');
});

test('with the store down, only scripts that use it fail, and a cut report has no key', async () => {
  const down = () => Promise.reject(new Error('connection refused'));
  const agent = createAgent({ store: { get: down, set: down } });
  expect((await agent.run('return 1')).text).toBe('1');
  expect((await agent.run('store("k", 1)')).text).toContain('the store is unavailable (connection refused)');
  const cut = await agent.run(BIG);
  expect(cut.isError).toBe(false);
  expect(cut.text).not.toContain('load(');
});

test('a store that never answers is given up on, and the script can carry on', async () => {
  const silent = () => new Promise<never>(() => {});
  const agent = createAgent({ store: { get: silent, set: silent }, limits: { timeoutMs: 50_000 } });
  const [caught, cut] = await Promise.all([
    agent.run('try { load("k") } catch (error) { return error.message }'),
    agent.run(BIG),
  ]);
  expect(caught.text).toContain('the store is unavailable (no answer in 5 s)');
  expect(cut.text).toMatch(/was cut(?!.*load\()/s);
});

test('a one-shot agent promises nothing to a next script', async () => {
  const agent = createAgent({ store: false });
  expect(agent.instructions + (await agent.run(BIG)).text).not.toContain('load(');
  expect((await agent.run('store("k", 7); return load("k")')).text).toMatch(/^7\n.*nothing outlives/);
});

describe('the in-process store', () => {
  const quota: Quota = { maxBytes: 10, maxKeys: 3, ttlMs: 1_000, whenFull: 'refuse' };
  const held = (store: Store, scope: string, keys: string) =>
    Promise.all([...keys].map((key) => store.get(scope, key)));

  test('counts UTF-8 bytes and keys, and a replaced value once', async () => {
    const store = createMemoryStore();
    const set = (key: string, value: string) => store.set('s', key, value, quota);
    expect([await set('a', 'éééé'), await set('b', 'xxx'), await set('a', 'x'.repeat(10))]).toEqual([
      true,
      false,
      true,
    ]);
    expect([await set('b', ''), await set('c', ''), await set('d', '')]).toEqual([true, true, false]);
  });

  test('evicts the oldest keys, but not for a value that can never fit', async () => {
    const store = createMemoryStore();
    for (const key of 'abc') await store.set('s', key, key.repeat(4), { ...quota, whenFull: 'evict' });
    expect(await store.set('s', 'd', 'x'.repeat(11), { ...quota, whenFull: 'evict' })).toBe(false);
    expect(await held(store, 's', 'abcd')).toEqual([undefined, 'bbbb', 'cccc', undefined]);
  });

  test('forgets a scope after its time', async () => {
    const store = createMemoryStore();
    await store.set('s', 'a', 'x', quota);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1_001);
    expect(await store.get('s', 'a')).toBeUndefined();
    clock.mockRestore();
  });

  test('is bounded in all: kept results make room, and a stored value is never forgotten early', async () => {
    const store = createMemoryStore({ maxBytes: 25_000 });
    const set = (scope: string, whenFull: Quota['whenFull']) =>
      store.set(scope, 'k', 'x'.repeat(10_000), { ...quota, maxBytes: 20_000, ttlMs: 60_000, whenFull });
    const alive = async (...scopes: string[]) => (await Promise.all(scopes.map((s) => store.get(s, 'k')))).map(Boolean);
    await set('old', 'refuse');
    await set('kept', 'evict');
    await set('new', 'refuse');
    await expect(set('kept too', 'evict')).rejects.toThrow('are taken');
    expect(await alive('old', 'kept', 'new', 'kept too')).toEqual([true, false, true, false]);
    await expect(set('newest', 'refuse')).rejects.toThrow('are taken');
    expect(await alive('old', 'new', 'newest')).toEqual([true, true, false]);
    expect(await set('old', 'refuse')).toBe(true);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_001);
    expect(await set('newest', 'refuse')).toBe(true);
    clock.mockRestore();
  });
});
