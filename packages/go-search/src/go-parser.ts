import { readFile } from 'node:fs/promises';
import { Language, Parser } from 'web-tree-sitter';
import { DeclarationList, NAME, opensTypeBody } from './declarations.ts';
import type { ParsedFile } from './kinds.ts';
import { outline, type Statement } from './outline.ts';

/** The wasm heap never shrinks, so a huge file is parsed in parts. */
const STATEMENTS_PER_TREE = 500;
const UP_TO_PARAMETERS = /^func (?:\([^()/]*\) )?\w+(?=[([])/;

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  await Parser.init();
  const grammar = await readFile(new URL('../dist/tree-sitter-go.wasm', import.meta.url));
  return new Parser().setLanguage(await Language.load(grammar));
}

export async function parseGo(text: string): Promise<ParsedFile> {
  loading ??= loadParser();
  const parser = await loading;
  const all = outline(text);
  const clause = all.find(({ keyword }) => keyword === 'package');
  const statements = all.filter(({ keyword }) => keyword !== 'package' && keyword !== 'import');
  const list = new DeclarationList(text);
  for (let first = 0; first < statements.length; first += STATEMENTS_PER_TREE) {
    parseHeads(parser, text, statements.slice(first, first + STATEMENTS_PER_TREE), list);
  }
  return {
    packageName: (clause && NAME.exec(text.slice(clause.start, clause.end))?.[0]) ?? '',
    generated: /^\/\/ Code generated .* DO NOT EDIT\.?\r?$/m.test(text.slice(0, clause?.start ?? 0)),
    declarations: list.declarations,
  };
}

/** Parses the statements in one tree, or each alone when one has an error. */
function parseHeads(parser: Parser, text: string, statements: Statement[], list: DeclarationList) {
  const tree = parser.parse(statements.map((statement) => headOf(text, statement)).join(''));
  if (!tree) return;
  const nodes = tree.rootNode.namedChildren;
  if (statements.length === 1 || (!tree.rootNode.hasError && nodes.length === statements.length)) {
    for (const [index, statement] of statements.entries()) if (nodes[index]) list.add(statement, nodes[index]);
  } else {
    for (const statement of statements) parseHeads(parser, text, [statement], list);
  }
  tree.delete();
}

/** The statement as valid Go without parameters, body or value. The signature is cut from the text instead. */
function headOf(text: string, { keyword, start, headEnd, end }: Statement): string {
  const head = `${keyword} ${text.slice(start, headEnd)}`;
  const named = keyword === 'func' && UP_TO_PARAMETERS.exec(head);
  if (named) return `${named[0]}()\n`;
  if (headEnd === end) return `${head}\n`;
  if (opensTypeBody(head)) return `${head}{}\n`;
  return keyword === 'func' ? `${head}\n` : `${head}=0\n`;
}
