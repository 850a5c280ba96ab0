// A script that never waits for a promise gets its tools' results directly.
import type { AnyNode } from 'acorn';
import type { Script } from '../script.ts';
import { contains, type FunctionNode, isPlainAsync, methodName, propertyName } from '../tree.ts';

const CHAINING = new Set<string | undefined>(['then', 'catch', 'finally']);

/** True for `x.then(...)`, `x.catch(...)` and `x.finally(...)`. */
export function isChaining(node: AnyNode): boolean {
  return CHAINING.has(methodName(node));
}

/** True when the script awaits, chains, uses the global `Promise`, or asks whether something is a promise. */
export function usesPromises({ tree, variables }: Script): boolean {
  if (variables.mentionsOfGlobal('Promise').length > 0) return true;
  return tree.nodes.some((node) => {
    if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)) return true;
    if (node.type === 'UnaryExpression') return node.operator === 'typeof' && propertyName(node.argument) === 'then';
    if (node.type === 'VariableDeclarator' && node.id.type === 'ObjectPattern')
      return node.init?.type === 'CallExpression' && node.id.properties.some((each) => propertyName(each) === 'then');
    if (node.type === 'BinaryExpression')
      return node.operator === 'in' && node.left.type === 'Literal' && node.left.value === 'then';
    if (node.type !== 'MemberExpression') return isChaining(node);
    return propertyName(node) === 'Promise' && variables.globalName(node.object) === 'globalThis';
  });
}

/** Where a function's `async` may stand: a method's comes before its name, outside the node of its function. */
function headOf({ tree }: Script, fn: FunctionNode): [start: number, end: number] {
  const parent = tree.parentOf(fn);
  const isMethod = (parent.type === 'Property' && parent.method) || parent.type === 'MethodDefinition';
  return isMethod ? [parent.start, parent.key.start] : [fn.start, fn.start + 'async'.length];
}

/**
 * In a script that never waits, `async` could only hide a function's result in a promise, so it is removed.
 * A function that runs a saved script keeps it, to wait for that. Gives the functions that are no longer async.
 */
export function makeSynchronous(script: Script): Set<AnyNode> {
  const { tree, variables, edits } = script;
  const savedScripts = variables.mentionsOfGlobal('scripts');
  const changed = new Set<AnyNode>();
  for (const node of tree.nodes) {
    if (!isPlainAsync(node) || savedScripts.some((mention) => contains(node, mention))) continue;
    const start = edits.find('async', ...headOf(script, node as FunctionNode));
    edits.replace(start, start + 'async'.length, '');
    changed.add(node);
  }
  return changed;
}

/** The host's functions give their results directly, so `load('a').catch(…)` could only throw. It gets a promise. */
export function promiseChainedFunctions({ tree, variables, edits }: Script, functions: readonly string[]): void {
  for (const mention of functions.flatMap((name) => variables.mentionsOfGlobal(name))) {
    const call = tree.callOf(mention);
    const chained = call && tree.callOf(tree.parentOf(call));
    if (chained && isChaining(chained)) edits.passThrough('promised', mention);
  }
}
