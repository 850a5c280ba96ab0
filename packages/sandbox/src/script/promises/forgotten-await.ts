// Adds an `await` where the syntax proves that it is missing: an expression is sure to give a promise, and the script
// uses that only in ways that make no sense for one. guest/promises handles what only the run can prove.
import type { AnyNode, BinaryExpression, CallExpression, Identifier, LogicalExpression, MemberExpression } from 'acorn';
import { RunFailure } from '../../wire/protocol.ts';
import { helper } from '../edits.ts';
import type { Entry } from '../entry/entry.ts';
import type { Script } from '../script.ts';
import type { ToolUses } from '../tools/tool-uses.ts';
import { contains, isWritten, methodName, propertyName, receiverOf } from '../tree.ts';
import type { Variable } from '../variables.ts';
import { passReceiverThrough } from './async-loops.ts';
import type { PromiseSources } from './promise-sources.ts';

/**
 * `value`: this use makes no sense for a promise. `promise`: it may need one. `either`: it shows nothing.
 * `test`: it asks whether something is there, which a promise always is.
 */
type Use = 'value' | 'promise' | 'either' | 'test';

const ALWAYS_TRUE =
  'The script tests this promise and never awaits it, so the test always has the same answer. Add `await` before the call, or remove the test.';
const PROMISE_MEMBERS = /^(then|catch|finally|constructor|__proto__)$/;
const TAKES_VALUES =
  /^(Number|parseInt|parseFloat|structuredClone|Array\.(isArray|from)|Math\.\w+|Number\.is\w+|Object\.(keys|values|entries|fromEntries))$/;
const PREDICATE_METHODS = /^(filter|find|findIndex|findLast|findLastIndex|some|every)$/;

export interface Knowledge {
  promises: PromiseSources;
  tools: ToolUses;
  promiseKeys: ReadonlySet<string>;
  /** The script has an `await` or the like somewhere. */
  waits: boolean;
}

class Uses {
  readonly #script: Script;
  readonly #entry: Entry;
  readonly #known: Knowledge;
  readonly #variables = new Map<Variable, Use>();

  constructor(script: Script, entry: Entry, known: Knowledge) {
    this.#script = script;
    this.#entry = entry;
    this.#known = known;
  }

  /** What the script does with the promise that `node` gives. */
  of(node: AnyNode): Use {
    const { tree } = this.#script;
    const parent = tree.parentOf(node);
    if (this.#entry.results.has(node)) return 'promise';
    if ('test' in parent && parent.test === node) return 'test';
    switch (parent.type) {
      case 'ExpressionStatement':
      case 'ForInStatement':
        return 'either';
      case 'SwitchStatement':
      case 'ForOfStatement':
      case 'SpreadElement':
        return 'value';
      case 'TemplateLiteral':
        return tree.parentOf(parent).type === 'TaggedTemplateExpression' ? 'promise' : 'value';
      case 'UnaryExpression': {
        // The `!` of `!async function () {}()` tests nothing.
        const isDiscarded = tree.parentOf(parent).type === 'ExpressionStatement' && !this.#entry.results.has(parent);
        if (isDiscarded || /^(typeof|void)$/.test(parent.operator)) return 'either';
        return parent.operator === '!' ? 'test' : 'value';
      }
      case 'ConditionalExpression':
      case 'ChainExpression':
        return this.#flowsTo(parent);
      case 'LogicalExpression':
        return parent.right === node ? this.#flowsTo(parent) : this.#asLeftSide(parent);
      case 'BinaryExpression':
        return this.#asOperand(node, parent);
      case 'MemberExpression':
        return parent.object === node ? this.#asObject(parent) : 'value';
      case 'CallExpression':
        return parent.callee === node ? 'promise' : this.#asArgument(parent);
      case 'Property':
      case 'ArrayExpression':
        return this.#asPart(parent);
      case 'VariableDeclarator':
        return this.#assignedTo(parent.id);
      case 'AssignmentExpression':
        if (/^[-+*/%]=$/.test(parent.operator)) return 'value';
        if (parent.operator !== '=') return 'promise';
        return tree.parentOf(parent).type === 'ExpressionStatement' ? this.#assignedTo(parent.left) : 'promise';
      default:
        return 'promise';
    }
  }

  /** In `a ? load() : null` the whole is no sure promise, so a variable that gets it may rightly be tested. */
  #flowsTo(whole: AnyNode): Use {
    const parent = this.#script.tree.parentOf(whole);
    return parent.type === 'VariableDeclarator' || parent.type === 'AssignmentExpression' ? 'promise' : this.of(whole);
  }

