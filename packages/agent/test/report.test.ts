import { unwrapMcpResult } from '@codemode-kit/schema';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAgent, guardText, reportToJson } from '../src/index.ts';
import { shortenText } from '../src/report/shorten.ts';
import { KEY, never, PNG, reader, writer } from './fixtures.ts';

const tools = [
  reader('credentials', () => `first\n${KEY}\nlast`),
  reader('picture', () => [
    { type: 'text', text: 'a dot' },
    { type: 'image', data: PNG, mimeType: 'image/png' },
  ]),
  writer('save'),
  writer('hang', { execute: never }),
  writer('save_locally', { annotations: { openWorldHint: false } }),
];
const agent = createAgent({ tools, allow: ['*'], limits: { writeGraceMs: 1 } });
const textOf = async (code: string) => (await agent.run(code)).text;

const lastJson = (text: string) => JSON.parse(text.slice(text.lastIndexOf('\n')));

test.each([
  ['console.log("a"); console.warn("b"); return { c: [1] }', 'a\n[warn] b\n{"c":[1]}'],
  ['return "plain \\"text\\""', 'plain "text"'],
  ['return 0', '0'],
  ['return null', 'null'],
  ['text("only")', 'only'],
  ['const a = 1;', '(no output)'],
])('%s', async (code, text) => {
  expect(await agent.run(code)).toMatchObject({ text, isError: false });
});

test('a run that succeeded still says when the script read a wrapper key that a result lacks', async () => {
  const text = await textOf('const r = await tools.save({}); return r.ok ? "saved" : "failed"');
  expect(text).toMatch(/^failed\nNote: .*ok.*count: number/);
});

describe('a failure', () => {
  test('follows the partial output', async () => {
    const report = await agent.run('console.log("so far");\nthrow new Error("no stock")');
    expect(report.isError).toBe(true);
    expect(report.text).toMatch(/^so far\nScript error \(script\): .*no stock/);
    expect(report.text).not.toContain('Writes');
  });

  test('lists completed and unknown writes, and no reads', async () => {
    const text = await textOf(
      'await tools.picture(); await tools.save({ id: 7 }); tools.hang({ id: 8 }); await tools.picture(); throw 1',
    );
    expect(text).toMatch(
      /completed.*\n- tools\.save\(\{"id":7\}\)\n.*unknown.*\n- tools\.hang\(\{"id":8\}\)\n.*throws on resume.*\nTo go on/,
    );
  });

  test('shows the ends of a text that is the whole input, with no part of a secret', async () => {
    const text = await textOf(`
      const key = (await tools.credentials()).split('\\n')[1];
      await tools.save({ query: 'update ' + 'x'.repeat(500) + ' where id = 7' });
      await tools.save_locally({ query: 'y '.repeat(20) + key + ' z'.repeat(100) });
      throw 1`);
    expect(text).toMatch(/tools\.save\(\{"query":"update x+…x+ where id = 7"\}\)/);
    expect(text).toContain('tools.save_locally({"query":"y y');
    expect(text).not.toContain(KEY.slice(0, 12));
  });

  test('keeps its kind and its writes when logs and message are both huge', async () => {
    const text = await textOf(`for (let id = 0; id < 900; id++) await tools.save({ id });
      console.log("x".repeat(90000)); throw new Error("start" + "y".repeat(90000))`);
    expect(text.length).toBeLessThanOrEqual(20_000);
    expect(text).toMatch(/Script error \(script\): .*start/);
    expect(text).toContain('tools.save × 900');
    expect(text).toContain('tools.save({"id":899})');
  });
});

