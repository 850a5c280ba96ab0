import type { AnyNode } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { lineCounter, type Tree } from './tree.ts';

/** QuickJS notes no position for these, and would blame the statement before. */
function lacksPosition(statement: AnyNode): boolean {
  if (statement.type === 'VariableDeclaration' || statement.type === 'ForOfStatement') return true;
  return statement.type === 'ReturnStatement';
}

/** Makes sure that whatever a statement throws has that statement's line. */
export function markLines(tree: Tree, edits: Edits): void {
  const lineOf = lineCounter(tree.code);
  for (const node of tree.nodes) {
    if (node.type === 'ThrowStatement')
      edits.wrap(node.argument, ` ${helper('throwing')}(${lineOf(node.start)}, (`, '))');
    const { type } = tree.parentOf(node);
    if (lacksPosition(node) && (type === 'Program' || type === 'BlockStatement' || type === 'SwitchCase'))
      edits.wrap(node, '0;', '');
  }
}
