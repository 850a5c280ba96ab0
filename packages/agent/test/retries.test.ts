import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type AgentOptions, createAgent, createMemoryStore } from '../src/index.ts';

/** An agent whose tools note `name id` in `made`. Each item of `failing` makes one such call fail. */
function office(failing: string[], options: AgentOptions = {}) {
  const made: string[] = [];
  const tools = ['mail', 'sms', 'file', 'find'].map((name) => ({
    name,
    annotations: { readOnlyHint: name === 'find' },
    inputSchema: { type: 'object', properties: { text: { type: 'string' } }, additionalProperties: true },
    async execute({ id, bounces, failsAfterMs }) {
      const at = failing.indexOf(`${name} ${id}`);
      if (at >= 0) {
        const error = new Error(`${failing.splice(at, 1)} is busy`);
        if (failsAfterMs) await sleep(failsAfterMs);
        throw error;
      }
      if (name !== 'find') made.push(`${name} ${id}`);
      return { receipt: { id, status: bounces ? 'bounced' : 'done' } };
    },
  }));
  const agent = createAgent({ allow: ['*'], timers: true, ...options, tools });
  onTestFinished(() => agent.close());
  return { agent, made };
}

const mailOrSms = 'try { await tools.mail({ id }) } catch { await tools.sms({ id }) }';
const forEach = (body: string) => `for (const id of [1, 2, 3]) { ${body} }`;
const FALLBACKS = {
  'in a catch': mailOrSms,
  'after a flag': 'let ok = true; await tools.mail({ id }).catch(() => (ok = false)); if (!ok) await tools.sms({ id })',
  'after reading the result': 'try { (await tools.mail({ id })).receipt.id } catch { await tools.sms({ id }) }',
  'after comparing the result':
    'if ((await tools.mail({ id }).catch(() => {}))?.receipt?.status !== "done") await tools.sms({ id })',
  'after finding another id in the result':
    'if ((await tools.mail({ id }).catch(() => {}))?.receipt.id !== id) await tools.sms({ id })',
  'after a stored flag':
    'store("ok", await tools.mail({ id }).then(() => true, () => false)); if (!load("ok")) await tools.sms({ id })',
};

test.each(
  Object.entries(FALLBACKS).flatMap(([name, body]) => [[name, [2], body] as const, [name, [1, 2, 3], body] as const]),
)('a mail is not sent beside a text message %s (failing: %j)', async (_name, ids, body) => {
  const { agent, made } = office([...ids.map((id) => `mail ${id}`), 'file 0']);
  const { resume } = await agent.run(`${forEach(body)} await tools.file({ id: 0 })`);
  const before = [...made];
  const report = await agent.run(undefined, { resume });
  expect(made).toEqual([...before, 'file 0']);
  expect(report).toMatchObject({ isError: false, text: expect.stringMatching(/tools.mail.*not sent again/) });
});

test('nor beside one that the script also sends when a mail bounces', async () => {
  const { agent, made } = office(['mail 3']);
  const body = 'if ((await tools.mail({ id, bounces: id === 2 }).catch(() => {}))?.receipt.status !== "done")';
  const { resume } = await agent.run(`${forEach(`${body} await tools.sms({ id })`)} null.x`);
  await agent.run(undefined, { resume });
  expect(made).toEqual(['mail 1', 'mail 2', 'sms 2', 'sms 3']);
});

test('nor once its invalid arguments are corrected', async () => {
  const { agent, made } = office([]);
  const code = (text: string) => forEach(mailOrSms.replace('{ id }', `{ id, text: id === 2 ? ${text} : "Hi" }`));
  const { resume } = await agent.run(`${code('{}')} null.x`);
  await agent.run(code('"Hi"'), { resume });
  expect(made).toEqual(['mail 1', 'sms 2', 'mail 3']);
});

