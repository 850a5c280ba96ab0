import { createRequire } from 'node:module';
import { type Options, type Program, parse, tokenizer } from 'acorn';
import { RunFailure } from '../wire/protocol.ts';
import { AWAIT_NEEDS_ASYNC } from '../wire/refusals.ts';
import { findFence, withoutFences } from './fences.ts';
import { Tree } from './tree.ts';
import { lowerNamespaces } from './type-namespaces.ts';

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};
/** `f<T>(x)` is valid JavaScript too, as two comparisons, which nobody means. */
const TYPE_ARGUMENTS = /[\w$]<[^\n()=]{1,200}>\(/;
const ANONYMOUS_FUNCTION = /^(?=[ \t]*(async\s+)?function\s*\()/m;

type ParseError = SyntaxError & { loc?: { line: number; column: number } };

function stripTypes(code: string): string {
  // Loaded late: most scripts have no types, and the compiler is slow to load.
  const typescript: typeof import('./typescript.ts') = createRequire(import.meta.url)('./typescript.cjs');
  return typescript.stripTypes(lowerNamespaces(code));
}

function attempt(code: string, prepare: (code: string) => string = String): Tree | ParseError {
  try {
    const prepared = prepare(code);
    return new Tree(prepared, parse(prepared, OPTIONS) as Program);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return error as ParseError;
  }
}

function parseEitherLanguage(code: string): Tree | ParseError {
  const script = attempt(code);
  if (script instanceof Tree && !TYPE_ARGUMENTS.test(code)) return script;
  const typed = attempt(code, stripTypes);
  if (typed instanceof Tree) return typed;
  if (script instanceof Tree) return script;
  // The parser that got further has the language right.
  return (typed.loc?.line ?? 0) > (script.loc?.line ?? 0) ? typed : script;
}

/** Puts brackets around the braces that end the script, so that they read as an object. */
function bracketLastBraces(code: string): string {
  const openings: number[] = [];
  let last: [start: number, end: number] | undefined;
  for (const { type, start, end } of tokenizer(code, OPTIONS)) {
    if (type.label === '{' || type.label === '${') openings.push(start);
    if (type.label !== ';') last = type.label === '}' ? [openings.pop() ?? 0, end] : undefined;
  }
  if (!last) throw new SyntaxError('The script does not end in braces');
  return `${code.slice(0, last[0])};(${code.slice(...last)})${code.slice(last[1])}`;
}

function asFinalObject(code: string): Tree | undefined {
  let bracketed: string;
  try {
    bracketed = bracketLastBraces(code);
  } catch {
    return undefined;
  }
  const tree = parseEitherLanguage(bracketed);
  if (!(tree instanceof Tree)) return undefined;
  const last = tree.program.body.at(-1);
  const object = last?.type === 'ExpressionStatement' ? last.expression : undefined;
  // The block `{ if (a) { b() } }` would pass as an object with a method.
  const isData =
    object?.type === 'ObjectExpression' && !object.properties.some((each) => 'method' in each && each.method);
  return isData ? tree : undefined;
}

function parseAnyForm(code: string): Tree | ParseError {
  const parsed = parseEitherLanguage(code);
  if (parsed instanceof Tree) {
    const last = parsed.program.body.findLast((statement) => statement.type !== 'EmptyStatement');
    return (last?.type === 'BlockStatement' && asFinalObject(code)) || parsed;
  }
  const object = asFinalObject(code);
  if (object || !ANONYMOUS_FUNCTION.test(code)) return object ?? parsed;
  const exported = parseEitherLanguage(code.replace(ANONYMOUS_FUNCTION, 'export default '));
  return exported instanceof Tree || (exported.loc?.line ?? 0) > (parsed.loc?.line ?? 0) ? exported : parsed;
}

/** Three backticks also parse as an empty template that tags another. Elsewhere they are in a string or comment. */
function readsFenceAsCode({ nodes }: Tree): boolean {
  return nodes.some((node) => node.type === 'TemplateLiteral' && node.end - node.start === 2 && isTag(node.end, nodes));
}

function isTag(end: number, nodes: Tree['nodes']): boolean {
  return nodes.some((node) => node.type === 'TemplateLiteral' && node.start === end);
}

function toFailure({ message, loc }: ParseError, text: string): Error {
  if (message.includes('Not enough stack')) return new RangeError('call stack');
  const cause = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
  if (!loc) return new RunFailure('syntax', cause);
  const before = text.split('\n', loc.line).at(-1)?.slice(0, loc.column) ?? '';
  const advice = /\bawait\s+$/.test(before) ? `. ${AWAIT_NEEDS_ASYNC}` : '';
  return new RunFailure('syntax', `${cause} (column ${loc.column + 1})${advice}`, loc.line);
}

/** Parses a script in whichever form it was sent. The tree's code has each line where the text had it. */
export function parseScript(sent: string): Tree {
  const text = sent
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^#!/, '//');
  let parsed = parseAnyForm(text);
  if (findFence(text) >= 0 && (!(parsed instanceof Tree) || readsFenceAsCode(parsed) || /^[ \t]*~~~/.test(text))) {
    // Backticks inside a line of code are no fence, and its own error is the one to report.
    const fenced = /^[ \t]*(```|~~~)|```[\w \t]*$/m.test(text);
    if (fenced) parsed = parseAnyForm(withoutFences(text).replace(/^(\n*)#!/, '$1//'));
  }
  if (parsed instanceof Tree) return parsed;
  throw toFailure(parsed, text);
}
