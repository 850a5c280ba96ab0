import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { createSandbox } from '../dist/index.js';

let input: unknown;
const sandbox = createSandbox({ tools: [{ name: 'input', execute: () => input }], timeoutMs: 60_000 });
afterAll(() => sandbox.close());

/** The value of an expression over `input`, or else the run's error. */
async function evaluate(expression, value = null) {
  input = value;
  const result = await sandbox.execute(`const input = await tools.input(); return ${expression};`);
  return result.ok ? result.value : result.error;
}
const failure = (message) => ({ message: expect.stringMatching(message) });

describe('YAML', () => {
  test.each([
    ['a: &x { b: 1 }\nc:\n  <<: *x\n  d: [*x]', { a: { b: 1 }, c: { b: 1, d: [{ b: 1 }] } }],
    ['\ufeff---\r\na: 1\r\n---\r\n# nothing\r\n---\r\nb: 2\r\n', [{ a: 1 }, { b: 2 }]],
    ['a: 1\n---\n', { a: 1 }],
    ['', null],
    ['on: no\nday: 2024-01-31\nid: 9007199254740993', { on: 'no', day: '2024-01-31', id: '9007199254740993' }],
    ['a: !Ref b\nc: !If [d, !Sub { e: 1 }]', { a: { '!Ref': 'b' }, c: { '!If': ['d', { '!Sub': { e: 1 } }] } }],
  ])('reads %j', async (text, expected) => {
    expect(await evaluate('YAML.parse(input)', text)).toEqual(expected);
  });

  test('writes back tags, large integers and infinity', async () => {
    const text = 'p: !!python/name:a.b c\na: !Ref b\nc: !Join\n  - d\nid: 9007199254740993\nmax: .inf\n';
    expect(await evaluate('YAML.stringify(YAML.parse(input))', text)).toBe(text);
  });

  test('reads what it writes', async () => {
    const values = JSON.parse(
      JSON.stringify(await fc.sample(fc.jsonValue({ stringUnit: 'grapheme' }), { seed: 1, numRuns: 200 })),
    );
    const readable = values.filter((value) => !/\d{16}/.test(JSON.stringify(value)));
    expect(await evaluate('input.map((value) => YAML.parse(YAML.stringify(value)))', readable)).toEqual(readable);
  });
});

describe('CSV', () => {
  const rows = [
    { name: 'Ann', note: '1,5' },
    { name: 'Bo "B"', note: 'x\ny' },
  ];

  test.each([
    'name,note\nAnn,"1,5"\n"Bo ""B""","x\ny"',
    '\ufeff"name";"note"\r\nAnn;1,5\r\n"Bo ""B""";"x\ny"\r\n\r\n;\r\n',
    'name\tnote\t\nAnn\t1,5\t\r\n"Bo ""B"""\t"x\ny"\t\n',
    'name, note\nAnn, "1,5"\n"Bo ""B""","x\ny"',
    'sep=|\n\nname | note\nAnn|1,5\nBo "B"|"x\ny"\n',
  ])('reads %j', async (text) => {
    expect(await evaluate('CSV.parse(input)', text)).toEqual(rows);
  });

  test.each([
    ['a,a,b\n1,2', '', [{ a: '1', a_2: '2', b: '' }]],
    [
      'a,b\r\n5","\r"\r\n1,5"\r\n',
      '',
      [
        { a: '5"', b: '\r' },
        { a: '1', b: '5"' },
      ],
    ],
    [',a\r0,x', '', [{ '': '0', a: 'x' }]],
    ['tags\na;b', '', [{ tags: 'a;b' }]],
    ['Sales\na;b\n1;2', '{ skipLines: 1 }', [{ a: '1', b: '2' }]],
    ['1,2\n3', '{ header: false }', [['1', '2'], ['3']]],
    ['1:2', '{ header: ["a", "b"], separator: ":" }', [{ a: '1', b: '2' }]],
    ['', '', []],
  ])('reads %j %s', async (text, options, expected) => {
    expect(await evaluate(`CSV.parse(input, ${options})`, text)).toEqual(expected);
  });

  test('keeps text from becoming a formula, and leaves numbers alone', async () => {
    const cells = ['=1+1', ' @A1', '+A1', '-2+3', '\tx', 'a;=b', '-1.5', -2, null, { a: 1 }];
    expect(await evaluate('CSV.stringify([input])', cells)).toBe(
      `"'=1+1","' @A1","'+A1","'-2+3","'\tx","a;=b",-1.5,-2,,"{""a"":1}"\n`,
    );
    expect(await evaluate('CSV.stringify([{ "=a": 1n }, { b: new Date(0) }])')).toBe(
      `"'=a",b\n1,\n,1970-01-01T00:00:00.000Z\n`,
    );
  });

  test('reads what it writes', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a ,;|"\n\r\té\0'), maxLength: 5 })
      .filter((text) => !/^[\t\r]/.test(text));
    const table = fc.oneof(fc.array(fc.record({ a: cell })), fc.array(fc.record({ a: cell, 'b,c': cell })));
    const tables = await fc.sample(table, { seed: 1, numRuns: 300 });
    const code = 'input.map((rows, at) => CSV.parse(CSV.stringify(rows, { separator: ",;\\t|"[at % 4] })))';
    expect(await evaluate(code, tables)).toEqual(tables);
  });
});

