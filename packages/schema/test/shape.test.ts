import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inferShape, mergeShapes, renderShape } from '../src/index.ts';

const shape = (value: unknown) => renderShape(inferShape(value));
const each = (keys: string, value: unknown) => Object.fromEntries(keys.split(',').map((key) => [key, value]));

test.each<[unknown, string]>([
  [{ rows: [{ id: 1, tag: 'x' }], next: null }, '{ rows: { id: number; tag: string }[]; next: null }'],
  [[{ a: 1 }, { a: null, b: [] }], '{ a: number | null; b?: unknown[] }[]'],
  [[[], [1], 'x'], '(number[] | string)[]'],
  [JSON.parse('{"__proto__":1}'), '{ __proto__: number }'],
  [each('alice,bob,carol', { age: 1 }), 'Record<string, { age: number }>'],
  [each('apples,pears,plums,figs,kiwis,limes', 1), 'Record<string, number>'],
  [each('Ada Lovelace,Alan Turing', 1), 'Record<string, number>'],
  [each('README.md,LICENSE,src/a.ts', 1), 'Record<string, number>'],
  [[each('Region,Team', ''), each('Region,Team', '')], '{ Region: string; Team: string }[]'],
  [each('u1,u2', 1), 'Record<string, number>'],
  [each('before,after', { n: 1 }), '{ before: { n: number }; after: { n: number } }'],
  [{ total: 1, 'a@example.com': true }, '{ total: number; [key: string]: boolean | number }'],
])('%j', (value, text) => {
  expect(shape(value)).toBe(text);
});

test.each([
  ...[
    '42',
    'a@example.com',
    '/etc/hosts',
    'C:\\Users',
    '2026-01-02',
    'example.com',
    'PROJ-12',
    'user_1234',
    'U024BE7LH',
  ],
  ...[
    'f47ac10b-58cc-4372-a567-0e02b2c3d479',
    'a1b2c3d',
    'cus_NffrFeUfNVqkib',
    `ghp_${'a'.repeat(20)}`,
    'qZxKpLmWvBnRtYsD',
  ],
])('the key %s is data', (key) => {
  expect(shape({ [key]: 1 })).toBe('Record<string, number>');
});

test.each([
  ...['created_at', 'htmlURL', 'sha256', 'base64Data', 'line1', 'ipv4', '@odata.nextLink', '_id', 'Content-Type'],
  ...[
    'First Name',
    'oauth2Token',
    'isPullRequestOpen',
    'ec2InstanceId',
    'price_change_24h',
    '名前',
    'p99',
    'utf8String',
  ],
])('the key %s is a field', (key) => {
  expect(inferShape({ [key]: 1 })).toHaveProperty('required', [key]);
});

test('a row of many fields of one type keeps them', () => {
  expect(shape(each('id,name,login,email,bio,blog,company,location', ''))).toContain('company: string');
});

test('merging makes keys optional, and notices records', () => {
  const merged = (...values: unknown[]) => renderShape(values.map(inferShape).reduce(mergeShapes));
  expect(merged({ a: 1, list: [] }, { b: '', list: [1] })).toBe('{ a?: number; list: number[]; b?: string }');
  expect(merged(...['alice', 'bob', 'carol'].map((name) => ({ [name]: { age: 1 } })))).toBe(
    'Record<string, { age: number }>',
  );
  expect(merged({ 'a.ts': 1 }, { Makefile: 2 })).toBe('Record<string, number>');
});

test('huge, wide and cyclic values give short shapes', () => {
  const loop: Record<string, unknown> = {};
  for (let index = 0; index < 100; index++)
    loop[`name${'x'.repeat(index % 10)}_${'y'.repeat(index / 10)}`] = [loop, index];
  expect(shape(loop).length).toBeLessThanOrEqual(600);
  expect(shape({ rows: new Array(5e6).fill({ id: 1 }), next: '' })).toBe('{ rows: { id: number }[]; next: string }');
});

test('shapes hold no values, survive JSON and merge with themselves', async () => {
  const mark = (_: string, value: unknown) =>
    typeof value === 'string' ? 'SECRET' : typeof value === 'number' ? 987654 : value;
  await fc.assert(
    fc.property(fc.json(), (json) => {
      const inferred = inferShape(JSON.parse(json, mark));
      const stored = JSON.stringify(inferred);
      expect(stored).not.toMatch(/SECRET|987654/);
      expect(renderShape(mergeShapes(JSON.parse(stored), inferred))).toBe(renderShape(inferred));
    }),
    { seed: 1, numRuns: 500 },
  );
});
