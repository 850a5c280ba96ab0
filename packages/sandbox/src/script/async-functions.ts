import type { AnyNode } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { makesPromise, type PromiseFlow } from './promise-flow.ts';
import { contains, type FunctionNode, isFunction, methodName, type Tree } from './tree.ts';

const ARGS = '__args';

/** A method's `async` and name stand before the node of its function. */
function methodOf(tree: Tree, fn: FunctionNode): (AnyNode & { key: AnyNode }) | undefined {
  const parent = tree.parentOf(fn);
  return (parent.type === 'Property' && parent.method) || parent.type === 'MethodDefinition' ? parent : undefined;
}

function removeAsync(tree: Tree, edits: Edits, fn: FunctionNode): void {
  const method = methodOf(tree, fn);
  const start = method ? edits.find('async', method.start, method.key.start) : fn.start;
  edits.replace(start, start + 'async'.length, '');
}

function isPlainAsync(node: AnyNode): node is FunctionNode {
  return isFunction(node) && node.async && !node.generator;
}

/** In a script that never waits, `async` could only hide a function's result in a promise. */
export function makeSynchronous(tree: Tree, edits: Edits): void {
  for (const node of tree.nodes) if (isPlainAsync(node)) removeAsync(tree, edits, node);
}

/** Moves the parameters and body into an async arrow, whose promise the function hands to `track`. */
function trackCalls(tree: Tree, edits: Edits, fn: FunctionNode): void {
  if (fn.type === 'ArrowFunctionExpression') {
    edits.wrap(fn, `(...${ARGS}) => ${helper('track')}((`, `)(...${ARGS}))`);
    return;
  }
  const open = edits.find('(', fn.id?.end ?? fn.start, fn.params[0]?.start ?? fn.body.start);
  const afterParams = fn.params.at(-1)?.end ?? open;
  // A default value may end in brackets of its own, so the last one before the body is the one.
  let close = edits.find(')', afterParams, fn.body.start);
  for (let next = close; next >= 0; next = edits.find(')', close + 1, fn.body.start)) close = next;
  removeAsync(tree, edits, fn);
  edits.wrap({ start: open, end: fn.end }, `(...${ARGS}) { return ${helper('track')}((async `, `)(...${ARGS})) }`);
  edits.replace(close, close + 1, ') =>');
}

/** The statement `items.forEach(async …)` is always meant to be over before the next one. */
function awaitForEach(tree: Tree, edits: Edits, call: AnyNode): void {
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression' || methodName(call) !== 'forEach')
    return;
  const [callback, ...others] = call.arguments;
  const statement = tree.parentOf(call);
  if (!callback || others.length > 0 || !isPlainAsync(callback) || statement.type !== 'ExpressionStatement') return;
  if (statement.start !== call.start || call.callee.computed || !(tree.functionOf(call)?.async ?? true)) return;
  // `total += await …` reads the total before it waits, so such callbacks must not overlap.
  const inTurn = tree.nodes.some(
    (node) =>
      node.type === 'AssignmentExpression' && contains(callback, node) && /\bawait\b/.test(tree.textOf(node.right)),
  );
  const { object, property } = call.callee;
  edits.wrap(call, `await ${helper('forEach')}(${inTurn}, `, '');
  edits.replace(edits.find('.', object.end, property.start), edits.find('(', property.end, callback.start) + 1, ',');
}

/** QuickJS has no hook for unhandled rejections, so each promise that could have one is shown to the VM. */
export function trackLoosePromises(tree: Tree, edits: Edits, flow: PromiseFlow): void {
  for (const node of tree.nodes) {
    awaitForEach(tree, edits, node);
    if (isPlainAsync(node)) {
      if (!flow.isEveryCallAwaited(node)) trackCalls(tree, edits, node);
    } else if (makesPromise(node) && !flow.isAwaited(node)) {
      const parent = tree.parentOf(node);
      // Brackets in the middle of `a?.b.c` would end its short circuit.
      if (parent.type !== 'MemberExpression' || parent.object !== node) edits.passThrough('track', node);
    }
  }
}
