import type { AnyNode, Expression } from 'acorn';
import { RunFailure } from '../wire/protocol.ts';
import type { Edits } from './edits.ts';
import { lineCounter, type Tree } from './tree.ts';

const DEFAULT_EXPORT = '__default';

export interface Exported {
  /** The variable that holds it. */
  name: string;
  value: AnyNode;
}

function commonJsExport(tree: Tree, statement: AnyNode): { target: AnyNode; value: Expression } | undefined {
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined;
  const { left, right } = statement.expression;
  return /^(module\.exports|exports)(\.(default|main))?$/.test(tree.textOf(left))
    ? { target: left, value: right }
    : undefined;
}

function exportDefault(edits: Edits, start: number, end: number, value: AnyNode): Exported {
  const id = value.type === 'FunctionDeclaration' || value.type === 'ClassDeclaration' ? value.id : undefined;
  edits.replace(start, end, id ? '' : `const ${DEFAULT_EXPORT} =`);
  // An anonymous declaration has become an expression, which does not end its statement.
  if (!id && value.type.endsWith('Declaration')) edits.wrap(value, '', ';');
  return { name: id?.name ?? DEFAULT_EXPORT, value };
}

/** Turns a module into a function body, and gives its default export. */
export function removeModuleSyntax(tree: Tree, edits: Edits, namespaces: readonly string[]): Exported | undefined {
  let exported: Exported | undefined;
  for (const statement of tree.program.body) {
    const { start, end } = statement;
    if (statement.type === 'ImportDeclaration' || ('source' in statement && statement.source)) {
      throw new RunFailure(
        'syntax',
        `A script cannot import modules. Remove the import: the tools are already there, as methods of \`${namespaces[0]}\`.`,
        lineCounter(tree.code)(start),
      );
    }
    if (statement.type === 'ExportDefaultDeclaration') {
      const keywordEnd = edits.find('default', start, statement.declaration.start) + 'default'.length;
      exported = exportDefault(edits, start, keywordEnd, statement.declaration);
    } else if (statement.type === 'ExportNamedDeclaration') {
      edits.replace(start, statement.declaration?.start ?? end, ';');
      const local = statement.specifiers.find((each) => tree.textOf(each.exported) === 'default')?.local;
      if (local) exported = { name: tree.textOf(local), value: local };
    } else {
      const assigned = commonJsExport(tree, statement);
      if (!assigned) continue;
      const { target, value } = assigned;
      const equalsEnd = edits.find('=', target.end, value.start) + 1;
      // `module.exports = { main }` lists functions; which to run is found as if it were not there.
      if (value.type === 'ObjectExpression' && tree.variables.has('main')) edits.replace(start, equalsEnd, 'void');
      else exported = exportDefault(edits, start, equalsEnd, value);
    }
  }
  return exported;
}

/** True for a mention of a name that only exports it. */
export function isExportMention(tree: Tree, mention: AnyNode): boolean {
  let statement = mention;
  while (tree.parentOf(statement) !== tree.program) statement = tree.parentOf(statement);
  const listed = statement.type === 'ExportNamedDeclaration' && !statement.declaration;
  return listed || (!tree.functionOf(mention) && commonJsExport(tree, statement) !== undefined);
}
