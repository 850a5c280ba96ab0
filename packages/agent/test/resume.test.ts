import { setTimeout as sleep } from 'node:timers/promises';
import { type ToolContext, ToolError, unwrapMcpResult } from '@codemode-kit/schema';
import { describe, expect, test, vi } from 'vitest';
import { createMemoryStore, type JournalCall } from '../src/index.ts';
import { PNG } from './fixtures.ts';
import { failOnce, postOffice } from './post-office.ts';

const read = (name: string, execute: (input: never, context: ToolContext) => unknown) => ({
  name,
  annotations: { readOnlyHint: true },
  execute,
});

test('of 120 parallel writes with a few failures, every call is listed and each is made once', async () => {
  // The writes hold their places until the first script has ended, which aborts its read, so that some never start.
  const ended = Promise.withResolvers<void>();
  const watch = read('watch', (_input, { signal }) => {
    signal.addEventListener('abort', () => ended.resolve());
    return ended.promise;
  });
  const { agent, sent, hooks } = postOffice({ tools: [watch] });
  const fail = failOnce(({ id }) => (id as number) % 25 === 3);
  hooks.before = (input, context) => fail(input, context) ?? ended.promise;
  const code = `tools.watch({}).then(() => {});
    return (await Promise.all(Array.from({ length: 120 }, (_, id) => tools.send({ id })))).length`;
  let report = await agent.run(code);
  const { resume } = report;
  expect(report.text).toContain(`resume: "${resume}"`);
  expect(report.text).toMatch(
    /Writes that completed.*Calls that failed:\n- tools.send\({"id":3}\): busy.*never started/s,
  );

  const calls = (await agent.run(`return load("${resume}").slice(1)`)).result as { value: JournalCall[] };
  const withStatus = (wanted: string) => calls.value.filter(({ status }) => status === wanted);
  expect(calls.value.map(({ input }) => input)).toEqual(Array.from({ length: 120 }, (_, id) => ({ id })));
  expect(withStatus('ok').map(({ input }) => input)).toEqual(sent);
  expect(withStatus('unstarted').length).toBeGreaterThan(0);
  expect(withStatus('error')[0]).toEqual({ tool: 'send', input: { id: 3 }, status: 'error', error: 'busy' });

  while (report.isError) report = await agent.run(code, { resume });
  expect(report).toMatchObject({ text: '120', resume });
  expect(new Set(sent.map((input) => JSON.stringify(input))).size).toBe(120);
  expect(sent).toHaveLength(120);
});

test('a resumed script gets the same reads, time, random numbers and stored values', async () => {
  const { agent, sent } = postOffice();
  const start = `
    const visits = (load('visits') ?? 0) + 1;
    store('visits', visits);
    const before = await tools.count({});
    await new Promise((done) => setTimeout(done, 3));
    const mail = { visits, before, at: Date.now(), lot: Math.random() };
    const { number } = await tools.send(mail);`;
  const { resume } = await agent.run(`${start} throw new Error('oops')`);
  const report = await agent.run(`${start} return [number, mail, load('visits'), await tools.count({})]`, { resume });
  expect(JSON.parse(report.text)).toEqual([1, sent[0], 1, 1]);
  expect(sent).toHaveLength(1);
});

test('concurrent calls end in the order in which they first did', async () => {
  const { agent, sent } = postOffice({ tools: [read('wait', ({ ms }) => sleep(ms, ms))] });
  const start = `
    const order = [];
    await Promise.all([60, 1, 30].map(async (ms) => order.push(await tools.wait({ ms }))));
    await tools.send({ order });`;
  const { resume } = await agent.run(`${start} null.x`);
  expect((await agent.run(`${start} return order`, { resume })).text).toBe('[1,30,60]');
  expect(sent).toHaveLength(1);
});

