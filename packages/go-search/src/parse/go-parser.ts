import { readFile } from 'node:fs/promises';
import { Language, Parser } from 'web-tree-sitter';
import { GRAMMAR_URL } from '../assets.ts';
import { DeclarationList } from './declarations.ts';
import { NAME, readHeads } from './heads.ts';
import type { ParsedFile } from './kinds.ts';
import { outline, type Statement } from './outline.ts';

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  await Parser.init();
  return new Parser().setLanguage(await Language.load(await readFile(GRAMMAR_URL)));
}

export async function parseGo(text: string): Promise<ParsedFile> {
  loading ??= loadParser();
  const parser = await loading;
  const all = outline(text);
  const clause = all.find(({ keyword }) => keyword === 'package');
  const statements = all.filter(({ keyword }) => keyword !== 'package' && keyword !== 'import');
  const list = new DeclarationList(text);
  for (const [index, head] of readHeads(parser, text, statements).entries()) {
    if (head) list.add(statements[index] as Statement, head);
  }
  return {
    packageName: (clause && NAME.exec(text.slice(clause.start, clause.end))?.[0]) ?? '',
    generated: /^\/\/ Code generated .* DO NOT EDIT\.?\r?$/m.test(text.slice(0, clause?.start ?? 0)),
    declarations: list.declarations,
  };
}
