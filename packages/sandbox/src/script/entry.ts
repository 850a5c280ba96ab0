// Decides what a script's result is when it does not say so with `return`.
import type { AnyNode, ExpressionStatement } from 'acorn';
import { RunFailure } from '../wire/protocol.ts';
import { type Edits, helper } from './edits.ts';
import { isExportMention, removeModuleSyntax } from './modules.ts';
import { contains, type FunctionNode, isFunction, receiverName, type Tree } from './tree.ts';

const CONTEXT = `${helper('createContext')}()`;
const CONTEXT_NAME = /^(ctx|context|env|args|api|codemode|_)$/;

export interface Entry {
  /** The wrapper functions that get the context as their argument. */
  wrappers: Set<FunctionNode>;
  /** Expressions that have become the script's result. */
  results: Set<AnyNode>;
}

function topLevelFunctions({ program }: Tree): Map<string, FunctionNode> {
  const functions = new Map<string, FunctionNode>();
  for (const statement of program.body) {
    const node = ('declaration' in statement && statement.declaration) || statement;
    if (node.type === 'FunctionDeclaration' && node.id) functions.set(node.id.name, node as FunctionNode);
    if (node.type !== 'VariableDeclaration') continue;
    for (const { id, init } of node.declarations)
      if (id.type === 'Identifier' && isFunction(init)) functions.set(id.name, init);
  }
  return functions;
}

/** The statements whose value a REPL would show. */
function finalStatements(node: AnyNode | null | undefined, descend: boolean): ExpressionStatement[] {
  if (node?.type === 'ExpressionStatement') return [node];
  if (node?.type === 'Program' || (descend && node?.type === 'BlockStatement')) {
    const last = node.body.findLast(({ type }) => type !== 'EmptyStatement' && type !== 'FunctionDeclaration');
    return finalStatements(last, descend);
  }
  if (!descend) return [];
  if (node?.type === 'IfStatement')
    return [node.consequent, node.alternate].flatMap((each) => finalStatements(each, true));
  if (node?.type === 'TryStatement')
    return [node.block, node.handler?.body].flatMap((each) => finalStatements(each, true));
  return [];
}

class EntryFinder implements Entry {
  readonly wrappers = new Set<FunctionNode>();
  readonly results = new Set<AnyNode>();
  readonly #tree: Tree;
  readonly #edits: Edits;
  readonly #namespaces: readonly string[];
  readonly #functions: Map<string, FunctionNode>;

  constructor(tree: Tree, edits: Edits, namespaces: readonly string[]) {
    this.#tree = tree;
    this.#edits = edits;
    this.#namespaces = namespaces;
    this.#functions = topLevelFunctions(tree);
  }

  /** Gives the statement to add at the end of the script. */
  rewrite(): string {
    const tree = this.#tree;
    const exported = removeModuleSyntax(tree, this.#edits, this.#namespaces);
    this.#supplyMissingContexts();
    const last = tree.program.body.at(-1);
    const returns = tree.nodes.some((node) => node.type === 'ReturnStatement' && !tree.functionOf(node));
    if (last?.type === 'ReturnStatement') {
      if (last.argument) this.#useAsResult(last.argument);
      return '';
    }
    if (exported) {
      const fn = this.#asFunction(exported.value);
      const name = exported.value.type === 'Identifier' ? exported.value.name : exported.name;
      if (!fn || this.#isUnused(name, fn, exported.value))
        return `return ${exported.name}${fn ? this.#argumentsFor(fn) : ''}`;
    }
    const finals = finalStatements(tree.program, !returns).filter((each) => !isExportMention(tree, each));
    const uncalled = this.#uncalledFunction(returns || finals.length > 0);
    if (uncalled) return `return ${uncalled[0]}${this.#argumentsFor(uncalled[1])}`;
    for (const statement of finals) {
      this.#edits.wrap(statement, 'return ', '');
      this.#useAsResult(statement.expression);
    }
    return '';
  }

  #useAsResult(expression: AnyNode): void {
    const fn = this.#asFunction(expression);
    if (fn) this.#edits.wrap(expression, '(', `)${this.#argumentsFor(fn)}`);
    this.results.add(expression);
  }

  #asFunction(node: AnyNode): FunctionNode | undefined {
    if (node.type === 'Identifier') return this.#functions.get(node.name);
    return isFunction(node) ? node : undefined;
  }