test('a result is replayed as the script saw it, whatever the tool did with it since', async () => {
  const state = { items: [1], when: new Date(0), tags: new Set(['a']) };
  const { agent } = postOffice({ tools: [read('state', () => state), read('numbers', () => [1, 2].values())] });
  const start = 'const seen = [await tools.state({}), await tools.numbers({})]; console.log(JSON.stringify(seen));';
  const first = await agent.run(`${start} null.x`);
  state.items.push(2);
  expect((await agent.run(start, { resume: first.resume })).text).toBe(first.result.logs[0]);
  expect(first.result.logs[0]).toContain('[1,2]]');
});

describe('a write with other arguments', () => {
  const send = (...inputs: unknown[]) =>
    inputs.map((input) => `await tools.send(${JSON.stringify(input)});`).join('\n');
  const tolerant = (...inputs: unknown[]) =>
    `for (const input of ${JSON.stringify(inputs)}) await tools.send(input).catch(() => {});`;
  const together = (...inputs: unknown[]) =>
    `await Promise.all(${JSON.stringify(inputs)}.map((input) => tools.send(input)));`;
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((to) => ({ to, text: `Hi ${to}` }));
  const bad = { to: 'Bob', text: '' };

  async function resumeWith(first: string, second: string) {
    const { agent, sent, hooks } = postOffice();
    hooks.before = ({ text }) => text === '' && Promise.reject(new Error('no text'));
    const { resume } = await agent.run(`${first} throw new Error('oops')`);
    const before = sent.length;
    await agent.run(second, { resume });
    // Trying again must not wear a refusal down.
    const { text, isError } = await agent.run(second, { resume });
    return { text, isError, added: sent.slice(before) };
  }

  test.each([
    ['reworded', send({ text: 'Hi Ann' }), send({ text: 'Hello Ann' })],
    ['after a read was dropped', `await tools.count({}); ${send(ann)}`, send({ ...ann, text: 'Hi Ann!' })],
    ['among parallel ones', together(ann, bob), together({ text: 'other' }, bob)],
    ['in a retry loop', send(ann), `${tolerant({ to: 'Ann' }, { to: 'Ann' })} ${send({ to: 'Ann' })}`],
    ['where a failed one was left out', tolerant(bad, ann), send({ ...ann, text: 'Hi Ann!' })],
  ])('is refused as a likely repeat: %s', async (_name, first, second) => {
    const { text, added } = await resumeWith(first, second);
    expect(text).toMatch(/likely a repeat.*without resume/s);
    expect(added).toEqual([]);
  });

  test.each([
    ['corrected', tolerant(ann, bad, cy), send(ann, bob, cy), [bob]],
    ['corrected, with the rest left out', tolerant(ann, bad, cy), send(bob), [bob]],
    ['corrected among parallel ones', together(ann, bad, cy), together(ann, bob, cy), [bob]],
    ['added after the earlier one', send(ann), send(ann, { ...ann, text: 'Bye' }), [{ ...ann, text: 'Bye' }]],
    ['added before parallel ones', together(ann), together(cy, ann), [cy]],
    ['the rest of a loop', send(ann, bad), send(bob, cy), [bob, cy]],
    ['only reordered', send(ann), send({ text: 'Hi Ann', to: 'Ann' }), []],
  ])('runs when it is %s', async (_name, first, second, expected) => {
    expect(await resumeWith(first, second)).toMatchObject({ isError: false, added: expected });
  });

  /** `open` fails for item 2 the first time. Gives the sends that the same script adds when it is resumed. */
  async function recover(body: string, readOnlyHint: boolean) {
    const fail = failOnce(({ id }) => id === 2);
    const open = {
      name: 'open',
      annotations: { readOnlyHint },
      execute: (input, context) => fail(input, context) ?? { ticket: `T${input.id}` },
    };
    const { agent, sent } = postOffice({ tools: [open] });
    const { resume } = await agent.run(`const open = (id) => tools.open({ id }).catch(() => {}); ${body}; throw 'end'`);
    const before = sent.length;
    const { result } = await agent.run(undefined, { resume });
    if (result.notes.join().includes('failed as before') && sent.length === before) return 'failed again';
    return result.error.message.includes('likely a repeat') ? 'refused' : sent.slice(before);
  }

  describe.each([false, true])('after a call (read-only: %s) now succeeds', (readOnly) => {
    test.each([
      ['in the same round', 'for (const id of [1, 2, 3]) if (await open(id)) await tools.send({ id, text: "Hi" })'],
      [
        'in the first of two rounds',
        'for (const id of [2, 3]) if (await open(id)) await tools.send({ id, text: "Hi" })',
      ],
      [
        'in a later loop',
        'const ids = []; for (const id of [1, 2, 3]) if (await open(id)) ids.push(id); for (const id of ids) await tools.send({ id, text: "Hi" })',
      ],
    ])('runs when it is new work %s', async (_name, body) => {
      expect(await recover(body, readOnly)).toEqual([{ id: 2, text: 'Hi' }]);
    });

    test.each([
      ['a greeting', 'await tools.send({ text: (await open(2))?.ticket ?? "none" })'],
      [
        'a summary',
        'let count = 0; for (const id of [1, 2, 3]) if (await open(id)) count++; await tools.send({ count })',
      ],
      [
        'a summary after a fallback',
        'const own = await open(2); if (!own) await tools.count({}); await tools.send({ own: !!own })',
      ],
      [
        'a running number',
        'let n = 0; for (const id of [1, 2, 3]) if (await open(id)) await tools.send({ id, n: (n += 10) })',
      ],
    ])('is not reached when %s would change, since that call fails again', async (_name, body) => {
      expect(await recover(body, readOnly)).toBe('failed again');
    });

    test('is refused when only the real result changes it', async () => {
      const body = 'await open(1); await tools.send({ isSecond: (await open(2))?.ticket === "T2" })';
      expect(await recover(body, readOnly)).toBe('refused');
    });
  });

  test('runs when it is the second of two for an item that had failed', async () => {
    const { agent, sent, hooks } = postOffice();
    hooks.before = failOnce(({ id, step }) => id === 2 && step === 'open');
    const code = `let failures = 0;
      for (const id of [1, 2, 3]) {
        try { await tools.send({ id, step: 'open' }); await tools.send({ id, step: 'close' }); } catch { failures++; }
      }
      if (failures) throw new Error('some failed');`;
    const { resume } = await agent.run(code);
    expect((await agent.run(undefined, { resume })).isError).toBe(false);
    expect(sent.slice(4).map(({ id, step }) => `${step} ${id}`)).toEqual(['open 2', 'close 2']);
  });
});

