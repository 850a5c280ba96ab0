// Guards the places where JavaScript would take a promise for a value without touching a property:
// conditions, comparisons, spreads and a few built-ins. The VM's promises guard the rest themselves.
import type { AnyNode, AssignmentExpression, BinaryExpression, CallExpression, UnaryExpression } from 'acorn';
import { type Edits, helper } from './edits.ts';
import { createPresenceTest, slotOf } from './presence.ts';
import { isChaining } from './promise-flow.ts';
import { isFunction, isSelfCall, methodName, receiverName, type Tree } from './tree.ts';

const MAY_BE_PROMISE =
  /^(Identifier|(Member|Call|Chain|Conditional|Logical|Assignment|Sequence|TaggedTemplate)Expression)$/;
const PREDICATE_METHODS = /^(filter|find|findIndex|findLast|findLastIndex|some|every)$/;
const ITEM_METHODS = /^(includes|indexOf|lastIndexOf|flat)$/;
const LOOK_UP_METHODS = /^(includes|indexOf|lastIndexOf|has|get)$/;
const LOGICAL_ASSIGNMENT = /^(\|\||&&|\?\?)=$/;
const INSPECTORS =
  /^(Boolean|structuredClone|Array\.isArray|Number\.is\w+|Reflect\.(ownKeys|has)|Object\.(keys|values|entries|assign|is|hasOwn|getOwnProperty\w+|prototype\.\w+\.call))$/;

/** What stands before the first `?.`, which would never short-circuit for a promise. */
function optionalBase(chain: AnyNode): AnyNode | undefined {
  let base: AnyNode | undefined;
  for (let link = chain; link.type === 'MemberExpression' || link.type === 'CallExpression'; ) {
    const inner: AnyNode = link.type === 'MemberExpression' ? link.object : link.callee;
    if (link.optional) base = link.type === 'MemberExpression' && !isChaining(link) ? inner : undefined;
    link = inner;
  }
  return base;
}

export function guardValueUses(tree: Tree, edits: Edits, namespaces: readonly string[]): void {
  const asksForPresence = createPresenceTest(tree, namespaces);

  function value(node: AnyNode | null | undefined): void {
    if (node && MAY_BE_PROMISE.test(node.type)) edits.passThrough('unwrap', node);
  }

  function valueOrPromise(node: AnyNode): void {
    if (slotOf(tree, node) === undefined) value(node);
    else edits.passThrough('suspect', node);
  }

  function condition(node: AnyNode | null | undefined): void {
    // The left side is guarded as every such left side is.
    if (node?.type === 'LogicalExpression') condition(node.right);
    else if (node && asksForPresence(node)) valueOrPromise(node);
    else value(node);
  }

  function unary(node: UnaryExpression): void {
    const { operator, argument } = node;
    const onlyStartsFunction = tree.parentOf(node).type === 'ExpressionStatement' && isSelfCall(argument);
    if (operator === '!' && !onlyStartsFunction) condition(argument);
    if (operator === 'delete' && argument.type === 'MemberExpression') value(argument.object);
    if (operator !== 'typeof') return;
    // `typeof` alone may name a variable that does not exist.
    if (argument.type === 'Identifier')
      edits.wrap(node, ` (typeof ${argument.name} === 'undefined' ? 'undefined' : `, ')');
    value(argument);
  }

  function binary({ operator, left, right }: BinaryExpression): void {
    if (operator === 'in' && !tree.textOf(left).includes('then')) value(right);
    if (operator === 'instanceof' && tree.textOf(right) !== 'Promise') value(left);
    if (!/^[!=]==?$/.test(operator)) return;
    const sides = [left, right].filter((side) => MAY_BE_PROMISE.test(side.type) && tree.textOf(side) !== 'undefined');
    // A pool of promises compares them with each other.
    sides.forEach(sides.length === 2 ? valueOrPromise : condition);
  }

  function assignment(node: AssignmentExpression): void {
    const { operator, left } = node;
    if (left.type !== 'Identifier' || !LOGICAL_ASSIGNMENT.test(operator)) return;
    const check = helper(asksForPresence(left) ? 'suspect' : 'unwrap');
    edits.wrap(node, `${left.name} = (${left.name} = ${check}(${left.name}), `, ')');
  }

  function call(node: CallExpression): void {
    const { callee, arguments: args } = node;
    const [first] = args;
    const method = methodName(node) ?? '';
    if (INSPECTORS.test(tree.textOf(callee))) args.forEach(value);
    if (callee.type !== 'MemberExpression' || callee.object.type === 'Super') return;
    if (ITEM_METHODS.test(method) && !tree.textOf(callee).includes('?.'))
      edits.passThrough('suspectItems', callee.object);
    if (first && LOOK_UP_METHODS.test(method)) valueOrPromise(first);
    if (
      first &&
      method === 'add' &&
      receiverName(node) &&
      !namespaces.includes(receiverName(node) as string) &&
      MAY_BE_PROMISE.test(first.type)
    )
      edits.passThrough('suspect', first);
    if (first && method === 'map' && INSPECTORS.test(tree.textOf(first))) edits.passThrough('suspectArguments', first);
    if (method === 'groupBy' && isFunction(args[1])) edits.passThrough('unwrapResults', args[1]);
    if (!first || !(isFunction(first) || first.type === 'Identifier')) return;
    if (method === 'flatMap' && receiverName(tree.parentOf(node)) !== 'Promise')
      edits.passThrough('suspectResults', first);
    if (!PREDICATE_METHODS.test(method)) return;
    const keepsPresent = /^(Boolean|\(?(\w+)\)?\s*=>\s*\2)$/.test(tree.textOf(first));
    edits.passThrough(keepsPresent ? 'suspectArguments' : 'unwrapResults', first);
  }

  for (const node of tree.nodes) {
    if (node.type === 'SwitchCase') value(node.test);
    else if ('test' in node) condition(node.test);
    else if (node.type === 'LogicalExpression') condition(node.left);
    else if (node.type === 'SwitchStatement') value(node.discriminant);
    else if (node.type === 'ForInStatement') value(node.right);
    else if (node.type === 'ChainExpression') value(optionalBase(node.expression));
    else if (node.type === 'SpreadElement' && tree.parentOf(node).type === 'ObjectExpression') value(node.argument);
    else if (node.type === 'VariableDeclarator' && node.id.type === 'ObjectPattern') value(node.init);
    else if (node.type === 'UnaryExpression') unary(node);
    else if (node.type === 'BinaryExpression') binary(node);
    else if (node.type === 'AssignmentExpression') assignment(node);
    else if (node.type === 'CallExpression') call(node);
    else if (node.type === 'NewExpression' && tree.textOf(node.callee) === 'Set') {
      const [items] = node.arguments;
      if (items && items.type !== 'SpreadElement') edits.passThrough('suspectItems', items);
    }
  }
}
