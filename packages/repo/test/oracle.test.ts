import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../src/index.ts';
import { git, makeRepo } from './fixture.ts';

const text = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''));
const sampleLines = async (pieces: string[]) =>
  (await fc.sample(text(pieces, 6), { seed: 1, numRuns: 150 })).join('\n');

const ASCII = [...'aaabbABdwz019_ \t-.\\[](){}^$*+?|,&~#:'];
const WIDE = [...'abA1_ éÉяЯß中٣²€😀\u00a0\u2003\u0301\ufe0f‿'];
const files = {
  'ascii.txt': `${await sampleLines(ASCII)}\n`,
  'each.txt': Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1)).join('\n'),
  'wide.txt': await sampleLines(WIDE),
  'crlf.txt': 'ab\r\n\r\nb a\r\n',
  'bom.txt': '\ufeffab\nab\n',
  'latin1.txt': Buffer.from('ab\xe9\n\xe9a b\na\xffb\n\xe9\nA \xd7a', 'latin1'),
  'binary.dat': 'ab\n\0ab\n',
  'utf16.txt': Buffer.from('\ufeffab\n', 'utf16le'),
  'late-nul.txt': `${'-'.repeat(900)}\n`.repeat(9).concat('a\0b\nz\0\n\0\n'),
  'empty.txt': '',
  'no-newline.txt': 'ab',
};
const root = makeRepo(files);
const workspace = createWorkspace({ root });

function askGit(pattern: string, ignoreCase: boolean) {
  try {
    // In parentheses, or git finds an empty line after the last line of a file.
    const output = git(root, 'grep', '-EInz', ...(ignoreCase ? ['-i'] : []), '(', '-e', pattern, ')');
    return Array.from(output.matchAll(/([^\0\n]*)\0(\d+)\0\ufeff?([^\n]*?)\r?\n/g), ([, path, line, text]) => ({
      path,
      line: Number(line),
      text,
    }));
  } catch (error) {
    return (error as { status: number }).status === 1 ? [] : 'invalid_pattern';
  }
}

async function expectAgreement(pattern: string, ignoreCase: boolean) {
  const ours = await workspace.grep({ pattern, ignoreCase }).catch((error) => error.code);
  expect(ours).toEqual(askGit(pattern, ignoreCase));
}

const CLASSES = 'alnum alpha blank cntrl digit graph lower print punct space upper xdigit'
  .split(' ')
  .map((name) => `[:${name}:]`);
const ESCAPES = [...'wWsSbB<>dDnt.\\(){}[]|*+?^$-/1'].map((char) => `\\${char}`);
const REPEATS = ['*', '+', '?', '{2}', '{1,}', '{,2}', '{0,1}', '{0}', '{,}'];
const bracket = fc
  .tuple(
    fc.constantFrom('[', '[^'),
    text([...'abA\\]^-[&~.dw', 'a-z', 'A-z', '0-9', '!--', 'z-a', '[.a.]', '[=a=]', ...CLASSES], 3),
  )
  .map(([open, members]) => `${open}${members}]`);
const token = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...'aabbA1_ .éЯ中-&#') },
  { weight: 2, arbitrary: fc.constantFrom(...ESCAPES) },
  { weight: 2, arbitrary: fc.constantFrom(...REPEATS) },
  { weight: 2, arbitrary: fc.constantFrom(...'|^$()]}{', '(a|b)', '(.)', '(ab?)', '(^|a)', '()') },
  { weight: 2, arbitrary: bracket },
);

// Other systems' git uses other regular expression libraries, which differ on the fringes tried here.
describe.runIf(process.platform === 'linux')('grep agrees with git grep -E', () => {
  test.each([
    ...CLASSES.flatMap((name) => [`[${name}]`, `^[^${name}]$`]),
    ...ESCAPES.flatMap((escaped) => [escaped, `a${escaped}`]),
    ...[
      '',
      '^$',
      'b$',
      '^ab',
      'a.b',
      'a[^x]b',
      'a\\Wb',
      'a\\Sb',
      'a.b|z[^a]',
      '\\ba?-',
      'a*\\b.',
      '\\b[a-z]{2}\\>',
      '-a',
      '--help',
      '[\\d]',
      '[\\]]',
      '[]a]',
      '[a-]',
      '[[:word:]]',
      '[:alpha:]',
    ],
    ...[
      '(a|b)\\1',
      '(.)(.)\\2\\1',
      '(a)\\2',
      'a{',
      'a{2,1}',
      'a{1}{2}',
      'a{99999}',
      'a+?b',
      'a**',
      '*a',
      '(?i)a',
      '(?:a)',
    ],
    ...[
      'a)',
      '(a',
      'a\\',
      'a||b',
      'a\nz',
      '\\`a',
      "b\\'",
      '\\w{900}',
      '\\p{L}',
      '\\x61',
      '[a&&b]',
      '[a~~b]',
      '[^\\x00-\\x7F]',
    ],
  ])('on %j', async (pattern) => {
    await expectAgreement(pattern, false);
    await expectAgreement(pattern, true);
  });

  test('on random patterns', async () => {
    const pattern = fc.array(token, { minLength: 1, maxLength: 5 }).map((tokens) => tokens.join(''));
    await fc.assert(fc.property(pattern, fc.boolean(), expectAgreement), { seed: 1, numRuns: 300 });
  });
});