  #asLeftSide(whole: LogicalExpression): Use {
    const outer = this.#script.tree.parentOf(whole);
    const isAwaited = outer.type === 'AwaitExpression';
    if (whole.operator === '&&') {
      // `save(a) && save(b)` starts both.
      const startsBoth =
        this.#known.promises.isPromise(whole.right) && (isAwaited || outer.type === 'ExpressionStatement');
      return startsBoth ? 'promise' : 'test';
    }
    // `pending || load()` may hand the promise on. After a call itself, the right side would be dead code.
    const handsOn = isAwaited || whole.left.type === 'Identifier' || PROMISE_MEMBERS.test(propertyName(outer) ?? '');
    const use = this.of(whole);
    return use === 'value' || (handsOn && use === 'promise') ? use : 'test';
  }

  #asOperand(node: AnyNode, { operator, left, right }: BinaryExpression): Use {
    const other = node === left ? right : left;
    if (operator === 'instanceof') return 'promise';
    if (operator === 'in')
      return left.type === 'Literal' && !this.#isPromiseKey(String(left.value)) ? 'value' : 'promise';
    if (!/^[!=]==?$/.test(operator)) return 'value';
    if (/^(null|undefined)$/.test(this.#script.tree.textOf(other))) return 'test';
    // A new promise equals nothing, but one in a variable may be compared with the others in a pool.
    // `Promise.resolve(x) === x` asks whether `x` is one.
    const isNew = node.type === 'CallExpression' && methodName(node) !== 'resolve';
    return other.type === 'Literal' || isNew ? 'value' : 'promise';
  }

  #asObject(member: MemberExpression): Use {
    const parent = this.#script.tree.parentOf(member);
    const key = member.computed && member.property.type !== 'Literal' ? undefined : propertyName(member);
    if (key !== undefined && PROMISE_MEMBERS.test(key)) return 'promise';
    if (parent.type === 'AssignmentExpression' && parent.left === member) return 'either';
    if (key === undefined) return 'promise';
    return this.#known.promiseKeys.has(key) ? 'either' : 'value';
  }

  #asArgument(call: CallExpression): Use {
    const { tree, variables } = this.#script;
    if (this.#known.tools.isToolCall(call)) return 'value';
    const global = variables.globalName(receiverOf(call) ?? call.callee);
    if (global === 'Boolean') return 'test';
    if (global === 'console' || global === 'text' || global === 'JSON' || global === 'String') return 'value';
    return global && TAKES_VALUES.test(tree.textOf(call.callee)) ? 'value' : 'promise';
  }

  /** An item or field of a literal. Only data can leave the script, so there it is no promise that is wanted. */
  #asPart(part: AnyNode): Use {
    const { tree } = this.#script;
    const literal = part.type === 'Property' ? tree.parentOf(part) : part;
    const parent = tree.parentOf(literal);
    if (this.#entry.results.has(literal) || (parent.type === 'ReturnStatement' && !tree.functionOf(parent)))
      return 'either';
    if (parent.type === 'Property' || parent.type === 'ArrayExpression') return this.#asPart(parent);
    return parent.type === 'CallExpression' && this.#known.tools.isToolCall(parent) ? 'value' : 'promise';
  }

  #assignedTo(target: AnyNode): Use {
    if (target.type === 'ArrayPattern') return 'value';
    if (target.type === 'ObjectPattern') {
      return target.properties.some((each) => this.#isPromiseKey(propertyName(each) ?? '')) ? 'promise' : 'value';
    }
    const variable = this.#script.variables.of(target);
    if (!variable) return 'promise';
    if (!this.#variables.has(variable)) {
      // Stands in while variables that are assigned to each other are looked at.
      this.#variables.set(variable, 'promise');
      this.#variables.set(variable, this.#ofVariable(variable));
    }
    return this.#variables.get(variable) as Use;
  }

  /** One that may also hold something else, such as `let pending = null`, is rightly tested. */
  #ofVariable({ declarations, references }: Variable): Use {
    const { tree } = this.#script;
    const { promises } = this.#known;
    const isWrite = (mention: AnyNode): boolean =>
      declarations.includes(mention as Identifier) || isWritten(tree, mention);
    const useAt = (mention: AnyNode): Use => {
      if (!isWrite(mention)) return this.of(mention);
      const parent = tree.parentOf(mention);
      if (parent.type === 'VariableDeclarator') {
        return (parent.init ? promises.isPromise(parent.init) : this.#isAssignedFirst(references))
          ? 'either'
          : 'promise';
      }
      if (parent.type !== 'AssignmentExpression') return 'promise';
      if (parent.operator === '=') return promises.isPromise(parent.right) ? 'either' : 'promise';
      if (tree.parentOf(parent).type !== 'ExpressionStatement') return 'promise';
      return /^[|&?]{2}/.test(parent.operator) ? 'test' : 'value';
    };
    const uses = [...declarations, ...references].map(useAt);
    return (['promise', 'value', 'test'] as const).find((use) => uses.includes(use)) ?? 'either';
  }

  /** True when the first of a variable's references assigns to it, in a statement that comes before all the others. */
  #isAssignedFirst([first, ...others]: AnyNode[]): boolean {
    const { tree } = this.#script;
    const statement = first && isWritten(tree, first) ? tree.parentOf(tree.parentOf(first)) : undefined;
    const block = statement?.type === 'ExpressionStatement' ? tree.parentOf(statement) : undefined;
    return !!block && /^(Program|BlockStatement)$/.test(block.type) && others.every((each) => contains(block, each));
  }

  #isPromiseKey(key: string): boolean {
    return PROMISE_MEMBERS.test(key) || this.#known.promiseKeys.has(key);
  }
}

