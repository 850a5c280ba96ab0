import type { AnyNode, AssignmentExpression, ExpressionStatement } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { contains, type FunctionNode, isPlainAsync, methodName, type Tree } from './tree.ts';

/** The async function that `node` is, or is the name of. */
function asyncFunctionOf(tree: Tree, node: AnyNode | undefined): FunctionNode | undefined {
  if (node?.type !== 'Identifier') return node && isPlainAsync(node) ? node : undefined;
  const definitions = (tree.variables.get(node.name) ?? []).map((mention) => {
    const parent = tree.parentOf(mention);
    if (parent.type === 'VariableDeclarator') return parent.id === mention && parent.init;
    return parent.type === 'FunctionDeclaration' && parent.id === mention && parent;
  });
  const [only, ...others] = definitions.filter((each) => !!each);
  return only && others.length === 0 && isPlainAsync(only) ? only : undefined;
}

/** The statement `items.forEach(async …)` is always meant to be over before the next one. So is such a `map`. */
export function awaitLoop(tree: Tree, edits: Edits, { expression }: ExpressionStatement, isResult: boolean): void {
  const call = expression.type === 'AwaitExpression' ? expression.argument : expression;
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression' || call.callee.computed) return;
  const isLoop = methodName(call) === 'forEach' || (methodName(call) === 'map' && !isResult);
  const [argument, ...others] = call.arguments;
  const callback = isLoop && others.length === 0 && asyncFunctionOf(tree, argument);
  if (!callback || !argument || !(tree.functionOf(call)?.async ?? true)) return;
  // `total += await …` reads the total before it waits, so such callbacks must not overlap.
  const inTurn = tree.nodes.some(
    (node) => node.type === 'AssignmentExpression' && contains(callback, node) && awaitsAfterReading(tree, node),
  );
  const { object, property } = call.callee;
  edits.wrap(call, `await ${helper('forEach')}(${inTurn}, `, '');
  edits.replace(edits.find('.', object.end, property.start), edits.find('(', property.end, argument.start) + 1, ',');
}

function awaitsAfterReading(tree: Tree, { operator, left, right }: AssignmentExpression): boolean {
  const value = tree.textOf(right);
  return /\bawait\b/.test(value) && (operator !== '=' || value.includes(tree.textOf(left)));
}