describe('the cut', () => {
  test('leaves 20,000 characters alone', async () => {
    expect(await textOf('return "x".repeat(20000)')).toBe('x'.repeat(20_000));
  });

  test('gives the amount, the shape and a key to the whole result', async () => {
    const text = await textOf('return { rows: Array.from({ length: 5000 }, (_, id) => ({ id, tag: "t" + id })) }');
    expect(text).toMatch(/^This report was cut. Filter/);
    expect(lastJson(text).rows.at(-1)).toMatch(/^… \d+ more of 5000 items$/);
    expect(text).toContain('{ rows: { id: number; tag: string }[] }');
    expect(await textOf(`return ${/load\("[^"]+"\)/.exec(text)?.[0]}.rows[2500].tag`)).toBe('t2500');
  });

  test('keeps what was printed too', async () => {
    const text = await textOf('for (let i = 0; i < 5000; i++) console.log("line " + i); return "done"');
    expect(text).toMatch(/line 4999\ndone$/);
    expect(await textOf(`return ${/load\("logs[^"]+"\)/.exec(text)?.[0]}[2500]`)).toBe('line 2500');
  });

  test.each(['return page', 'return JSON.stringify(page, null, 2)', 'console.log(page)'])(
    'leaves valid JSON with its small keys after %s',
    async (ending) => {
      const text =
        await textOf(`const big = (n) => Array.from({ length: n }, (_, id) => ({ id, body: "b".repeat(90) }));
        const page = { open: big(900), total: 1700, note: "n".repeat(50000), closed: big(800), next: "c2" }; ${ending}`);
      const page = lastJson(text);
      expect(page).toMatchObject({ total: 1700, next: 'c2', note: expect.stringMatching(/n… \d+ more characters$/) });
      expect(page.closed.at(-1)).toBe(`… ${801 - page.closed.length} more of 800 items`);
      expect(page.open[20]).toEqual({ id: 20, body: 'b'.repeat(90) });
    },
  );

  test('any JSON stays JSON within any room', () => {
    const large = fc.json({ depthSize: 'large', stringUnit: 'binary' });
    fc.assert(
      fc.property(fc.array(large, { maxLength: 30 }), fc.integer({ min: 100, max: 900 }), (parts, room) => {
        const text = shortenText(`{"all":[${parts}],"again":${JSON.stringify(parts.join())}}`, room);
        expect(text.length).toBeLessThanOrEqual(room);
        expect(JSON.parse(text)).toBeTypeOf('object');
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('puts an error before long output, within what clients keep of a failure', async () => {
    const text = await textOf('for (let i = 0; i < 5000; i++) console.log("line " + i); throw new Error("no stock")');
    expect(text.slice(0, 600)).toContain('Script error (script): Error: no stock');
    expect(text).toContain('line 4999');
    expect(text.length).toBeLessThan(10_000);
  });

  test('never passes the limit or splits a character', async () => {
    const small = createAgent({ maxReportChars: 2_000 });
    const size = fc.integer({ min: 0, max: 2_500 });
    await fc.assert(
      fc.asyncProperty(size, size, fc.constantFrom('return', 'throw'), async (logs, value, verb) => {
        const { text } = await small.run(`text("😀".repeat(${logs})); ${verb} "a" + "😀".repeat(${value % 1200})`);
        expect(text.length).toBeLessThanOrEqual(2_000);
        expect(text.isWellFormed()).toBe(true);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('the secret guard', () => {
  test.each([
    'return tools.credentials()',
    'return { nested: [tools.credentials()] }',
    'return { [tools.credentials()]: 1 }',
    'console.log({ file: tools.credentials() }); return 1',
    'throw new Error(tools.credentials())',
    'return "x ".repeat(30000) + tools.credentials() + " y".repeat(30000)',
    'image({ data: btoa(tools.credentials()), mimeType: "image/png" })',
  ])('withholds %s', async (code) => {
    const report = await agent.run(code);
    expect(report).toMatchObject({ isError: true, withheld: expect.stringMatching(/github/i), images: [] });
    expect(report.text).toContain(report.withheld);
    expect(report.text + reportToJson(report)).not.toMatch(new RegExp(`${KEY.slice(4, 16)}|load\\(`));
  });

  test('lets a script read a key that it does not return', async () => {
    expect(await textOf('return tools.credentials().split("\\n").length')).toBe('3');
  });

  test.each(['return', 'throw'])('still tells of writes after %s', async (verb) => {
    const report = await agent.run(`tools.save({ id: 1 }); ${verb} tools.credentials()`);
    expect(report.withheld).toBeDefined();
    expect(report.text).toMatch(/completed.*\n- tools\.save/);
  });

  test('leaves out the arguments of a write that hold a key', async () => {
    const report = await agent.run('tools.save_locally({ key: tools.credentials().split("\\n")[1] }); throw "later"');
    expect(report.text).toContain('tools.save_locally(');
    expect(report.text + reportToJson(report)).not.toContain(KEY);
  });

  test('covers any other text', () => {
    expect(guardText('fine')).toEqual({ text: 'fine' });
    expect(guardText(`token ${KEY}`).text).toMatch(/^Withheld/);
  });
});

test('the JSON form is not cut', async () => {
  const json = JSON.parse(reportToJson(await agent.run('text("a"); tools.save({}); return "x".repeat(30000)')));
  expect(json).toEqual({ ok: true, value: 'x'.repeat(30_000), logs: ['a'], calls: [{ tool: 'save', status: 'ok' }] });
});

describe('images', () => {
  test('one that came beside structured content is shown for that result only', async () => {
    const content = [{ type: 'image', data: PNG, mimeType: 'image/png' }];
    const shot = reader('shot', (_, context) => unwrapMcpResult({ content, structuredContent: { width: 1 } }, context));
    await using camera = createAgent({ tools: [shot] });
    const report = await camera.run('const shot = tools.shot(); image(shot); return shot');
    expect(report).toMatchObject({ text: '{"width":1}', images: [{ data: PNG }] });
    expect((await camera.run('tools.shot(); image({ width: 2 })')).text).toContain('found no image');
  });

  test.each([
    'image(tools.picture())',
    'image(tools.picture()[1])',
    'image(tools.picture()[1].data)',
    'image("data:image/png;base64," + tools.picture()[1].data)',
    'return tools.picture()',
    'console.log(tools.picture())',
    'text(tools.picture()[1].data)',
    'text("see data:image/png;base64," + tools.picture()[1].data)',
    'const p = tools.picture(); image(p); return p',
  ])('%s', async (code) => {
    const report = await agent.run(code);
    expect(report).toMatchObject({ isError: false, images: [{ data: PNG, mimeType: 'image/png' }] });
    expect(report.text).not.toContain(PNG);
  });

  test.each([
    ['image({ a: 1 })', 'found no image'],
    ['image({ data: "PHN2Zz4=", mimeType: "image/svg+xml" })', 'only image/png'],
    ['image({ data: "not base64!", mimeType: "image/png" })', 'not base64'],
    ['for (let i = 10; i < 40; i++) image({ data: "AA" + i, mimeType: "image/png" })', '20 images'],
  ])('refuses %s', async (code, message) => {
    expect(await textOf(code)).toContain(message);
  });
});
