import { expect, test } from 'vitest';
import { Redactor } from '../src/redactor.ts';

const program = (rest) => ({ name: 'a', command: 'x', ...rest });

test.each([
  [program({ env: { KEY: 'a+b/c.d', DEBUG: '1', ON: 'true' } }), 'a+b/c.d a%2Bb%2Fc.d 1 true', '${KEY} ${KEY} 1 true'],
  [program({ env: { SHORT: 'abcd', LONG: 'abcdefgh' } }), 'abcdefgh', '${LONG}'],
  [program({ env: { PEM: 'first line\nsecond line' } }), 'at second line', 'at ${PEM}'],
  [program({ env: { DB: 'postgres://me:hunter2@db/app' } }), 'bad password hunter2', 'bad password ${password}'],
  [
    program({ args: ['--api-key', 'abcd1', '--token=abcd2', 'abcd3'] }),
    'abcd1 abcd2 abcd3',
    '${api-key} ${token} abcd3',
  ],
  [program({ args: ['--header', 'Authorization: Bearer abcd'] }), 'Bearer abcd', 'Bearer ${header}'],
  [program({ secrets: { FROM_ARGS: 'abcd' } }), 'abcd', '${FROM_ARGS}'],
  [{ name: 'a', url: `https://a.test/${'k'.repeat(24)}/mcp` }, `POST /${'k'.repeat(24)}/mcp`, 'POST /${path}/mcp'],
])('credentials are replaced by their names: %#', (server, text, expected) => {
  expect(new Redactor(server).text(text)).toBe(expected);
});

test('a long message is cut after hiding', () => {
  const quote = new Redactor(program({ env: { K: 's3cret-value' } })).quote(`${'x'.repeat(494)}s3cret-value and more`);
  expect(quote.slice(494)).toBe('${K} a…');
});
