import { existsSync, globSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';
import { describe, expect, test } from 'vitest';
import { folderWith, project, ROOT, read, TSC } from './workspace.ts';

const PAGES = globSync(['*.md', '{docs,skills}/**/*.md', '{bench,examples,{packages,apps}/*}/README.md'], {
  cwd: ROOT,
});

function tokensOf(page: string) {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(read(ROOT, page)), (token) => void tokens.push(token));
  return tokens;
}

const plainText = (token: Token): string =>
  'tokens' in token && token.tokens ? token.tokens.map(plainText).join('') : 'text' in token ? token.text : '';

function anchorsOf(page: string) {
  const slugger = new GithubSlugger();
  return tokensOf(page).flatMap((token) => (token.type === 'heading' ? slugger.slug(plainText(token)) : []));
}

test.each(PAGES)('the relative links in %s resolve', (page) => {
  const links: string[] = tokensOf(page).flatMap((token) => ('href' in token ? token.href : []));
  const broken = links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [path, anchor] = decodeURIComponent(link).split('#');
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor !== undefined && target.endsWith('.md') && !anchorsOf(target).includes(anchor);
  });
  expect(broken).toEqual([]);
});

describe('the TypeScript examples', () => {
  const examples = PAGES.flatMap((page) =>
    tokensOf(page)
      .flatMap((token): string[] => (token.type === 'code' && /^(ts|typescript)$/.test(token.lang) ? [token.text] : []))
      .map((code, index) => ({ file: `${page}.${index + 1}.mts`, code })),
  );
  const folder = folderWith({
    ...Object.fromEntries(examples.map(({ file, code }) => [file, code])),
    'tsconfig.json': JSON.stringify({
      extends: join(ROOT, 'tsconfig.base.json'),
      compilerOptions: { declaration: false, isolatedDeclarations: false },
    }),
  });
  symlinkSync(join(import.meta.dirname, 'node_modules'), join(folder, 'node_modules'), 'junction');

  test('type-check', async () => {
    const { stdout, exitCode } = await execa(process.execPath, [TSC], { cwd: folder, reject: false });
    expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
  });

  // The others declare something for the reader to supply, such as a model, or name a remote server.
  test.each(examples.filter(({ code }) => !/^declare |https?:\/\//m.test(code)))('$file runs', async ({ file }) => {
    const { stdout } = await execa(process.execPath, [join(folder, file)], { ...project(), input: 'y\n' });
    expect(stdout).not.toMatch(/Script error|ok: false/);
  });
});
