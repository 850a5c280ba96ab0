// Decides what a script's result is when it does not say so with `return`.
import type { AnyNode, ExpressionStatement } from 'acorn';
import { RunFailure } from '../wire/protocol.ts';
import type { Edits } from './edits.ts';
import { isExportMention, removeModuleSyntax } from './modules.ts';
import { type FunctionNode, isSelfCall, receiverName, type Tree } from './tree.ts';
import { TopLevelFunctions } from './wrappers.ts';

const RESULT = '__result';

export interface Entry {
  /** The functions around the whole script. */
  wrappers: Set<FunctionNode>;
  /** Expressions that have become the script's result. */
  results: Set<AnyNode>;
  /** A statement to add at the end. */
  ending: string;
}

/** The statements whose value a REPL would show. */
function finalStatements(node: AnyNode | null | undefined, descend: boolean): ExpressionStatement[] {
  if (node?.type === 'ExpressionStatement') return [node];
  if (node?.type === 'Program' || (descend && node?.type === 'BlockStatement')) {
    const last = node.body.findLast(({ type }) => type !== 'EmptyStatement' && type !== 'FunctionDeclaration');
    return finalStatements(last, descend);
  }
  let branches: (AnyNode | null | undefined)[] = [];
  if (descend && node?.type === 'IfStatement') branches = [node.consequent, node.alternate];
  if (descend && node?.type === 'TryStatement') branches = [node.block, node.handler?.body];
  return branches.flatMap((branch) => finalStatements(branch, true));
}

/** `main()` for `function main({ tools })`. */
function supplyMissingContexts(tree: Tree, edits: Edits, functions: TopLevelFunctions): void {
  for (const node of tree.nodes) {
    if (node.type !== 'CallExpression' || node.arguments.length > 0) continue;
    const fn = functions.resolve(node.callee);
    if (fn && functions.wantsContext(fn) && (tree.textOf(node.callee) === 'main' || !tree.functionOf(node))) {
      edits.replace(node.end - 1, node.end, functions.argumentsFor(fn).slice(1));
    }
  }
}

function actsAtTopLevel(tree: Tree, namespaces: readonly string[]): boolean {
  const acts = (node: AnyNode): boolean =>
    /^(AwaitExpression|ExpressionStatement|ReturnStatement|For\w*)$/.test(node.type) ||
    namespaces.includes(receiverName(node) ?? '');
  return tree.nodes.some((node) => acts(node) && !tree.functionOf(node) && !isExportMention(tree, node));
}

/** An uncalled `main` always runs. Another function does when the script would otherwise do nothing. */
function uncalledWrapper(
  tree: Tree,
  functions: TopLevelFunctions,
  namespaces: readonly string[],
): [string, FunctionNode] | undefined {
  const unused = [...functions.byName].filter(([name, fn]) => functions.isUnused(name, fn));
  const main = unused.find(([name]) => name === 'main');
  if (main || unused.length === 0 || actsAtTopLevel(tree, namespaces)) return main;
  const runnable = unused.filter(
    ([, fn]) => functions.wantsContext(fn) || fn.params.every(({ type }) => type === 'AssignmentPattern'),
  );
  if (runnable.length === 1) return runnable[0];
  const names = unused.map(([name]) => name);
  const advice = `End it with a call, such as \`return ${names.at(-1)}(...)\`.`;
  throw new RunFailure('syntax', `The script defines ${names.join(', ')} but calls nothing. ${advice}`);
}

/** `void main()`, or `main();` with only printing after it. */
function discardedMainCall(tree: Tree): { statement: AnyNode; voidAt?: number } | undefined {
  const isPrinting = (node: AnyNode): boolean =>
    node.type === 'ExpressionStatement' && receiverName(node.expression) === 'console';
  const statement = tree.program.body.findLast((node) => !isPrinting(node) && node.type !== 'FunctionDeclaration');
  const prefix = statement && /^(void |await )?main\(/.exec(tree.textOf(statement));
  if (!statement || !prefix) return undefined;
  if (prefix[1] === 'void ') return { statement, voidAt: statement.start };
  return tree.program.body.some((node) => node.start > statement.start && isPrinting(node)) ? { statement } : undefined;
}

/** In `!function () {}()` and `void function () {}()`, the operator only makes the function an expression. */
function withoutStarter(node: AnyNode, edits: Edits): AnyNode {
  if (node.type !== 'UnaryExpression' || !/^(!|void)$/.test(node.operator) || !isSelfCall(node.argument)) return node;
  edits.replace(node.start, node.start + node.operator.length, '');
  return node.argument;
}

export function rewriteEntry(tree: Tree, edits: Edits, namespaces: readonly string[]): Entry {
  const functions = new TopLevelFunctions(tree, namespaces);
  const entry: Entry = { wrappers: functions.wrappers, results: new Set(), ending: '' };
  const endWith = (name: string, fn: FunctionNode | undefined): Entry => ({
    ...entry,
    ending: `return ${name}${fn ? functions.argumentsFor(fn) : ''}`,
  });
  function useAsResult(expression: AnyNode): void {
    const fn = functions.resolve(expression);
    if (fn) edits.wrap(expression, '(', `)${functions.argumentsFor(fn)}`);
    entry.results.add(expression);
  }

  const exported = removeModuleSyntax(tree, edits, namespaces);
  supplyMissingContexts(tree, edits, functions);
  const last = tree.program.body.at(-1);
  if (last?.type === 'ReturnStatement') {
    if (last.argument) useAsResult(last.argument);
    return entry;
  }
  if (exported) {
    const { name, value } = exported;
    const fn = functions.resolve(value);
    if (!fn || functions.isUnused(value.type === 'Identifier' ? value.name : name, fn, value)) return endWith(name, fn);
  }
  const uncalled = uncalledWrapper(tree, functions, namespaces);
  if (uncalled) return endWith(...uncalled);
  const mainCall = discardedMainCall(tree);
  if (mainCall) {
    edits.wrap(mainCall.statement, `var ${RESULT} = `, '');
    if (mainCall.voidAt !== undefined) edits.replace(mainCall.voidAt, mainCall.voidAt + 'void'.length, '');
    return endWith(RESULT, undefined);
  }
  const returns = tree.nodes.some((node) => node.type === 'ReturnStatement' && !tree.functionOf(node));
  for (const statement of finalStatements(tree.program, !returns)) {
    if (isExportMention(tree, statement)) continue;
    edits.wrap(statement, 'return ', '');
    useAsResult(withoutStarter(statement.expression, edits));
  }
  return entry;
}
