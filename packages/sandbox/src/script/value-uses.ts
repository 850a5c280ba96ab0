// Guards the places where JavaScript would take a promise for a value without touching a property:
// conditions, comparisons, spreads and a few built-ins. The VM's promises guard the rest themselves.
import type { AnyNode, CallExpression } from 'acorn';
import type { Edits } from './edits.ts';
import { isFunction, methodName, receiverName, type Tree } from './tree.ts';

const MAY_BE_PROMISE =
  /^(Identifier|(Member|Call|Chain|Conditional|Logical|Assignment|Sequence|TaggedTemplate)Expression)$/;
const EQUALITY = /^[!=]==?$/;
const PREDICATE_METHODS = /^(filter|find|findIndex|findLast|findLastIndex|some|every)$/;
const ITEM_METHODS = /^(includes|indexOf|lastIndexOf|flat)$/;
const LOOK_UP_METHODS = /^(includes|indexOf|lastIndexOf|has|get)$/;
const INSPECTORS =
  /^(Boolean|structuredClone|Array\.isArray|Number\.is\w+|Reflect\.(ownKeys|has)|Object\.(keys|values|entries|assign|is|hasOwn|getOwnProperty\w+|prototype\.\w+\.call))$/;

class ValueUses {
  readonly #tree: Tree;
  readonly #edits: Edits;
  /** For each expression that is assigned, stored under or awaited: where that last happens. */
  readonly #lastManaged = new Map<string, number>();
  readonly #initializers = new Map<string, AnyNode>();

  constructor(tree: Tree, edits: Edits) {
    this.#tree = tree;
    this.#edits = edits;
    for (const node of tree.nodes) {
      if (node.type === 'AssignmentExpression') this.#lastManaged.set(this.#slotOf(node.left), node.end);
      else if (node.type === 'AwaitExpression') this.#lastManaged.set(this.#slotOf(node.argument), node.end);
      else if (methodName(node) === 'set') this.#lastManaged.set(this.#slotOf(node), node.end);
      else if (node.type === 'VariableDeclarator' && node.init) this.#initializers.set(tree.textOf(node.id), node.init);
    }
  }