  #argumentsFor(fn: FunctionNode): string {
    this.wrappers.add(fn);
    const [first] = fn.params;
    const hasOwnDefault = first?.type === 'AssignmentPattern' && first.left.type === 'Identifier';
    if (!first || hasOwnDefault) return '()';
    const named = fn.params.map((param) => this.#tree.textOf(param));
    return named.every((name) => this.#namespaces.includes(name))
      ? `(${named.map((name) => `globalThis.${name}`)})`
      : `(${CONTEXT})`;
  }

  #wantsContext({ params }: FunctionNode): boolean {
    const first = params[0]?.type === 'AssignmentPattern' ? params[0].left : params[0];
    const isTools = (name: string): boolean => name === 'tools' || this.#namespaces.includes(name);
    if (first?.type === 'Identifier')
      return first === params[0] && (isTools(first.name) || CONTEXT_NAME.test(first.name));
    return (
      first?.type === 'ObjectPattern' &&
      first.properties.some((each) => 'key' in each && isTools(this.#tree.textOf(each.key)))
    );
  }

  /** `main()` for `function main({ tools })`. */
  #supplyMissingContexts(): void {
    for (const node of this.#tree.nodes) {
      if (node.type !== 'CallExpression' || node.arguments.length > 0) continue;
      const fn = this.#asFunction(node.callee);
      if (
        !fn ||
        !this.#wantsContext(fn) ||
        !(this.#tree.textOf(node.callee) === 'main' || !this.#tree.functionOf(node))
      )
        continue;
      this.#edits.replace(node.end - 1, node.end, this.#argumentsFor(fn).slice(1));
    }
  }

  #isUnused(name: string, fn: FunctionNode, except?: AnyNode): boolean {
    const tree = this.#tree;
    return (tree.variables.get(name) ?? []).every((mention) => {
      const parent = tree.parentOf(mention);
      const declares = parent.type === 'VariableDeclarator' && parent.id === mention;
      return declares || mention === except || contains(fn, mention) || isExportMention(tree, mention);
    });
  }

  /** An uncalled `main` always runs. Another function does when the script would otherwise do nothing. */
  #uncalledFunction(hasResult: boolean): [string, FunctionNode] | undefined {
    const tree = this.#tree;
    const unused = [...this.#functions].filter(([name, fn]) => this.#isUnused(name, fn));
    const main = unused.find(([name]) => name === 'main');
    if (main || hasResult || unused.length === 0) return main;
    const acts = (node: AnyNode): boolean =>
      node.type === 'AwaitExpression' ||
      node.type.startsWith('For') ||
      node.type === 'ExpressionStatement' ||
      this.#namespaces.includes(receiverName(node) ?? '');
    if (tree.nodes.some((node) => acts(node) && !tree.functionOf(node) && !isExportMention(tree, node)))
      return undefined;
    const runnable = unused.filter(
      ([, fn]) => this.#wantsContext(fn) || fn.params.every(({ type }) => type === 'AssignmentPattern'),
    );
    if (runnable.length === 1) return runnable[0];
    const names = unused.map(([name]) => name).join(', ');
    throw new RunFailure(
      'syntax',
      `The script defines ${names} but calls nothing. End it with a call, such as \`return ${unused.at(-1)?.[0]}(...)\`.`,
    );
  }
}

export function rewriteEntry(tree: Tree, edits: Edits, namespaces: readonly string[]): Entry & { ending: string } {
  const finder = new EntryFinder(tree, edits, namespaces);
  return { ending: finder.rewrite(), wrappers: finder.wrappers, results: finder.results };
}