/** `items.filter(async …)` and its like, where a promise would always count as true. */
function checkPredicate(script: Script, { promises }: Knowledge, call: CallExpression): void {
  const [callback] = call.arguments;
  const isDiscarded = script.tree.parentOf(call).type === 'ExpressionStatement';
  if (!callback || isDiscarded || !PREDICATE_METHODS.test(methodName(call) ?? '')) return;
  if (promises.answersWithPromise(callback)) passReceiverThrough(script, call, 'predicateLoop');
}

/**
 * `if (tools.exists())` can only mean the result. But `job ? a : b` may ask whether a job was started, and
 * `tools.a() && tools.b()` may start both. An `await` could then lose a call or add one, and so could its absence.
 */
function refuseUnclearTest({ tree }: Script, promises: PromiseSources, promise: AnyNode): void {
  const parent = tree.parentOf(promise);
  const isKept = parent.type === 'VariableDeclarator' || parent.type === 'AssignmentExpression';
  const guardsCall = parent.type === 'LogicalExpression' && parent.left === promise && promises.isPromise(parent.right);
  if (isKept || guardsCall) throw new RunFailure('script', ALWAYS_TRUE, tree.lineAt(promise.start));
}

/** Gives the expressions that now give values. */
export function addForgottenAwaits(script: Script, entry: Entry, known: Knowledge): Set<AnyNode> {
  const { promises, waits } = known;
  const uses = new Uses(script, entry, known);
  const repaired = new Set<AnyNode>();
  for (const node of script.tree.nodes) {
    if (node.type === 'CallExpression') checkPredicate(script, known, node);
    if (!promises.isPromise(node)) continue;
    const canAwait = promises.canAwaitAt(node);
    // A script that never waits expects the result of a saved script as it does that of a tool.
    const use = !waits && canAwait && promises.isSavedScriptCall(node) ? 'value' : uses.of(node);
    if (use === 'test') refuseUnclearTest(script, promises, node);
    else if (use !== 'value') continue;
    // Where nothing can be awaited, `unwrap` blocks for a tool's result. A leading bracket would join two statements.
    script.edits.wrap(node, ` ${helper('unwrap')}(${canAwait ? 'await ' : ''}`, ')');
    repaired.add(node);
  }
  return repaired;
}
