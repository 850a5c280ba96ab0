import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from '../../dist/index.js';

const { SORT_RUNS = 120 } = process.env;

/** `i` is an item's place, and `random()` is seeded. Stretches that rise or fall make merges gallop. */
const KEYS = [
  'random()',
  'Math.floor(random() * 5)',
  'i',
  '-i',
  'i % period',
  '(i / period) & 1 ? -i : i % 97',
  'random() < 0.02 ? random() * length : i',
  'random() < 0.1 ? undefined : i % period',
  '(random() < 1 / period ? (level = random() * length) : level++)',
];
const COMPARISONS = [
  'a.key - b.key',
  'a.key < b.key ? -1 : 1',
  'a.key > b.key',
  'String(b.key - a.key)',
  'random() - 0.5',
  'random() < 0.03 ? random() - 0.5 : a.key - b.key',
  'random() < 0.9 ? -1 : 1',
];

test('a sort asks what Node asks, and gives its order', { timeout: 200 * Number(SORT_RUNS) }, async () => {
  const cases = fc.record({
    length: fc.oneof(fc.nat(140), fc.nat(3000)),
    period: fc.integer({ min: 1, max: 400 }),
    seed: fc.integer({ min: 1, max: 1e9 }),
    key: fc.constantFrom(...KEYS),
    comparison: fc.constantFrom(...COMPARISONS),
    method: fc.constantFrom('sort', 'toSorted'),
  });
  const isAsInNode = async ({ length, period, seed, key, comparison, method }) => {
    const script = `let seed = ${seed}, level = 0, asked = 0;
      const length = ${length}, period = ${period}, random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const sorted = Array.from({ length }, (_, i) => ({ i, key: ${key} })).${method}((a, b) => {
        asked = (asked * 31 + a.i * 4099 + b.i + 1) % 1000000007;
        return ${comparison};
      });
      return [asked, sorted.map(({ i }) => i).join()]`;
    expect((await execute(script)).value).toEqual(new Function(script)());
  };
  await fc.assert(fc.asyncProperty(fc.noBias(cases), isAsInNode), { seed: 2027, numRuns: Number(SORT_RUNS) });
});

const rows = 'const rows = Array.from({ length: 300 }, (_, i) => ({ key: (i * 37) % 101 }));';
test.each([
  [
    'holes and undefined',
    'const a = [3, , undefined, 1, , 2].sort((a, b) => a - b); return [a.join(), Object.keys(a)]',
  ],
  ['equal items', 'let asked = 0; [1, 1, 1, 1].sort(() => asked++); return asked'],
  ['an object like an array', 'return [].sort.call({ 0: "b", 2: "a", length: 3 }, (a, b) => (a < b ? -1 : 1))'],
  ['no comparator', 'return [10, 9, 1, "b", "a"].sort()'],
  ['a BigInt as the answer', 'try { [3n, 1n].sort((a, b) => a - b) } catch (error) { return error.name }'],
  ['a frozen array', 'try { Object.freeze([1, 2]).sort((a, b) => a - b) } catch (error) { return error.name }'],
  [
    'a throw',
    `${rows} let asked = 0;
     try { rows.sort((a, b) => { if (++asked > 1500) throw "stop"; return a.key - b.key }) } catch (e) { return [e, asked, rows] }`,
  ],
  [
    'a comparator that empties the array, assigns to its parameters and sorts',
    `${rows} return rows.sort((a, b) => { rows.length = 0; a = a.key; b = b.key; return [a - b, 1e3].sort((x, y) => x - y)[0] })`,
  ],
])('%s', async (_name, script) => {
  expect((await execute(script)).value).toEqual(new Function(script)());
});
