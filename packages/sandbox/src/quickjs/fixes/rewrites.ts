// Edits to a script that work round QuickJS's own wrong answers. The helpers that they call are in helpers.ts.
import type { Rewrite, Script } from '../../script/script.ts';
import { propertyName, withLabels } from '../../script/tree.ts';
import { RunFailure } from '../../wire/protocol.ts';
import { RUNTIME } from '../../wire/script.ts';
import { markLines } from './lines.ts';
import { detachLoopClosures } from './loop-closures.ts';

/** QuickJS leaves `for await` without waiting for the generator's `finally`, and also closes an iterator that is done. */
function awaitClosing({ tree, edits }: Script): void {
  for (const node of tree.nodes) {
    if (node.type !== 'ForOfStatement' || !node.await) continue;
    const loop = `__loop${node.start}`;
    // After a throw, a failure to close is ignored.
    const onThrow = `catch (__error) { if (${loop}.closing) try { await ${loop}.closing } catch {} finally { ${loop}.closing = 0 } throw __error }`;
    const onExit = `finally { if (${loop}.closing) await ${loop}.closing }`;
    edits.wrap(withLabels(tree, node), `{ const ${loop} = {}; try { `, ` } ${onThrow} ${onExit} }`);
    edits.wrap(node.right, ` ${RUNTIME}.noteClosing(${loop}, `, ')');
    edits.wrap(node.body, `{ ${loop}.isInBody = true; `, ' }');
  }
}

/** `{ ...'ab' }` is empty in QuickJS. */
function spreadStrings({ tree, variables, edits }: Script): void {
  for (const node of tree.nodes) {
    if (node.type !== 'SpreadElement' || tree.parentOf(node).type !== 'ObjectExpression') continue;
    const isObject = variables.valueOf(node.argument)?.type === 'ObjectExpression';
    if (!isObject) edits.wrap(node.argument, `${RUNTIME}.toObject((`, '))');
  }
}

/** See math.ts. */
function raiseAsNode({ tree, edits }: Script): void {
  for (const node of tree.nodes) {
    if (node.type !== 'BinaryExpression' || node.operator !== '**' || tree.textOf(node.right) === '2') continue;
    const operator = edits.find('**', node.left.end, node.right.start);
    edits.wrap(node, ` ${RUNTIME}.power(`, ')');
    edits.replace(operator, operator + '**'.length, ',');
  }
}

/** `RegExp.$1` and its like slow every match down, so only a script that may read them gets them. */
function rememberMatches({ tree, variables, edits }: Script): void {
  const isRead = variables.mentionsOfGlobal('RegExp').some((mention) => {
    const parent = tree.parentOf(mention);
    return parent.type === 'MemberExpression' && !/^(escape|prototype)$/.test(propertyName(parent) ?? '');
  });
  if (isRead) edits.prepend(tree.program, `${RUNTIME}.rememberMatches()`);
}

/** A script may return, or test, the message of an error that it catches. */
function translateCaughtErrors({ tree, edits }: Script): void {
  for (const node of tree.nodes) {
    if (node.type !== 'CatchClause' || node.param?.type !== 'Identifier') continue;
    edits.prepend(node.body, `${RUNTIME}.wordAsNode(${node.param.name})`);
  }
}

/** It may also read the stack of an error that it has made, and never thrown. */
function completeStacks({ tree, edits }: Script): void {
  const errors = tree.nodes.filter(
    (node) => node.type === 'NewExpression' && tree.textOf(node.callee).endsWith('Error'),
  );
  if (errors.length === 0 || !tree.nodes.some((node) => propertyName(node) === 'stack')) return;
  for (const error of errors) edits.wrap(error, ` ${RUNTIME}.withFullStack(`, ')');
}

/** QuickJS would only say that it expects a semicolon. */
function refuseUsing({ tree }: Script): void {
  const using = tree.nodes.find((node) => node.type === 'VariableDeclaration' && node.kind.endsWith('using'));
  const message = 'SyntaxError: This engine has no `using`. Write `const`, and clean up in `try { … } finally { … }`.';
  if (using) throw new RunFailure('syntax', message, tree.lineAt(using.start));
}

export const REWRITES: readonly Rewrite[] = [
  refuseUsing,
  markLines,
  detachLoopClosures,
  awaitClosing,
  spreadStrings,
  raiseAsNode,
  rememberMatches,
  translateCaughtErrors,
  completeStacks,
];