  /** `cache.get(key)` and `cache.set(key, …)` are one slot. A call's result is none. */
  #slotOf(node: AnyNode): string {
    if (node.type === 'ChainExpression') return this.#slotOf(node.expression);
    if (node.type === 'Identifier' || node.type === 'MemberExpression') return this.#tree.textOf(node);
    const isAccess = node.type === 'CallExpression' && /^[gs]et$/.test(methodName(node) ?? '');
    return isAccess ? this.#tree.textOf(node.callee).slice(0, -'get'.length) : '';
  }

  /** `if (!cache[id]) cache[id] = tools.get(…)` asks whether there is a promise, not what it holds. */
  #asksForPresence(node: AnyNode): boolean {
    const initializer = node.type === 'Identifier' ? this.#initializers.get(node.name) : undefined;
    return [node, initializer].some((each) => {
      const slot = each ? this.#slotOf(each) : '';
      return slot !== '' && (this.#lastManaged.get(slot) ?? 0) > node.end;
    });
  }

  #value(node: AnyNode | null | undefined): void {
    if (node && MAY_BE_PROMISE.test(node.type)) this.#edits.passThrough('unwrap', node);
  }

  #maybeValue(node: AnyNode | undefined): void {
    if (node?.type === 'CallExpression' && this.#slotOf(node) === '') this.#value(node);
    else if (node && MAY_BE_PROMISE.test(node.type)) this.#edits.passThrough('suspect', node);
  }

  #condition(node: AnyNode | null | undefined): void {
    // The left side is guarded as every such left side is.
    if (node?.type === 'LogicalExpression') this.#condition(node.right);
    else if (node && this.#asksForPresence(node)) this.#maybeValue(node);
    else this.#value(node);
  }

  #equality(left: AnyNode, right: AnyNode): void {
    const isConstant = (node: AnyNode): boolean =>
      !MAY_BE_PROMISE.test(node.type) || this.#tree.textOf(node) === 'undefined';
    if (isConstant(left) || isConstant(right)) this.#condition(isConstant(left) ? right : left);
    // A pool of promises compares them with each other.
    else for (const side of [left, right]) this.#maybeValue(side);
  }

  #typeOf(node: AnyNode, operand: AnyNode): void {
    // `typeof` alone may name a variable that does not exist.
    if (operand.type === 'Identifier')
      this.#edits.wrap(node, ` (typeof ${operand.name} === 'undefined' ? 'undefined' : `, ')');
    this.#value(operand);
  }

  #call(call: CallExpression): void {
    const { callee, arguments: args } = call;
    const [first] = args;
    const method = methodName(call) ?? '';
    if (callee.end - callee.start < 50 && INSPECTORS.test(this.#tree.textOf(callee)))
      for (const arg of args) this.#value(arg);
    if (callee.type !== 'MemberExpression') return;
    const isChained = this.#tree.textOf(callee).includes('?.');
    if (ITEM_METHODS.test(method) && !isChained && callee.object.type !== 'Super')
      this.#edits.passThrough('suspectItems', callee.object);
    if (!first || first.type === 'SpreadElement') return;
    if (LOOK_UP_METHODS.test(method)) this.#maybeValue(first);
    if (!isFunction(first) && first.type !== 'Identifier') return;
    if (method === 'flatMap' && receiverName(this.#tree.parentOf(call)) !== 'Promise')
      this.#edits.passThrough('suspectResults', first);
    if (!PREDICATE_METHODS.test(method)) return;
    const keepsPresent = /^(Boolean|\(?(\w+)\)?\s*=>\s*\2)$/.test(this.#tree.textOf(first));
    this.#edits.passThrough(keepsPresent ? 'suspectArguments' : 'unwrapResults', first);
  }

  guard(node: AnyNode): void {
    switch (node.type) {
      case 'IfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ConditionalExpression':
        return this.#condition(node.test);
      case 'LogicalExpression':
        return this.#condition(node.left);
      case 'SwitchStatement':
        return this.#value(node.discriminant);
      case 'SwitchCase':
        return this.#value(node.test);
      case 'ForInStatement':
        return this.#value(node.right);
      case 'UnaryExpression':
        if (node.operator === 'typeof') return this.#typeOf(node, node.argument);
        if (node.operator === 'delete' && node.argument.type === 'MemberExpression')
          return this.#value(node.argument.object);
        return node.operator === '!' ? this.#condition(node.argument) : undefined;
      case 'BinaryExpression':
        if (EQUALITY.test(node.operator)) return this.#equality(node.left, node.right);
        if (node.operator === 'in')
          return this.#tree.textOf(node.left).includes('then') ? undefined : this.#value(node.right);
        return node.operator === 'instanceof' && this.#tree.textOf(node.right) !== 'Promise'
          ? this.#value(node.left)
          : undefined;
      case 'ChainExpression':
        // `promise?.x` never short-circuits, whatever the promise holds.
        return this.#optionalBase(node.expression);
      case 'SpreadElement':
        return this.#tree.parentOf(node).type === 'ObjectExpression' ? this.#value(node.argument) : undefined;
      case 'VariableDeclarator':
        return node.id.type === 'ObjectPattern' ? this.#value(node.init) : undefined;
      case 'NewExpression':
        return this.#tree.textOf(node.callee) === 'Set' &&
          node.arguments[0] &&
          node.arguments[0].type !== 'SpreadElement'
          ? this.#edits.passThrough('suspectItems', node.arguments[0])
          : undefined;
      case 'CallExpression':
        return this.#call(node);
    }
  }

  /** Guards what stands before the first `?.`. */
  #optionalBase(chain: AnyNode): void {
    let base: AnyNode | undefined;
    for (let link = chain; link.type === 'MemberExpression' || link.type === 'CallExpression'; ) {
      const inner: AnyNode = link.type === 'MemberExpression' ? link.object : link.callee;
      const isPlainMember =
        link.type === 'MemberExpression' && !/^(then|catch|finally)$/.test(this.#tree.textOf(link.property));
      if (link.optional) base = isPlainMember ? inner : undefined;
      link = inner;
    }
    this.#value(base);
  }
}

export function guardValueUses(tree: Tree, edits: Edits): void {
  const uses = new ValueUses(tree, edits);
  for (const node of tree.nodes) uses.guard(node);
}