test('nor beside one that followed a failed read or a denial', async () => {
  const { agent, made } = office(['find 1'], { allow: ['sms'] });
  const code = forEach('try { await tools.find({ id }); await tools.mail({ id }) } catch { await tools.sms({ id }) }');
  const { resume } = await agent.run(`${code} null.x`, { approve: ({ input }) => input.id === 3 });
  const approve = vi.fn(() => true);
  expect((await agent.run(code, { resume, approve })).isError).toBe(false);
  expect(made).toEqual(['sms 1', 'sms 2', 'mail 3']);
  expect(approve).not.toHaveBeenCalled();
});

test('nor beside one that completed only in an earlier resume', async () => {
  const { agent, made } = office(['mail 1', 'sms 1', 'mail 1', 'file 1']);
  const { resume } = await agent.run(`const id = 1; ${mailOrSms} await tools.file({ id })`);
  await agent.run(undefined, { resume });
  await agent.run(undefined, { resume });
  expect(made).toEqual(['sms 1', 'file 1']);
});

test('nor by a corrected script in another process, reworded or not', async () => {
  const store = createMemoryStore();
  const { resume } = await office(['mail 1'], { store }).agent.run(`const id = 1; ${mailOrSms} null.x`);
  const { agent, made } = office([], { store });
  expect((await agent.run('await tools.mail({ id: 1, text: "Hi" })', { resume })).text).toContain('likely a repeat');
  expect((await agent.run('await tools.mail({ id: 1 })', { resume })).text).toMatch(/is busy.*not sent again/s);
  expect(made).toEqual([]);
});

test('invalid arguments that the script only noted can be corrected', async () => {
  const { agent, made } = office([]);
  const code = (text: string) => forEach(`await tools.mail({ id, text: id === 2 ? ${text} : "Hi" }).catch(() => {})`);
  const { resume } = await agent.run(`${code('{}')} null.x`);
  await agent.run(code('"Hi"'), { resume });
  expect(made).toEqual(['mail 1', 'mail 3', 'mail 2']);
});

test('a write that every item gets does not keep a failed mail from being sent', async () => {
  const { agent, made } = office(['mail 2']);
  const body = 'await tools.mail({ id }).catch(() => {}); await tools.file({ id })';
  const { resume } = await agent.run(`${forEach(body)} null.x`);
  await agent.run(undefined, { resume });
  expect(made.slice(5)).toEqual(['mail 2']);
});

test('a second step that failed for every item is made for every item', async () => {
  const { agent, made } = office(['mail 1', 'mail 2', 'mail 3']);
  const body = 'try { await tools.file({ id }); await tools.mail({ id }) } catch { failed.push(id) }';
  const { resume } = await agent.run(`const failed = []; ${forEach(body)} if (failed.length) throw failed`);
  expect((await agent.run(undefined, { resume })).text).toBe('(no output)');
  expect(made.slice(3)).toEqual(['mail 1', 'mail 2', 'mail 3']);
});

test('failures that a script collects from several tools are made up, though none has given a result yet', async () => {
  const { agent, made } = office(['mail 1', 'file 1']);
  const { resume } = await agent.run(`const failed = [];
    for (const name of ['mail', 'sms', 'file']) await tools[name]({ id: 1 }).catch(() => failed.push(name));
    if (failed.length) throw failed`);
  expect((await agent.run(undefined, { resume })).text).toBe('(no output)');
  expect(made).toEqual(['sms 1', 'mail 1', 'file 1']);
});

test('finding out what depends on a failure stores nothing, tells no hook, and ends', async () => {
  const { agent, made } = office(['find 2']);
  const { resume } = await agent.run(`
    await tools.find({ id: 1 });
    try {
      while ((await tools.find({ id: 2 })).receipt.id !== 2) store('polled', true);
    } catch {}
    await tools.mail({ id: 1 }); null.x`);
  const onCall = vi.fn();
  expect((await agent.run('return load("polled") ?? "no"', { resume, onCall })).text).toBe('no');
  expect(onCall).not.toHaveBeenCalled();
  expect(made).toEqual(['mail 1']);
});

