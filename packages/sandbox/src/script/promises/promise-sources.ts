import type { AnyNode } from 'acorn';
import type { Script } from '../script.ts';
import type { ToolUses } from '../tools/tool-uses.ts';
import { contains, type FunctionNode, isFunction, isPlainAsync, methodName, receiverOf } from '../tree.ts';
import { isChaining } from './dialect.ts';

const PROMISE_STATICS = /^(all|allSettled|any|race|reject|resolve|try)$/;

/** Tells which expressions are sure to give a promise. */
export class PromiseSources {
  readonly #script: Script;
  readonly #tools: ToolUses | undefined;
  readonly #madeSync: ReadonlySet<AnyNode>;
  readonly #functions = new Map<FunctionNode, boolean>();

  /** Without `tools`, tool calls give no promises. */
  constructor(script: Script, tools: ToolUses | undefined, madeSync: ReadonlySet<AnyNode>) {
    this.#script = script;
    this.#tools = tools;
    this.#madeSync = madeSync;
  }

  isAsync(node: AnyNode | undefined): boolean {
    return isPlainAsync(node) && !this.#madeSync.has(node as AnyNode);
  }

  /** True where an `await` may stand. */
  canAwaitAt(node: AnyNode): boolean {
    const owner = this.#script.tree.closest(node, (each) => isFunction(each) || each.type === 'ClassBody');
    return !owner || (isFunction(owner) && owner.async && !this.#madeSync.has(owner) && contains(owner.body, node));
  }

  isToolCall(node: AnyNode): boolean {
    return this.#tools?.isToolCall(node) === true;
  }

  isSavedScriptCall(node: AnyNode): boolean {
    return this.#script.variables.globalName(receiverOf(node)) === 'scripts' && !this.isToolCall(node);
  }

  isPromise(node: AnyNode | null | undefined): boolean {
    const { variables } = this.#script;
    if (node?.type === 'NewExpression') return variables.globalName(node.callee) === 'Promise';
    if (node?.type !== 'CallExpression' || node.optional) return false;
    const receiver = receiverOf(node);
    if (variables.globalName(receiver) === 'Promise') return PROMISE_STATICS.test(methodName(node) ?? '');
    if (this.isToolCall(node) || this.isSavedScriptCall(node)) return true;
    return isChaining(node) ? this.isPromise(receiver) : this.returnsPromise(node.callee);
  }

  /** True for a function, or the name of one, whose every call gives a promise. */
  returnsPromise(node: AnyNode): boolean {
    if (this.#tools?.isTool(node)) return true;
    const fn = this.#script.variables.functionNamedBy(node);
    if (!fn || fn.generator) return false;
    if (!this.#functions.has(fn)) {
      // Stands in while a recursive function is looked at.
      this.#functions.set(fn, false);
      this.#functions.set(fn, this.isAsync(fn) || this.#returnsOnlyPromises(fn));
    }
    return this.#functions.get(fn) as boolean;
  }

  /** The same for a predicate, which may test something else first: `(n) => n > 0 && tools.check(n)`. */
  answersWithPromise(predicate: AnyNode): boolean {
    let answer: AnyNode | undefined = isFunction(predicate) ? predicate.body : undefined;
    while (answer?.type === 'LogicalExpression') answer = answer.right;
    return this.returnsPromise(predicate) || this.isPromise(answer);
  }

  #returnsOnlyPromises(fn: FunctionNode): boolean {
    const { tree } = this.#script;
    if (fn.body.type !== 'BlockStatement') return this.isPromise(fn.body);
    const last = fn.body.body.at(-1);
    if (last?.type !== 'ReturnStatement' || !this.isPromise(last.argument)) return false;
    return tree
      .within(fn.body)
      .every(
        (node) => node.type !== 'ReturnStatement' || tree.functionOf(node) !== fn || this.isPromise(node.argument),
      );
  }
}
