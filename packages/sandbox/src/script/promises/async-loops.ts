// The statement `items.forEach(async …)` throws its callbacks' promises away, and the script goes on too early.
// So does such a `map`. Both are awaited where the script needs them to have ended, if the run shows that the method
// is the built-in one.
import type { AnyNode, CallExpression, ExpressionStatement } from 'acorn';
import type { Helper } from '../../wire/script.ts';
import { helper } from '../edits.ts';
import type { Entry } from '../entry/entry.ts';
import type { Script } from '../script.ts';
import {
  contains,
  type FunctionNode,
  hasOptionalLink,
  isWritten,
  methodName,
  propertyName,
  type Tree,
} from '../tree.ts';
import type { PromiseSources } from './promise-sources.ts';

const LOOP = '__loop';
const CHANGING_METHODS = /^(push|unshift|add|set|delete|abort)$/;

/** Turns `items.method(…)` into `helper(items, 'method', ...constants).method(…)`. */
export function passReceiverThrough(
  { edits }: Script,
  call: CallExpression,
  name: Helper,
  ...constants: unknown[]
): void {
  const { callee } = call;
  if (callee.type !== 'MemberExpression' || callee.computed || callee.object.type === 'Super') return;
  edits.passThrough(name, callee.object, methodName(call), ...constants);
  // The helper's brackets end the short circuit of `a?.items.method()`, so it starts again after them.
  if (callee.optional || !hasOptionalLink(callee.object)) return;
  const dot = edits.find('.', callee.object.end, callee.property.start);
  edits.replace(dot, dot + 1, '?.');
}

/** `total += await …` reads the total before it waits, so callbacks that overlap would undo each other's work. */
function losesUpdates({ tree, variables }: Script, callback: FunctionNode): boolean {
  return tree.within(callback).some((node) => {
    if (node.type !== 'AssignmentExpression' || !/^[-+*]?=$/.test(node.operator)) return false;
    const scope = variables.of(node.left)?.scope;
    if (scope && contains(callback, scope)) return false;
    const parts = tree.within(node.right);
    const wait = parts.find(({ type }) => type === 'AwaitExpression');
    const readsTarget = (part: AnyNode): boolean =>
      part.end <= (wait?.start ?? 0) && tree.textOf(part) === tree.textOf(node.left);
    return !!wait && (node.operator !== '=' || parts.some(readsTarget));
  });
}

/** The assignment or call by which a mention changes its variable: `n++`, `byId[id] = row`, `state.rows.push(row)`. */
function changeBy(tree: Tree, target: AnyNode): AnyNode | undefined {
  const parent = tree.parentOf(target);
  if (isWritten(tree, target) || (tree.callOf(target) && CHANGING_METHODS.test(propertyName(target) ?? '')))
    return parent;
  return parent.type === 'MemberExpression' && parent.object === target ? changeBy(tree, parent) : undefined;
}

/**
 * Whether the script `reads` what the callbacks are yet to collect, or `ends` with nothing more to do. One that first
 * waits, or changes something that the callbacks see, may mean them to run beside it.
 */
function findReasonToWait(
  script: Script,
  entry: Entry,
  promises: PromiseSources,
  loop: AnyNode,
  callback: AnyNode,
): 'reads' | 'ends' | undefined {
  const { tree, variables } = script;
  const parts = tree.within(callback);
  const firstWait = parts.find(({ type }) => type === 'AwaitExpression')?.start ?? callback.start;
  const mentions = parts.filter((part) => variables.of(part));
  const seen = new Set(mentions.map((each) => variables.of(each)));
  const lateChanges = mentions.filter((each) => (changeBy(tree, each)?.end ?? 0) > firstWait);
  const collected = new Set(lateChanges.map((each) => variables.of(each)));
  const owner = tree.functionOf(loop);
  let nextWait = Infinity;
  let isLast = !owner || owner === entry.called;
  for (const node of tree.within(owner ?? tree.program)) {
    if (node.start < loop.end) continue;
    if (node.start >= nextWait) break;
    const isOwn = tree.functionOf(node) === owner;
    if (seen.has(variables.of(node)) && changeBy(tree, node)) {
      if (isOwn) return undefined;
    } else if (collected.has(variables.of(node))) return 'reads';
    if (isOwn && node.type === 'AwaitExpression' && methodName(node.argument) !== 'forEach')
      nextWait = Math.min(nextWait, node.end);
    if (promises.isPromise(node) || (variables.of(node) && tree.callOf(node))) isLast = false;
  }
  return isLast && nextWait === Infinity ? 'ends' : undefined;
}

/** The call and its callback, if `statement` is such a loop. */
function loopIn(
  script: Script,
  promises: PromiseSources,
  { expression }: ExpressionStatement,
): [CallExpression, FunctionNode] | undefined {
  const operand = expression.type === 'AwaitExpression' ? expression.argument : expression;
  const call = operand.type === 'ChainExpression' ? operand.expression : operand;
  if (call.type !== 'CallExpression' || !/^(forEach|map)$/.test(methodName(call) ?? '')) return undefined;
  const callback = script.variables.functionNamedBy(call.arguments[0]);
  return callback && promises.isAsync(callback) && promises.canAwaitAt(call) ? [call, callback] : undefined;
}

export function awaitAsyncLoops(script: Script, entry: Entry, promises: PromiseSources): void {
  const { tree, edits } = script;
  for (const statement of tree.nodes) {
    if (statement.type !== 'ExpressionStatement') continue;
    const [call, callback] = loopIn(script, promises, statement) ?? [];
    const isResult = entry.results.has(statement.expression);
    if (!call || !callback || (isResult && methodName(call) === 'map')) continue;
    const reason = findReasonToWait(script, entry, promises, statement, callback);
    if (!reason) continue;
    // Another object's method is not awaited, as even that one step would change the order of things.
    if (!isResult && statement.expression.type !== 'AwaitExpression') {
      edits.wrap(statement, `{ const ${LOOP} = `, `; if (${helper('isLoop')}(${LOOP})) await ${LOOP} }`);
    }
    const note = `Line ${tree.lineAt(call.start)} waited for its async callbacks, which Node does not, so the script read their final results.`;
    passReceiverThrough(script, call, 'asyncLoop', losesUpdates(script, callback), reason === 'reads' ? note : '');
  }
}
