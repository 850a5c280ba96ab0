import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import * as yaml from 'yaml';
import { createSandbox } from '../dist/index.js';

const sandbox = createSandbox({ timeoutMs: 60_000 });
afterAll(() => sandbox.close());

async function run(text, body) {
  const result = await sandbox.execute(`const input = ${JSON.stringify(text)};\n${body}`);
  return result.ok ? result.value : result.error;
}
const inNode = (text, body) => new Function('YAML', 'input', body)(yaml, text);

const SERVICES = `# The shop
name: web # public
base: &base
  image: "shop:1"
spec:
  <<: *base
  role: !Ref Role
  ports:
    - 80 # plain
    - 443
---
# Payments
name: pay
spec:
  replicas: 1
`;

test.each([
  `const all = YAML.parseAllDocuments(input);
   all.find((each) => each.get('name') === 'pay').setIn(['spec', 'replicas'], 5);
   return all.map(String).join('');`,
  `const [web] = YAML.parseAllDocuments(input);
   web.get('spec').get('ports').add(8080);
   web.deleteIn(['spec', 'ports', 1]);
   web.set('labels', { tier: 'front' });
   return YAML.stringify(web);`,
  `const [web] = YAML.parseAllDocuments(input);
   YAML.visit(web, { Pair(_, pair) { if (YAML.isScalar(pair.value)) pair.value.comment ??= ' checked'; } });
   return web.toString({ indent: 4 });`,
  'return YAML.parseAllDocuments(input, { merge: true }).map((each) => each.toJS());',
  "return YAML.parseDocument('a: [1').errors.map(({ code, linePos }) => [code, linePos[0].line]);",
  "const made = new YAML.Document({ a: [1] }); made.commentBefore = ' New'; return String(made);",
])('a document works as in Node: %s', async (body) => {
  expect(await run(SERVICES, body)).toEqual(inNode(SERVICES, body));
});

test.each(['\r\n', '\r'])('an edit keeps the comments in bytes with a byte order mark and %j', async (end) => {
  const body = `const { parseDocument, isMap } = require('yaml');
    const document = parseDocument(Buffer.from(input));
    document.set('a', isMap(document.contents));
    return String(document);`;
  expect(await run(`\ufeff# Top${end}a: 1 # why${end}b: 2${end}`, body)).toBe('# Top\na: true # why\nb: 2\n');
});

test('numbers keep their spelling until they are changed', async () => {
  const text = 'mode: 0755\nid: 12345678901234567890\nrate: 0.1234567890123456789\nmax: 1e3\nmask: 0xFF\nv: 1.10\n';
  expect(await run(text, 'return String(YAML.parseDocument(input))')).toBe(text);
  const body = `const document = YAML.parseDocument(input);
    document.set('id', document.get('id') + 1n);
    document.set('mode', 420);
    return String(document);`;
  expect(await run(text, body)).toBe(text.replace('0755', '420').replace('67890\n', '67891\n'));
});

test.each([
  ['a:\n\tb: 2', /Tabs .* line 2/],
  [SERVICES, /parseAllDocuments/],
])('a document with errors is not written, and says why: %#', async (text, cause) => {
  expect(await run(text, 'return String(YAML.parseDocument(input))')).toMatchObject({
    message: expect.stringMatching(cause),
    line: 2,
  });
});

test('any value that is set is written as in Node', async () => {
  const body = `const document = YAML.parseDocument('# Top\\nold: 1 # why\\n');
    document.set('new', JSON.parse(input));
    return String(YAML.parseDocument(String(document)));`;
  const leaf = fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem({ maxCount: 30 }), fc.integer(), fc.boolean());
  const value = fc.dictionary(fc.string(), fc.oneof(leaf, fc.array(leaf), fc.dictionary(fc.string(), leaf)));
  await fc.assert(
    fc.asyncProperty(value, async (each) => {
      const text = JSON.stringify(each);
      expect(await run(text, body)).toBe(inNode(text, body));
    }),
    { seed: 1, numRuns: 25 },
  );
});
