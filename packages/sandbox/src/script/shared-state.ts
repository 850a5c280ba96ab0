import type { AnyNode, Identifier } from 'acorn';
import { contains, methodName, type Tree } from './tree.ts';

const MUTATORS = /^(push|unshift|splice|set|add|delete|assign)$/;

/** The variable that `node` changes: `a` in `a.b[c] = 1`, `a++` and `a.push(1)`. */
function changedVariable(node: AnyNode): Identifier | undefined {
  let target: AnyNode | undefined;
  if (node.type === 'AssignmentExpression') target = node.left;
  else if (node.type === 'UpdateExpression') target = node.argument;
  else if (node.type === 'CallExpression' && MUTATORS.test(methodName(node) ?? '')) {
    target = methodName(node) === 'assign' ? node.arguments[0] : node.callee;
  }
  while (target?.type === 'MemberExpression') target = target.object;
  return target?.type === 'Identifier' ? target : undefined;
}

function isDeclaration(tree: Tree, mention: AnyNode): boolean {
  const parent = tree.parentOf(mention);
  return parent.type === 'VariableDeclarator' && parent.id === mention;
}

/** Gives a test for code that changes a variable which other code reads: to run it late is to read too early. */
export function createSharedStateTest(tree: Tree): (code: AnyNode) => boolean {
  const changes = tree.nodes.flatMap((node) => changedVariable(node) ?? []);
  return (code) =>
    changes.some((change) => {
      if (!contains(code, change)) return false;
      const mentions = tree.variables.get(change.name) ?? [];
      const declarations = mentions.filter((mention) => isDeclaration(tree, mention));
      if (declarations.length === 0 || declarations.some((each) => contains(code, each))) return false;
      return mentions.some((mention) => !contains(code, mention) && !isDeclaration(tree, mention));
    });
}
