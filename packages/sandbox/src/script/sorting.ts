// Sorting is the commonest heavy work in a script, and most of it is calls to the comparator.
// A comparator that takes the same key from both items is replaced by its keys, which are read once and sorted natively.
import type { AnyNode } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { keyOf } from './sort-key.ts';
import { isFunction, methodName, type Tree } from './tree.ts';

function isConstant(node: AnyNode): boolean {
  if (node.type === 'Property') return !node.computed && isConstant(node.value);
  if (node.type === 'ObjectExpression') return node.properties.every(isConstant);
  return node.type === 'Literal' || (node.type === 'Identifier' && node.name === 'undefined');
}

/** The source of a `SortKey` for each term of `a.x - b.x || b.y.localeCompare(a.y)`. */
function keysOf(tree: Tree, term: AnyNode, params: string[]): (string | undefined)[] {
  if (term.type === 'LogicalExpression' && term.operator === '||') {
    return [term.left, term.right].flatMap((side) => keysOf(tree, side, params));
  }
  let sides: (AnyNode | undefined)[] = [];
  let collation = 'undefined';
  if (term.type === 'BinaryExpression' && term.operator === '-') sides = [term.left, term.right];
  if (
    term.type === 'CallExpression' &&
    term.callee.type === 'MemberExpression' &&
    methodName(term) === 'localeCompare'
  ) {
    const [other, ...options] = term.arguments;
    if (options.every(isConstant)) sides = [term.callee.object, other];
    collation = `[${options.map((option) => tree.textOf(option))}]`;
  }
  const [left, right] = sides.map((side) => side && keyOf(tree, side, params));
  if (!left || !right || left.place === right.place || left.source !== right.source) return [undefined];
  const asNumber = sides[0]?.type === 'NewExpression' && collation === 'undefined' ? '+' : '';
  const source = `[(${params[0]}) => ${asNumber}(${left.source}), ${left.place === 0 ? 1 : -1}, ${collation}]`;
  return [source.includes('\n') ? undefined : source];
}

export function sortByKeys(tree: Tree, edits: Edits): void {
  if (!tree.words.has('sort') && !tree.words.has('toSorted')) return;
  for (const call of tree.nodes) {
    if (call.type !== 'CallExpression' || !/^(sort|toSorted)$/.test(methodName(call) ?? '')) continue;
    const { callee } = call;
    const [comparator] = call.arguments;
    if (callee.type !== 'MemberExpression' || callee.object.type === 'Super' || tree.textOf(callee).includes('?.'))
      continue;
    if (!isFunction(comparator) || comparator.async || comparator.generator || comparator.id) continue;
    const params = comparator.params.flatMap((param) => (param.type === 'Identifier' ? param.name : []));
    if (params.length !== 2 || comparator.params.length !== 2) continue;
    const [statement, ...rest] = comparator.body.type === 'BlockStatement' ? comparator.body.body : [];
    const result =
      (statement?.type === 'ReturnStatement' && rest.length === 0 && statement.argument) || comparator.body;
    const keys = keysOf(tree, result, params);
    if (keys.every(Boolean)) edits.wrap(callee.object, ` ${helper('keyed')}((`, `), [${keys}])`);
  }
}