test('a counter that moves to another item on resume does not repeat that item', async () => {
  const { agent, made } = office(['file 10']);
  const { resume } = await agent.run(`let count = 0;
    const outcomes = await Promise.allSettled([10, 20, 30].map(async (id) => {
      await tools.file({ id, failsAfterMs: 300 });
      await new Promise((go) => setTimeout(go, (id - 10) * 5));
      await tools.mail({ id, text: 'Number ' + count++ });
    }));
    throw outcomes`);
  await agent.run(undefined, { resume });
  expect(made.filter((call) => /mail [23]0/.test(call))).toEqual(['mail 20', 'mail 30']);
});

test('a failed try is not made after another try has succeeded', async () => {
  const { agent, made } = office(['mail 1', 'mail 1']);
  const send = (text: string) => `tools.mail({ id: 1, text: "${text}" })`;
  const { resume } = await agent.run(`await ${send('first')}.catch(() => ${send('second')}); null.x`);
  await agent.run(undefined, { resume });
  for (const _attempt of [1, 2])
    expect((await agent.run(`await ${send('second')}`, { resume })).text).toContain('likely a repeat');
  expect(made).toEqual(['mail 1']);
});

/** Ways to reach one person. A `plain` one only collects its failure, so a resume must finish it. */
const WAYS = {
  plain: 'ids.push((await tools.mail({ id })).receipt.id)',
  plainInTwoSteps: 'await tools.mail({ id, after: await tools.file({ id }) })',
  sameTwice: 'await tools.mail({ id }).catch(() => tools.mail({ id }))',
  numberedTries: 'const send = () => tools.mail({ id, n: tries++ }); await send().catch(send)',
  freshKeys: 'const send = () => tools.mail({ id, key: crypto.randomUUID() }); await send().catch(send)',
  ...FALLBACKS,
  // Concurrent work would share the key.
  'after a stored flag': FALLBACKS['after a stored flag'].replaceAll('"ok"', '"ok" + id'),
};
const SHAPES = [
  'for (const job of jobs) await job()',
  'await Promise.all(jobs.map((job) => job()))',
  'await Promise.all([0, 1].map(async () => { while (jobs.length) await jobs.shift()() }))',
];

test('however failures are handled, nobody is reached twice, and collected failures are made up at once', async () => {
  const failures = fc.array(fc.constantFrom('mail', 'mail', 'sms', 'file'), { maxLength: 3 });
  const people = fc.array(fc.tuple(fc.constantFrom(...Object.keys(WAYS)), failures), { minLength: 2, maxLength: 6 });
  const failing: string[] = [];
  const { agent, made } = office(failing);
  const property = fc.asyncProperty(people, fc.constantFrom(...SHAPES), async (chosen, shape) => {
    made.length = 0;
    failing.splice(0, Infinity, ...chosen.flatMap(([, names], id) => names.map((name) => `${name} ${id}`)));
    const jobs = chosen.map(([way], id) => `async (id = ${id}) => { try { ${WAYS[way]} } catch { failed.push(id) } }`);
    const { resume } = await agent.run(`let tries = 0; const ids = [], failed = [], jobs = [${jobs}];
      await tools.mail({ id: 'first' }); await tools.file({ id: 'first' }); ${shape}; throw failed`);
    const reached = () => made.filter((call) => !call.startsWith('file')).map((call) => call.split(' ')[1]);
    await agent.run(undefined, { resume });
    failing.length = 0;
    await agent.run(undefined, { resume });
    expect(made).toEqual([...new Set(made)]);
    expect(reached()).toEqual([...new Set(reached())]);
    if (chosen.every(([way]) => way !== 'numberedTries' && way !== 'freshKeys'))
      expect(reached()).toHaveLength(chosen.length + 1);
  });
  await fc.assert(property, { seed: 16, numRuns: Number(process.env.RESUME_PROPERTY_RUNS ?? 60) });
});
