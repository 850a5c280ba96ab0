// Finds the promises that a script may leave lying around. Most scripts have none, and run unchanged.
import type { AnyNode } from 'acorn';
import type { Entry } from './entry.ts';
import { type FunctionNode, isFunction, methodName, propertyName, receiverName, type Tree } from './tree.ts';

const CHAINING = new Set<string | undefined>(['then', 'catch', 'finally']);
const COMBINING = new Set<string | undefined>(['all', 'allSettled', 'race', 'any']);

/** True for `x.then`, `x.catch` and `x.finally`. */
export function isChaining(node: AnyNode): boolean {
  return CHAINING.has(propertyName(node));
}

/** Without any of these, a script gets its tool results directly. */
export function usesPromises({ nodes, words }: Tree): boolean {
  if (words.has('Promise')) return true;
  return nodes.some((node) => node.type === 'AwaitExpression' || ('await' in node && node.await) || isChaining(node));
}

/** Tool calls are left out: the VM watches those itself. */
export function makesPromise(node: AnyNode): boolean {
  if (node.type === 'NewExpression') return node.callee.type === 'Identifier' && node.callee.name === 'Promise';
  return (
    node.type === 'ImportExpression' ||
    receiverName(node) === 'Promise' ||
    CHAINING.has(methodName(node)) ||
    methodName(node) === 'fromAsync'
  );
}

export class PromiseFlow {
  readonly #tree: Tree;
  readonly #entry: Entry;
  readonly #awaitedFunctions = new Map<FunctionNode, boolean>();

  constructor(tree: Tree, entry: Entry) {
    this.#tree = tree;
    this.#entry = entry;
  }

  /** True when the promise that `node` gives is sure to be waited for, and is not looked at before. */
  isAwaited(node: AnyNode): boolean {
    const tree = this.#tree;
    const parent = tree.parentOf(node);
    if (parent.type === 'AwaitExpression' || this.#entry.results.has(node)) return true;
    if (parent.type === 'ReturnStatement' || (parent.type === 'ArrowFunctionExpression' && parent.body === node)) {
      const fn = tree.functionOf(node);
      return !fn || fn.async || this.isEveryCallAwaited(fn);
    }
    if (parent.type === 'ArrayExpression') return this.#isCombined(parent);
    if (parent.type === 'ConditionalExpression') return parent.test !== node && this.isAwaited(parent);
    return isChaining(parent) && tree.callOf(parent) !== undefined;
  }

  isEveryCallAwaited(fn: FunctionNode): boolean {
    const known = this.#awaitedFunctions.get(fn);
    if (known !== undefined) return known;
    // Stands in while a recursive function is looked at.
    this.#awaitedFunctions.set(fn, false);
    const awaited = this.#usesOf(fn)?.every((use) => this.#isAwaitedUse(use, fn)) ?? false;
    this.#awaitedFunctions.set(fn, awaited);
    return awaited;
  }

  #usesOf(fn: FunctionNode): AnyNode[] | undefined {
    const parent = this.#tree.parentOf(fn);
    const id = parent.type === 'VariableDeclarator' ? parent.id : fn.id;
    if (fn.type === 'FunctionExpression' && fn.id) return undefined;
    if (id?.type !== 'Identifier') return [fn];
    return this.#tree.variables.get(id.name)?.filter((mention) => mention !== id);
  }

  #isAwaitedUse(use: AnyNode, fn: FunctionNode): boolean {
    const parent = this.#tree.parentOf(use);
    if (this.#entry.wrappers.has(fn) && (this.#entry.results.has(use) || parent.type.startsWith('Export'))) return true;
    if (parent.type !== 'CallExpression') return false;
    if (parent.callee === use) return this.isAwaited(parent);
    const method = methodName(parent);
    return CHAINING.has(method) || ((method === 'map' || method === 'from') && this.#isCombined(parent));
  }

  #isCombined(promises: AnyNode): boolean {
    const call = this.#tree.parentOf(promises);
    return receiverName(call) === 'Promise' && COMBINING.has(methodName(call));
  }

  /** True when some promise could be mistaken for its value. */
  hasLoosePromises(namespaces: readonly string[]): boolean {
    return this.#tree.nodes.some((node) => {
      if (isFunction(node)) return node.async && (node.generator || !this.isEveryCallAwaited(node));
      return (makesPromise(node) || namespaces.includes(receiverName(node) ?? '')) && !this.isAwaited(node);
    });
  }
}
