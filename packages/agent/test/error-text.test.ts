import { expect, onTestFinished, test } from 'vitest';
import { type AgentOptions, createAgent } from '../src/index.ts';

const HEADING = 'Calls that gave an error as their result';

/** An agent whose tools give back their `answer`. */
function echoing(options: AgentOptions = {}) {
  const answered: unknown[] = [];
  const tools = ['write', 'read'].map((name) => ({
    name,
    annotations: { readOnlyHint: name === 'read' },
    execute({ answer }) {
      answered.push(answer);
      return answer;
    },
  }));
  const agent = createAgent({ allow: ['*'], ...options, tools });
  onTestFinished(() => agent.close());
  return { agent, answered };
}

test.each([
  'Database error: CHECK constraint failed',
  'Error: constraint failed',
  'IntegrityError: constraint failed',
  'Failed to insert the row: constraint failed',
  { result: 'Error executing query: constraint failed' },
  { ok: false, error: 'constraint failed' },
])('a script that succeeds is told of a write that gave %j', async (answer) => {
  for (const journals of [undefined, false]) {
    const { agent } = echoing({ journals });
    const report = await agent.run(`await tools.write({ answer: ${JSON.stringify(answer)} }); return 'done'`);
    expect(report.isError).toBe(false);
    expect(report.text).toMatch(new RegExp(`^done\nNote: ${HEADING}.*\n- tools.write\\(.*\\): .*constraint failed`));
  }
});

test('other results, and reads, get no note', async () => {
  const { agent } = echoing();
  const report = await agent.run(`
    for (const answer of ['No error found', 'Errors: 0', 'Saved. Last error: none', { error: null }, { error: '' }, null])
      await tools.write({ answer });
    await tools.read({ answer: 'Error: the first line of a log' });
    return 'done'`);
  expect(report.text).toBe('done');
});

test('many are counted', async () => {
  const { agent } = echoing();
  const report = await agent.run(
    "for (let n = 0; n < 500; n++) await tools.write({ answer: n % 2 ? 'Error: ' + n : 'ok' })",
  );
  expect(report.text).toMatch(new RegExp(`tools.write × 250.*Error: 499\nload\\("${report.resume}"`, 's'));
  const listed = await agent.run(`return load('${report.resume}').filter(({ output }) => output !== 'ok').length`);
  expect(listed.text).toBe('250');
});

test('a failure lists such a write apart, and resuming does not send it again', async () => {
  const { agent, answered } = echoing();
  const writes = "await tools.write({ answer: 'ok' }); await tools.write({ answer: 'Error: full' });";
  const { text, resume } = await agent.run(`${writes} null.x`);
  expect(text).toMatch(new RegExp(`do not repeat them.*\n.*"ok".*\n${HEADING}.*\n.*: Error: full\n`));
  expect((await agent.run(writes, { resume })).text).toContain(HEADING);
  expect(answered).toEqual(['ok', 'Error: full']);
});

test('a corrected script may put another call in its place, but not in that of a write that completed', async () => {
  const { agent, answered } = echoing();
  const script = (...answers) => answers.map((answer) => `await tools.write({ answer: '${answer}' });`).join('');
  const { resume } = await agent.run(`${script('first', 'Error: syntax')} null.x`);
  expect((await agent.run(script('first!', 'second'), { resume })).text).toContain('likely a repeat');
  expect(await agent.run(script('first', 'second'), { resume })).toMatchObject({ text: 'second', isError: false });
  expect(answered).toEqual(['first', 'Error: syntax', 'second']);
});

test('a secret in such a result is masked', async () => {
  const key = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6'}`;
  const agent = createAgent({ allow: ['*'], tools: [{ name: 'push', execute: () => `Error: ${key} has expired` }] });
  onTestFinished(() => agent.close());
  const { text } = await agent.run('await tools.push({})');
  expect(text).toContain('has expired');
  expect(text).not.toContain(key);
});
