// Sorting by fields is the commonest heavy work in a script, and most of it is calls to the comparator.
// A comparator that only reads fields is replaced by its keys, which are read once and sorted natively.
import type { AnyNode } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { isFunction, methodName, propertyName, type Tree } from './tree.ts';

/** `["user"]["id"]` for `a.user.id`, with the name that it starts from. */
function fieldOf(node: AnyNode | undefined): { root: string; path: string } | undefined {
  if (node?.type === 'Identifier') return { root: node.name, path: '' };
  const name = node && propertyName(node);
  const owner = node?.type === 'MemberExpression' && name !== undefined ? fieldOf(node.object) : undefined;
  return owner && { root: owner.root, path: `${owner.path}[${JSON.stringify(name)}]` };
}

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
  const [left, right] = sides.map(fieldOf);
  const matches = left && right && left.path === right.path && left.root !== right.root;
  if (!matches || !params.includes(left.root) || !params.includes(right.root) || collation.includes('\n'))
    return [undefined];
  return [`[(item) => item${left.path}, ${left.root === params[0] ? 1 : -1}, ${collation}]`];
}

export function sortByKeys(tree: Tree, edits: Edits): void {
  if (!tree.words.has('sort') && !tree.words.has('toSorted')) return;
  for (const call of tree.nodes) {
    if (call.type !== 'CallExpression' || !/^(sort|toSorted)$/.test(methodName(call) ?? '')) continue;
    const { callee } = call;
    const [comparator] = call.arguments;
    if (callee.type !== 'MemberExpression' || callee.object.type === 'Super' || tree.textOf(callee).includes('?.'))
      continue;
    if (!isFunction(comparator) || comparator.async || comparator.generator || comparator.params.length !== 2) continue;
    const [statement, ...rest] = comparator.body.type === 'BlockStatement' ? comparator.body.body : [];
    const result =
      (statement?.type === 'ReturnStatement' && rest.length === 0 && statement.argument) || comparator.body;
    const keys = keysOf(
      tree,
      result,
      comparator.params.map((param) => tree.textOf(param)),
    );
    if (keys.every(Boolean)) edits.wrap(callee.object, ` ${helper('keyed')}((`, `), [${keys}])`);
  }
}