test('TOML keeps its dates as they were written', async () => {
  const text = 'id = 9007199254740993\nday = 2024-01-31\n\n[[runs]]\nat = 07:32:00.000\n';
  expect(await evaluate('TOML.parse(input)', text)).toEqual({
    id: '9007199254740993',
    day: '2024-01-31',
    runs: [{ at: '07:32:00.000' }],
  });
  expect(await evaluate('TOML.stringify(TOML.parse(input))', text)).toBe(text);
  expect(await evaluate('TOML.parse(input).day.getUTCDate()', text)).toBe(31);
});

describe('XML', () => {
  const text = `
    <?xml version="1.0"?><!DOCTYPE feed [<!ENTITY co "A &amp; B">]>
    <feed v="1"><!-- c --><item id="007">&co; &#233;</item><item><![CDATA[<b>]]></item><dc:x/><p>a <i>b</i> c</p></feed>`;
  const feed = { '@_v': '1', item: [{ '@_id': '007', '#text': 'A & B é' }, '<b>'], 'dc:x': '' };

  test('reads attributes, repeats, entities and mixed text', async () => {
    expect(await evaluate('XML.parse(input)', text)).toEqual({ feed: { ...feed, p: { i: 'b', '#text': 'a b c' } } });
    expect(await evaluate('XML.parse("<a><b>1</b></a>", { arrays: ["b"] })')).toEqual({ a: { b: ['1'] } });
  });

  test('reads what it writes, and text stays text', async () => {
    const value = { feed: { ...feed, '@_q': '"><x\n', t: '</t>]]>&' } };
    expect(await evaluate('XML.parse(XML.stringify(input))', value)).toEqual(value);
    expect(await evaluate('XML.stringify({ a: { "b><c": 1 } })')).toMatchObject(failure(/cannot be the name/));
  });
});

test.each([
  [
    String.raw`[{'id': 1, 'name': "O'Neil\n\xe9\U0001f600", 'ok': True, 'x': None},]`,
    [{ id: 1, name: "O'Neil\né😀", ok: true, x: null }],
  ],
  [
    "((1,), (2), (), {3}, set(), {(1, 2): -1e3, 4: b'\\x00a'}, 'a' 'b', r'\\n')",
    [[1], 2, [], [3], [], { '[1,2]': -1000, 4: [0, 97] }, 'ab', '\\n'],
  ],
  ['[9007199254740993, 0x1f, 1_000, -inf, nan]', ['9007199254740993', 31, 1000, '-Infinity', 'NaN']],
  ["[Decimal('1.10'), np.int64(3), Row(a=1), OrderedDict([('b', 2)])]", ['1.10', 3, { a: 1 }, { b: 2 }]],
  [
    '[datetime.date(2024, 1, 2), datetime.datetime(2024, 1, 2, 3, 4, tzinfo=datetime.timezone.utc)]',
    ['2024-01-02', '2024-01-02T03:04:00+00:00'],
  ],
  [[], []],
])('parsePython reads %s', async (text, expected) => {
  expect(await evaluate('parsePython(input)', text)).toEqual(expected);
});

test.each([
  ['YAML.parse', 'a: 1\nb: 2\na: 3', /line 3, column 1 .*duplicate/],
  ['YAML.parse', 'a: &a [*a]', /RangeError.*contains itself/],
  ['XML.parse', `${'<a>'.repeat(600)}${'</a>'.repeat(600)}`, /RangeError.*nests deeper/],
  ['YAML.parse', 'a: [1]\nb: {}\nc: {{ .Values.c }}', /line 3 .*in quotes/],
  ['TOML.parse', 'a = 1\nb = = 2', /line 2, column 5/],
  ['XML.parse', '\n<a>\n<b></a>', /line 3, .*end tag/],
  ['CSV.parse', 'a,b\n"1\n2",3\n"4,5', /line 4 .*never closed/],
  ['CSV.parse', 'a,b\n1,2\n3,4,5', /line 3 .*cell 3 has no name/],
  ['CSV.parse', 'Sales\na;b;c\n1;2;3', /line 2 .*skipLines/],
  ['parsePython', "[1,\n 'a' 2]", /line 2, column 6 .*expected ","/],
  ['parsePython', 'Error: no such table', /line 1, .*\n {2}Error: no such table/],
  ['CSV.parse', { content: 'a' }, /takes text, but got an object with the keys content/],
])('%s says what is wrong (%#)', async (parser, text, message) => {
  expect(await evaluate(`${parser}(input)`, text)).toMatchObject(failure(message));
});

