import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateDeclarations, nameTools, nearestNames } from '../src/index.ts';
import { compile } from './compile.ts';

const paths = (...names: string[]) => nameTools(names.map((name) => ({ name }))).map((tool) => tool.path);

test('names become identifiers', () => {
  expect(paths('get-weather', '3d.print', 'delete', 'then', '天气', 'a-b', 'a_b', 'a.b')).toEqual(
    ['get_weather', '_3d_print', 'delete', 'then_', '天气', 'a_b_2', 'a_b', 'a_b_3'].map((name) => `tools.${name}`),
  );
  const namespaces = ['post-office', 'class', 'JSON'].map((namespace) => ({ name: 't', namespace }));
  expect(nameTools(namespaces).map((tool) => tool.namespace)).toEqual(['post_office', 'class_', 'JSON_']);
});

test('mistakes have a code', () => {
  expect(() => paths('a', 'a')).toThrow(expect.objectContaining({ code: 'duplicate_tool' }));
  expect(() => paths('')).toThrow(expect.objectContaining({ code: 'invalid_tool' }));
  expect(() => nameTools([], '')).toThrow(expect.objectContaining({ code: 'invalid_option' }));
});

const name = fc.oneof(
  fc.string({ unit: fc.constantFrom('a', '_', '-', '2', 'é', 'e\u0301'), minLength: 1, maxLength: 4 }),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
  fc.constantFrom('new', 'then', 'then_', '__proto__', '--proto--', 'constructor', 'let', 'type', 'escape', 'tools'),
);
const catalogs = fc.uniqueArray(fc.record({ name, namespace: name }), {
  selector: (tool) => JSON.stringify(tool),
  maxLength: 30,
  size: 'max',
});

test('paths are distinct, legal and independent of order', async () => {
  await fc.assert(
    fc.property(catalogs, (definitions) => {
      const named = nameTools(definitions);
      expect(new Set(named.map((tool) => tool.path)).size).toBe(definitions.length);
      expect(nameTools(definitions.toReversed()).toReversed()).toEqual(named);
      for (const { namespace, path } of named) new Function(`"use strict"; let ${namespace}; ${path}`);
    }),
    { seed: 1 },
  );
});

test('declarations compile, whatever the names', async () => {
  const sources = (await fc.sample(catalogs, { seed: 2, numRuns: 50 })).map((definitions) => {
    const calls = nameTools(definitions).map(({ path }) => `${path}();`);
    return [generateDeclarations(definitions), ...calls, 'export {};'].join('\n');
  });
  expect(compile(sources)).toBe('');
});

test.each([
  ['dry_run', 'dryRun'],
  ['DRYRUN', 'dryRun'],
  ['get_wether', 'get-weather'],
  ['weatherGet', 'get-weather'],
  ['fetch_weather', 'get-weather'],
  ['listRepos', 'github.list_repos'],
  ['q', 'query'],
  ['nmae', 'name'],
  ['id', 'user_id'],
  ['zebra', undefined],
  ['', undefined],
])('%s is nearest to %s', (wanted, nearest) => {
  const candidates = [
    'run',
    'dryRun',
    'get-weather',
    'get_time',
    'github.list_repos',
    'list_rows',
    'query',
    'name',
    'user_id',
  ];
  expect(nearestNames(wanted, candidates)[0]).toBe(nearest);
});

test('a short name is offered only for a name that starts with it', () => {
  expect(['colour', 'query'].map((wanted) => nearestNames(wanted, ['id', 'q']))).toEqual([[], ['q']]);
});
