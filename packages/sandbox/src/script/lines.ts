import { type Edits, helper } from './edits.ts';
import { lineCounter, type Tree } from './tree.ts';

/** QuickJS notes no position at the start of these, and would blame the statement before. */
const UNMARKED = new Set(['VariableDeclaration', 'ForOfStatement', 'ReturnStatement']);
const STATEMENT_LISTS = new Set(['Program', 'BlockStatement', 'SwitchCase']);

/** Makes sure that whatever a statement throws has that statement's line. */
export function markLines(tree: Tree, edits: Edits): void {
  const lineOf = lineCounter(tree.code);
  for (const node of tree.nodes) {
    if (node.type === 'ThrowStatement') {
      const isNew = node.argument.type === 'NewExpression';
      edits.wrap(node.argument, ` ${helper('throwing')}(${lineOf(node.start)}, ${isNew}, (`, '))');
    }
    if (UNMARKED.has(node.type) && STATEMENT_LISTS.has(tree.parentOf(node).type)) edits.wrap(node, '0;', '');
  }
}
