import { lineCounter, methodName, receiverName, type Tree } from './tree.ts';

/**
 * The line of each tool that the script calls on one line only, by its path. A rejection needs its call's line,
 * and for other tools the VM must take a stack trace at every call.
 */
export function findCallLines(tree: Tree, namespaces: readonly string[]): Record<string, number> {
  const lineOf = lineCounter(tree.code);
  const lines: Record<string, number> = {};
  for (const node of tree.nodes) {
    const namespace = receiverName(node);
    if (node.type !== 'CallExpression' || namespace === undefined || !namespaces.includes(namespace)) continue;
    const method = methodName(node);
    // A computed name could be any tool's.
    if (method === undefined) return {};
    const path = `${namespace}.${method}`;
    const line = lineOf(node.callee.end);
    lines[path] = (lines[path] ?? line) === line ? line : 0;
  }
  return lines;
}
