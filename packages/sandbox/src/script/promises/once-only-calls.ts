// In Node a promise always counts as true, so `sent[id] ||= tools.send({ id })` and
// `ids.every((id) => tools.send({ id }))` make each call once. A direct result may be null, which would repeat the
// first call and skip the rest of the second.
import type { AnyNode } from 'acorn';
import type { Entry } from '../entry/entry.ts';
import type { Script } from '../script.ts';
import type { ToolUses } from '../tools/tool-uses.ts';
import { contains, methodName, propertyName, receiverOf, type Tree } from '../tree.ts';
import { passReceiverThrough } from './async-loops.ts';
import { PromiseSources } from './promise-sources.ts';

const NEW_VALUE = /^((Object|Array|New)Expression|Literal)$/;

/** The slot whose absence leads to `call`, and the statement that then stores the call. */
function findGuard(tree: Tree, call: AnyNode): [slot: AnyNode, statement: AnyNode] | undefined {
  const parent = tree.parentOf(call);
  const isFallback = 'operator' in parent && /^(\|\||\?\?)/.test(parent.operator) && 'left' in parent;
  const store = parent.type === 'LogicalExpression' ? tree.parentOf(parent) : parent;
  const statement = tree.parentOf(store);
  if (statement.type !== 'ExpressionStatement') return undefined;
  if (store.type !== 'AssignmentExpression' && methodName(store) !== 'set') return undefined;
  if (isFallback) return parent.left === call ? undefined : [parent.left, statement];
  // `if (!sent[id]) sent[id] = …`
  const branch = tree.closest(statement, ({ type }) => type !== 'BlockStatement');
  if (branch?.type !== 'IfStatement' || branch.test.type !== 'UnaryExpression') return undefined;
  const slot = branch.test.argument;
  return branch.test.operator === '!' && slot.type !== 'Identifier' ? [slot, statement] : undefined;
}

/** False where only the keys of a table are read, or where it goes into the result, whose promises are resolved. */
function readsValues(tree: Tree, entry: Entry, table: AnyNode): boolean {
  const parent = tree.parentOf(table);
  if (entry.results.has(table)) return false;
  if (/^(Property|ObjectExpression|ArrayExpression)$/.test(parent.type)) return readsValues(tree, entry, parent);
  if (parent.type === 'CallExpression') return tree.textOf(parent.callee) !== 'Object.keys';
  if (parent.type === 'BinaryExpression') return parent.operator !== 'in';
  return !/^(size|has|keys)$/.test(propertyName(parent) ?? '');
}

/** A stored result that the script never reads is put in a promise, and `every` goes on past a null. */
export function keepCallsOnceOnly(script: Script, entry: Entry, tools: ToolUses): void {
  const { tree, variables, edits } = script;
  const inNode = new PromiseSources(script, tools, new Set());
  for (const call of tree.nodes) {
    if (call.type !== 'CallExpression') continue;
    const [callback] = call.arguments;
    if (methodName(call) === 'every' && callback && inNode.answersWithPromise(callback))
      passReceiverThrough(script, call, 'predicateLoop', true);
    const [slot, statement] = (tools.isToolCall(call) && findGuard(tree, call)) || [];
    const table = slot && variables.of(slot.type === 'MemberExpression' ? slot.object : (receiverOf(slot) ?? slot));
    if (!statement || !table) continue;
    // A parameter, or another name for an object, may be read elsewhere.
    const declarator = tree.parentOf(table.declarations[0] as AnyNode);
    const isNew = declarator.type === 'VariableDeclarator' && NEW_VALUE.test(declarator.init?.type ?? 'Literal');
    const store = table.references.find(({ start }) => start === statement.start);
    const isRead = table.references.some(
      (each) => each !== store && !contains(slot, each) && readsValues(tree, entry, each),
    );
    if (isNew && store && !isRead) edits.wrap(call, '(async (result) => result)(', ')');
  }
}
