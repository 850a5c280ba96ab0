// Shows the VM each promise that the script may never await, so that its rejection is not lost. Engines have no common
// hook for that. Only the making of a promise costs anything: the code around it is left as it is.
import type { AnyNode } from 'acorn';
import { RUNTIME } from '../../wire/script.ts';
import { helper } from '../edits.ts';
import type { Entry } from '../entry/entry.ts';
import type { Script } from '../script.ts';
import { type FunctionNode, isFunction, methodName, propertyName, receiverOf } from '../tree.ts';
import { isChaining } from './dialect.ts';
import type { PromiseSources } from './promise-sources.ts';

const COMBINING = /^(all|allSettled|race|any)$/;

/** Tells which promises are sure to be waited for. */
class Awaited {
  readonly #script: Script;
  readonly #entry: Entry;
  readonly #repaired: ReadonlySet<AnyNode>;
  readonly #functions = new Map<FunctionNode, boolean>();

  constructor(script: Script, entry: Entry, repaired: ReadonlySet<AnyNode>) {
    this.#script = script;
    this.#entry = entry;
    this.#repaired = repaired;
  }

  has(node: AnyNode): boolean {
    const { tree } = this.#script;
    const parent = tree.parentOf(node);
    if (parent.type === 'AwaitExpression' || this.#entry.results.has(node) || this.#repaired.has(node)) return true;
    if (parent.type === 'ReturnStatement' || (parent.type === 'ArrowFunctionExpression' && parent.body === node)) {
      const fn = tree.functionOf(node);
      return !fn || fn.async || this.hasEveryCallOf(fn);
    }
    if (parent.type === 'ArrayExpression') return this.#isCombined(parent);
    if (parent.type === 'ConditionalExpression') return parent.test !== node && this.has(parent);
    const call = tree.callOf(parent);
    return !!call && isChaining(call);
  }

  hasEveryCallOf(fn: FunctionNode): boolean {
    if (!this.#functions.has(fn)) {
      // Stands in while a recursive function is looked at.
      this.#functions.set(fn, false);
      this.#functions.set(fn, fn === this.#entry.called || this.#usesOf(fn).every((use) => this.#isAwaitedUse(use)));
    }
    return this.#functions.get(fn) as boolean;
  }

  #usesOf(fn: FunctionNode): AnyNode[] {
    const { tree, variables } = this.#script;
    const parent = tree.parentOf(fn);
    const referencesTo = (id: AnyNode | null | undefined): AnyNode[] => (id && variables.of(id)?.references) || [];
    if (fn.type === 'FunctionDeclaration') return referencesTo(fn.id);
    const isNamed = parent.type === 'VariableDeclarator' && parent.id.type === 'Identifier';
    return [...referencesTo(fn.id), ...(isNamed ? referencesTo(parent.id) : [fn])];
  }

  #isAwaitedUse(use: AnyNode): boolean {
    const call = this.#script.tree.parentOf(use);
    if (call.type !== 'CallExpression') return false;
    if (call.callee === use) return this.has(call);
    return isChaining(call) || (/^(map|from)$/.test(methodName(call) ?? '') && this.#isCombined(call));
  }

  #isCombined(promises: AnyNode): boolean {
    const call = this.#script.tree.parentOf(promises);
    return this.#script.variables.globalName(receiverOf(call)) === 'Promise' && COMBINING.test(methodName(call) ?? '');
  }
}

function isMethod({ tree }: Script, fn: FunctionNode): boolean {
  const parent = tree.parentOf(fn);
  return (parent.type === 'Property' && parent.method) || parent.type === 'MethodDefinition';
}

/** The name that a function without one takes from where it stands, which it would lose inside our call. */
function impliedName({ tree }: Script, fn: FunctionNode): string | undefined {
  const parent = tree.parentOf(fn);
  const target = parent.type === 'VariableDeclarator' ? parent.id : 'left' in parent ? parent.left : parent;
  return (
    fn.id?.name ?? (target.type === 'Identifier' ? target.name : 'key' in target ? propertyName(target) : undefined)
  );
}

/** Puts a stand-in in the place of an async function, which shows the VM the promise of each call. */
function trackCalls(script: Script, fn: FunctionNode): void {
  const { tree, edits } = script;
  const line = tree.lineAt(fn.start);
  if (fn.type !== 'FunctionDeclaration') {
    const name = impliedName(script, fn);
    const parent = tree.parentOf(fn);
    // A computed key is known only when it has run, just before the function is made.
    const isComputed = name === undefined && parent.type === 'Property' && parent.value === fn;
    if (isComputed) edits.replace(parent.start, parent.start + '['.length, `[${RUNTIME}.key = `);
    const nameSource = isComputed ? `${RUNTIME}.key` : JSON.stringify(name ?? '');
    edits.wrap(fn, ` ${helper('trackCalls')}(`, `, ${line}, ${nameSource})`);
    return;
  }
  const block = tree.closest(fn, ({ type }) => !type.startsWith('Export'));
  if (!fn.id || (block?.type !== 'Program' && block?.type !== 'BlockStatement')) return;
  edits.prepend(block, `${fn.id.name} = ${helper('trackCalls')}(${fn.id.name}, ${line}, '${fn.id.name}')`);
}

/** True when the script does nothing with the value of `node`. */
function isDiscarded(script: Script, node: AnyNode): boolean {
  const parent = script.tree.parentOf(node);
  if (parent.type === 'ExpressionStatement' || (parent.type === 'UnaryExpression' && parent.operator === 'void'))
    return true;
  if (parent.type === 'LogicalExpression' && parent.left === node) return false;
  if (/^(Logical|Conditional|Sequence|Chain)Expression$/.test(parent.type)) return isDiscarded(script, parent);
  // What a callback returns is most often dropped, as by `forEach` or a timer, but `map` keeps it.
  const fn = parent.type === 'ReturnStatement' ? script.tree.functionOf(parent) : parent;
  return isFunction(fn) && !/^(map|flatMap|from)$/.test(methodName(script.tree.parentOf(fn)) ?? '');
}

/** Gives true if the script has any such promise. */
export function trackLoosePromises(
  script: Script,
  entry: Entry,
  promises: PromiseSources,
  repaired: ReadonlySet<AnyNode>,
): boolean {
  const { tree, variables, edits } = script;
  const awaited = new Awaited(script, entry, repaired);
  const asyncFunctions = tree.nodes.filter((node): node is FunctionNode => promises.isAsync(node));
  // A method cannot be replaced where it is written, so its calls are found by its name.
  const asyncMethods = new Set(
    asyncFunctions.filter((fn) => isMethod(script, fn)).map((fn) => propertyName(tree.parentOf(fn))),
  );
  asyncMethods.delete(undefined);
  let found = repaired.size > 0;
  for (const node of tree.nodes) {
    const makesPromise =
      node.type === 'ImportExpression' ||
      isChaining(node) ||
      asyncMethods.has(methodName(node)) ||
      promises.isPromise(node) ||
      (methodName(node) === 'fromAsync' && variables.globalName(receiverOf(node)) === 'Array');
    if (!makesPromise || awaited.has(node)) continue;
    found = true;
    // Brackets in the middle of `a?.b().c` would end its short circuit.
    const { type } = tree.parentOf(node);
    if (type !== 'MemberExpression' && !tree.callOf(node))
      edits.passThrough('track', node, tree.lineAt(node.start), !isDiscarded(script, node));
  }
  for (const fn of asyncFunctions) {
    if (isMethod(script, fn) || awaited.hasEveryCallOf(fn)) continue;
    found = true;
    trackCalls(script, fn);
  }
  return found;
}
