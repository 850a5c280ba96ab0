import { expect, test } from 'vitest';
import { createToolIndex } from '../src/index.ts';

const index = createToolIndex([
  { name: 'archive', description: 'Closes an issue.' },
  { name: 'list-issues', namespace: 'git-hub' },
  { name: 'get_issue', namespace: 'git-hub' },
  { name: 'link', inputSchema: { properties: { issueId: {} } } },
  { name: 'shout', description: `${'a'.repeat(80)}! 天` },
]);
const paths = (pattern: string, limit?: number) => index.queryRegex(pattern, { limit }).map(({ path }) => path);

test('lists every match, names first, then by path', () => {
  expect(index.queryRegex('ISSUE').map(({ path, matches }) => [path, ...matches])).toEqual([
    ['git_hub.get_issue', 'name'],
    ['git_hub.list_issues', 'name'],
    ['tools.archive', 'description'],
    ['tools.link', 'input'],
  ]);
  expect(paths('issue', 1)).toEqual(['git_hub.get_issue']);
});

test.each([
  ['^get\\_', ['git_hub.get_issue']],
  ['(?i)^GET', ['git_hub.get_issue']],
  ['.*closes.*', ['tools.archive']],
  ['^git_hub\\.list_', ['git_hub.list_issues']],
  ['^git-hub\\.list-', ['git_hub.list_issues']],
  ['\\p{Script=Han}', ['tools.shout']],
  ['^$', []],
])('%s', (pattern, expected) => {
  expect(paths(pattern)).toEqual(expected);
});

test.each([
  ['(', /Invalid regular expression "\(": Unterminated group/],
  ['.**', /Nothing to repeat/],
  ['(a+)+$', /too complex/],
])('%s is refused, and the index still works', (pattern, message) => {
  expect(() => paths(pattern)).toThrow(
    expect.objectContaining({ code: 'invalid_pattern', message: expect.stringMatching(message) }),
  );
  expect(paths('^link')).toEqual(['tools.link']);
});
