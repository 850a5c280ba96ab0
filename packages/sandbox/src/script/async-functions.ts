import type { AnyNode } from 'acorn';
import type { Helper } from '../guest/runtime.ts';
import { awaitLoop } from './async-loops.ts';
import { type Edits, helper } from './edits.ts';
import type { Entry } from './entry.ts';
import { makesPromise, type PromiseFlow } from './promise-flow.ts';
import { createSharedStateTest } from './shared-state.ts';
import { type FunctionNode, isPlainAsync, type Tree } from './tree.ts';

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

/** In a script that never waits, `async` could only hide a function's result in a promise. */
export function makeSynchronous(tree: Tree, edits: Edits): void {
  for (const node of tree.nodes) if (isPlainAsync(node)) removeAsync(tree, edits, node);
}

/** Moves the parameters and body into an async arrow, whose promise the function hands to `tracker`. */
function trackCalls(tree: Tree, edits: Edits, fn: FunctionNode, tracker: Helper): void {
  if (fn.type === 'ArrowFunctionExpression') {
    edits.wrap(fn, `(...${ARGS}) => ${helper(tracker)}((`, `)(...${ARGS}))`);
    return;
  }
  const open = edits.find('(', fn.id?.end ?? fn.start, fn.params[0]?.start ?? fn.body.start);
  const afterParams = fn.params.at(-1)?.end ?? open;
  // A default value may end in brackets of its own, so the last one before the body is the one.
  let close = edits.find(')', afterParams, fn.body.start);
  for (let next = close; next >= 0; next = edits.find(')', close + 1, fn.body.start)) close = next;
  removeAsync(tree, edits, fn);
  edits.wrap({ start: open, end: fn.end }, `(...${ARGS}) { return ${helper(tracker)}((async `, `)(...${ARGS})) }`);
  edits.replace(close, close + 1, ') =>');
}

/** QuickJS has no hook for unhandled rejections, so each promise that could have one is shown to the VM. */
export function trackLoosePromises(tree: Tree, edits: Edits, flow: PromiseFlow, { results }: Entry): void {
  const changesSharedState = createSharedStateTest(tree);
  const trackerFor = (node: AnyNode): Helper => (changesSharedState(node) ? 'trackChanging' : 'track');
  for (const node of tree.nodes) {
    if (node.type === 'ExpressionStatement') awaitLoop(tree, edits, node, results.has(node.expression));
    else if (isPlainAsync(node)) {
      if (!flow.isEveryCallAwaited(node)) trackCalls(tree, edits, node, trackerFor(node));
    } else if (makesPromise(node) && !flow.isAwaited(node)) {
      const parent = tree.parentOf(node);
      // Brackets in the middle of `a?.b.c` would end its short circuit.
      if (parent.type !== 'MemberExpression' || parent.object !== node) edits.passThrough(trackerFor(node), node);
    }
  }
}