const levels = (level) => Array.from({ length: 12 }, (_, at) => level(at + 1, at)).join('\n');

test.each([
  ['zlib.gunzipSync(Buffer.from(input, "base64"))', gzipSync(Buffer.alloc(2 ** 26), { level: 1 }).toString('base64')],
  [
    'YAML.parse(input)',
    `a0: &a0 ${'x'.repeat(100)}\n${levels((own, last) => `a${own}: &a${own} [${`*a${last},`.repeat(9)}]`)}`,
  ],
  [
    'XML.parse(input)',
    `<!DOCTYPE a [<!ENTITY a0 "${'x'.repeat(100)}">${levels((own, last) => `<!ENTITY a${own} "${`&a${last};`.repeat(9)}">`)}]><a>&a12;</a>`,
  ],
  ['CSV.parse(Array.from({ length: 5000 }, (_, at) => at).join() + "\\n1".repeat(1e5))', ''],
  ['crypto.randomBytes(2 ** 30)', ''],
])('%s is a memory error that no script can catch', async (expression, text) => {
  expect(
    await evaluate(`(() => { try { return ${expression}.length } catch { return 'caught' } })()`, text),
  ).toMatchObject({ kind: 'memory' });
});

// Node is the oracle: each expression must give the same there as in the sandbox.
test.each([
  '["utf8", "utf16le", "latin1", "hex", "base64", "base64url"].map((to) => Buffer.from("é😀\\0?>").toString(to))',
  '[Buffer.from("w6k", "base64").toString(), `${Buffer.from([104, 105])}`, Buffer.byteLength("é"), Buffer.from("ab")]',
  '(() => { const b = Buffer.alloc(9, "ab"); b.slice(1, 3).fill(0); return [b.write("é€", 5), [...b], b.subarray(5).toString()] })()',
  '(() => { const b = Buffer.alloc(12); b.writeInt16BE(-2); b.writeBigUInt64LE(2n ** 63n, 4); return [b.readUInt16LE(), b.readIntBE(0, 3), b.toString("hex", 4)] })()',
  '(() => { const b = Buffer.concat([Buffer.from("abc"), new Uint8Array([97, 98])]); return [b.indexOf("ab", 1), b.lastIndexOf("b"), b.includes(99), b.equals(b), Buffer.isBuffer(b.map((x) => x))] })()',
  '[crypto.createHash("sha256").update("é").update(Buffer.from([0])).update("ff", "hex").digest("hex"), crypto.hash("md5", ""), crypto.createHmac("sha1", "k").update("a").digest().toString("base64")]',
  '[...new Uint8Array(await crypto.subtle.digest("SHA-1", new TextEncoder().encode("a")))]',
  '[/^[\\da-f]{8}-[\\da-f]{4}-4[\\da-f]{3}-[89ab]/.test(crypto.randomUUID()), crypto.randomBytes(3).length, crypto.randomInt(4, 5)]',
  '[zlib.gunzipSync(zlib.gzipSync("é")).toString(), zlib.deflateRawSync("aaaa", { level: 9 }), zlib.brotliDecompressSync(zlib.brotliCompressSync("b")), zlib.crc32("a")]',
  'await new Promise((resolve) => zlib.gunzip(Buffer.from("plain"), (error) => resolve(error.message)))',
])('%s', async (expression) => {
  const require = createRequire(import.meta.url);
  const expected = await new Function('crypto', 'zlib', `return (async () => ${expression})()`)(
    require('node:crypto'),
    require('node:zlib'),
  );
  expect(await evaluate(expression)).toEqual(JSON.parse(JSON.stringify(expected)));
});

test('a namespace of tools keeps a name that the library also has', async () => {
  await using own = createSandbox({ tools: [{ name: 'price', namespace: 'crypto', execute: () => 7 }] });
  expect(await own.execute('return crypto.price()')).toMatchObject({ value: 7 });
});