describe('the same script, resumed', () => {
  /** `failing` lists an id once for each time that its write fails. Gives the ids that were sent in all. */
  async function resume(code: string, failing: number[], corrected = code) {
    const { agent, sent, hooks } = postOffice();
    hooks.before = async ({ id }) => {
      await sleep(2);
      if (failing.includes(id as number)) throw new Error(`busy ${failing.splice(failing.indexOf(id as number), 1)}`);
    };
    const first = await agent.run(code);
    const report = await agent.run(corrected, { resume: first.resume });
    return { ...report, ids: sent.map(({ id }) => id).sort() };
  }

  test.each(['crypto.randomUUID()', 'Math.random()', 'Date.now()', 'new Date().toISOString()'])(
    'does not send a first try whose second, with another %s, completed',
    async (key) => {
      const code = `const send = (id) => tools.send({ id, key: ${key} });
        for (const id of [1, 2, 3]) await send(id).catch(() => send(id));`;
      const report = await resume(code, [1, 3, 3]);
      expect(report).toMatchObject({ isError: false, ids: [1, 2, 3] });
      // Tries that differ only in their time are one call, which has completed.
      expect(report.text).toContain(key.includes('Date') ? '(no output)' : 'not sent again');
    },
  );

  test('sends a failed write whose parallel twins completed', async () => {
    const code = 'await Promise.all([1, 2, 3].map(() => tools.send({ id: 1, key: crypto.randomUUID() })))';
    expect(await resume(code, [1])).toMatchObject({ isError: false, ids: [1, 1, 1] });
  });

  test('tells writes apart by an id that it was given', async () => {
    const code = `const keys = ${JSON.stringify([crypto.randomUUID(), crypto.randomUUID()])}; let failed;
      for (const key of keys) await tools.send({ id: 1, key }).catch(() => { failed = true });
      if (failed) throw new Error('some failed');`;
    expect(await resume(code, [1])).toMatchObject({ isError: false, ids: [1, 1] });
  });

  /** Ends in an error when a send has failed. */
  const counting = (loop: string) => `const ids = [1, 2, 3, 4, 5, 6, 7]; let count = 0;
    const send = (input) => tools.send(input).then(() => count++, () => {});
    ${loop};
    if (count < 7) throw new Error('some failed');`;

  test('repeats no write that carries its worker, after failures that it caught', async () => {
    const loop =
      'await Promise.all([0, 1].map(async (worker) => { while (ids.length) await send({ id: ids.shift(), worker }) }))';
    expect((await resume(counting(loop), [2, 3])).ids).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  // This is the same program as a retry loop in which `id` numbers the tries, and `count` names the item.
  test('does not send a failed write when later ones carry a count of successes', async () => {
    const report = await resume(counting('for (const id of ids) await send({ id, count })'), [2, 3]);
    expect(report).toMatchObject({ isError: true, ids: [1, 4, 5, 6, 7] });
    expect(report.text).toMatch(/not sent again.*without resume/);
  });

  test('sends the failed one of two writes that differ only in their time', async () => {
    const { agent, sent, hooks } = postOffice();
    hooks.before = () => (sent.length === 1 ? Promise.reject(new Error('busy')) : sleep(3));
    const { resume } = await agent.run('for (const _ of [1, 2]) await tools.send({ at: Date.now() })');
    hooks.before = undefined;
    await agent.run(`await tools.send(load("${resume}")[1].input)`, { resume });
    expect(sent).toHaveLength(2);
  });

  test('knows its writes after a correction that reads the clock once more', async () => {
    const code = 'for (const id of [1, 2, 3]) await tools.send({ id, at: Date.now() })';
    const report = await resume(code, [3], `const start = Date.now(); ${code}`);
    expect(report).toMatchObject({ isError: false, ids: [1, 2, 3] });
  });
});

test('a write whose outcome is unknown is not sent again, even by a retry loop', async () => {
  const { agent, sent, hooks } = postOffice();
  hooks.before = failOnce(({ id }) => id === 1, new ToolError('connection lost', { outcome: 'unknown' }));
  const first = await agent.run('await tools.send({ id: 1 })');
  const { resume } = first;
  expect(first.text).toContain('outcome is unknown (check before repeating them):\n- tools.send({"id":1})');
  expect((await agent.run(undefined, { resume })).text).toMatch(/not called again.*connection lost.*without resume/s);
  await agent.run('for (const id of [1, 1, 1, 2]) await tools.send({ id }).catch(() => {})', { resume });
  expect(sent).toEqual([{ id: 2 }]);
});

test('a write that was held back when a resumed script failed has not started', async () => {
  const { agent, sent, hooks } = postOffice();
  const { resume } = await agent.run('await tools.count({}); null.x');
  const slow = Promise.withResolvers<void>();
  hooks.before = ({ id }) => (id === 1 ? slow.promise : undefined);
  const code =
    'tools.send({ id: 1 }); await tools.count({ a: 1 }); tools.send({ id: 2 }); await tools.count({}); null.x';
  setTimeout(slow.resolve, 50);
  expect((await agent.run(code, { resume })).text).toContain('never started:\n- tools.send({"id":2})');
  expect(sent).toEqual([{ id: 1 }]);
});

test('a write that ends after its script was stopped has a known outcome', async () => {
  const { agent, sent, hooks } = postOffice();
  const [stop, slow] = [new AbortController(), Promise.withResolvers<void>()];
  hooks.before = () => {
    stop.abort();
    return slow.promise;
  };
  const { resume } = await agent.run('return tools.send({})', { signal: stop.signal });
  slow.resolve();
  await vi.waitFor(async () => expect((await agent.run(`return load("${resume}")[0].status`)).text).toBe('ok'));
  expect((await agent.run(undefined, { resume })).text).toBe('{"number":1}');
  expect(sent).toHaveLength(1);
});

test('a tool with no annotations may have changed something, and its result is kept', async () => {
  const execute = vi.fn(() => 'found');
  const { agent } = postOffice({ tools: [{ name: 'look', execute }] });
  const { text, resume } = await agent.run('await tools.look({ q: 1 }); null.x');
  expect(text).toContain('may have changed something:\n- tools.look({"q":1})');
  expect(text).not.toContain('do not repeat');
  expect((await agent.run('return tools.look({ q: 1 })', { resume })).text).toBe('found');
  expect(execute).toHaveBeenCalledOnce();
});

test('a journal belongs to its user, expires, and runs nothing for any other id', async () => {
  const { agent, sent } = postOffice();
  const { resume } = await agent.run('await tools.count({}); null.x', { user: 'ann' });
  const refused = { isError: true, text: expect.stringContaining('no such run') };
  for (const options of [{ resume, user: 'bob' }, { resume }, { resume: 'nonsense', user: 'ann' }]) {
    expect(await agent.run('await tools.send({})', options)).toMatchObject(refused);
  }
  expect((await agent.run(`load("${resume}")`, { user: 'bob' })).text).toContain('there is no run');
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_601_000);
  expect(await agent.run('await tools.send({})', { resume, user: 'ann' })).toMatchObject(refused);
  now.mockRestore();
  expect(sent).toEqual([]);
});

test("a user's oldest journals make room for newer ones", async () => {
  const { agent } = postOffice({ tools: [read('big', () => ' '.repeat(14 * 2 ** 20))], store: createMemoryStore() });
  const ids = [];
  for (let run = 0; run < 5; run++) ids.push((await agent.run('await tools.big({}); null.x')).resume);
  await sleep(2);
  expect((await agent.run('return 1', { resume: ids[0] })).text).toContain('no such run');
  expect((await agent.run('return 1', { resume: ids[1] })).text).toBe('1');
});

test('the content blocks of a result are replayed with it', async () => {
  const blocks = [
    { type: 'text', text: 'a dot' },
    { type: 'image', data: PNG, mimeType: 'image/png' },
  ];
  const execute = vi.fn((_input, context) =>
    unwrapMcpResult({ structuredContent: { id: 1 }, content: blocks }, context),
  );
  const { agent } = postOffice({ tools: [{ name: 'draw', execute }] });
  const { resume } = await agent.run('await tools.draw({}); null.x');
  const report = await agent.run('const dot = await tools.draw({}); image(dot); return contentOf(dot)[0].text', {
    resume,
  });
  expect(report).toMatchObject({ text: 'a dot', images: [{ data: PNG }] });
  expect(execute).toHaveBeenCalledOnce();
});

test('a run that is too large still lists its writes, and cannot be resumed', async () => {
  const { agent, sent } = postOffice({ tools: [read('big', () => 'x'.repeat(2 ** 20))] });
  const code = 'for (let i = 0; i < 17; i++) await tools.big({}); await tools.send({ id: 1 }); null.x';
  const { text, resume } = await agent.run(code);
  expect(text).toMatch(/tools.send\({"id":1}\)\nThis run is too large to resume/);
  expect((await agent.run(code, { resume })).text).toMatch(/^Nothing was run.*too large/);
  expect(sent).toHaveLength(1);
});

test('a journal of format 1 opens under the plain name of its user', async () => {
  const store = createMemoryStore();
  const resume = 'run-5f1c09be7a3d4e62';
  const code = 'await tools.send({ id: 1 }); await tools.send({ id: 2 }).catch(() => tools.send({ id: 3 })); null.x';
  const head = { code, seed: 's', corrected: false, retryBefore: 0, approvedTools: [], report: { isError: true } };
  const entries = [{ output: 'first' }, { status: 'error', error: 'busy' }, { output: 'other' }].map((end, at) => {
    const call = { tool: 'send', path: 'tools.send', effect: 'write', input: { id: at + 1 } };
    return { ...call, at, order: at, madeAfter: at, status: 'ok', ...end };
  });
  const json = JSON.stringify({ version: 1, head, entries, clock: [], accesses: [] });
  const quota = { maxBytes: 9_999, maxKeys: 1, ttlMs: 60_000, whenFull: 'refuse' } as const;
  await store.set(`v1:journal:"ann":${resume}`, '0.0', json, quota);
  const { agent, sent } = postOffice({ store });
  const report = await agent.run(code.replace('; null.x', ''), { resume, user: 'ann' });
  expect(report).toMatchObject({ isError: false, text: expect.stringContaining('not sent again') });
  expect(sent).toEqual([]);
});

test('a journal of a later format runs nothing', async () => {
  const store = createMemoryStore();
  const get = async (scope: string, key: string) =>
    (await store.get(scope, key))?.replace('"version":1', '"version":2');
  const { agent } = postOffice({ store: { ...store, get } });
  const { resume } = await agent.run('await tools.send({}); null.x');
  expect((await agent.run('return 1', { resume })).text).toMatch(/^Nothing was run.*format 2/);
});

test('a journal reaches the model only through the guard', async () => {
  const password = 'c0rrect-H0rse-9';
  const { agent } = postOffice({ tools: [read('env', () => `DB_PASSWORD=${password}`)], allowSecrets: ['send'] });
  const first = await agent.run('await tools.send({ word: (await tools.env({})).split("=")[1] }); null.x');
  const later = [
    await agent.run(`return load("${first.resume}")[1].input.word`),
    await agent.run('null.x', { resume: first.resume }),
    await agent.run('return (await tools.env({})).slice(12)', { resume: first.resume }),
  ];
  for (const { text } of [first, ...later]) expect(text).not.toContain(password);
});

test('a withheld report can be resumed, so that mending the output repeats no write', async () => {
  const { agent, sent } = postOffice();
  const { withheld, resume } = await agent.run('await tools.send({}); return "DB_PASSWORD=c0rrect-H0rse-9"');
  expect(withheld).toBeDefined();
  expect((await agent.run('await tools.send({}); return "done"', { resume })).text).toBe('done');
  expect(sent).toHaveLength(1);
});

test('a store is left alone until an id is handed out, and with none no id is offered', async () => {
  const set = vi.fn();
  await postOffice({ store: { get: vi.fn(), set } }).agent.run('await tools.send({})', { answerWithinMs: 60_000 });
  expect(set).not.toHaveBeenCalled();
  const report = await postOffice({ store: false }).agent.run('await tools.send({}); null.x');
  expect(report.resume).toBeUndefined();
  expect(report.text).toMatch(/do not repeat them\):\n- tools.send\({}\)$/);
});

test('while the store is down, a run can still be resumed in its own process', async () => {
  const down = () => Promise.reject(new Error('down'));
  const { agent, sent } = postOffice({ store: { get: down, set: down } });
  const { resume } = await agent.run('await tools.send({}); null.x');
  expect((await agent.run('return tools.send({})', { resume })).text).toBe('{"number":1}');
  expect(sent).toHaveLength(1);
});
