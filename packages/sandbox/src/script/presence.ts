import type { AnyNode } from 'acorn';
import { methodName, receiverName, type Tree } from './tree.ts';

/** `cache.get(key)` and `cache.set(key, …)` are one slot. The result of another call is none. */
export function slotOf(tree: Tree, node: AnyNode | undefined): string | undefined {
  if (node?.type === 'ChainExpression') return slotOf(tree, node.expression);
  if (node?.type === 'Identifier' || node?.type === 'MemberExpression') return tree.textOf(node);
  if (node?.type !== 'CallExpression' || !/^[gs]et$/.test(methodName(node) ?? '')) return undefined;
  return tree.textOf(node.callee).slice(0, -'get'.length);
}

/**
 * `if (!cache[id]) cache[id] = tools.get(…)` asks whether there is a promise, not what it holds.
 * The sign is that what is tested is assigned or awaited further on.
 */
export function createPresenceTest(tree: Tree, namespaces: readonly string[]): (tested: AnyNode) => boolean {
  const lastManaged = new Map<string | undefined, number>();
  const initializers = new Map<string, AnyNode>();
  for (const node of tree.nodes) {
    if (node.type === 'AssignmentExpression') lastManaged.set(slotOf(tree, node.left), node.end);
    else if (node.type === 'AwaitExpression') lastManaged.set(slotOf(tree, node.argument), node.end);
    else if (methodName(node) === 'set') lastManaged.set(slotOf(tree, node), node.end);
    else if (node.type === 'VariableDeclarator' && node.init) initializers.set(tree.textOf(node.id), node.init);
  }
  lastManaged.delete(undefined);
  return (tested) => {
    const initializer = initializers.get(tree.textOf(tested));
    // What starts out as a tool call is always there.
    if (initializer && namespaces.includes(receiverName(initializer) ?? '')) return false;
    return [tested, initializer].some((node) => (lastManaged.get(slotOf(tree, node)) ?? 0) > tested.end);
  };
}
