import type { AnyNode } from 'acorn';
import { helper } from './edits.ts';
import { isExportMention } from './modules.ts';
import { contains, type FunctionNode, isFunction, type Tree } from './tree.ts';

const CONTEXT_NAME = /^(ctx|context|env|args|api|codemode|_)$/;

/** The functions at a script's top level, any of which may be a wrapper around the whole script. */
export class TopLevelFunctions {
  readonly byName: Map<string, FunctionNode> = new Map();
  /** Those that we call, or whose arguments we supply. */
  readonly wrappers: Set<FunctionNode> = new Set();
  readonly #tree: Tree;
  readonly #namespaces: readonly string[];

  constructor(tree: Tree, namespaces: readonly string[]) {
    this.#tree = tree;
    this.#namespaces = namespaces;
    for (const statement of tree.program.body) {
      const node = ('declaration' in statement && statement.declaration) || statement;
      if (node.type === 'FunctionDeclaration' && node.id) this.byName.set(node.id.name, node as FunctionNode);
      if (node.type !== 'VariableDeclaration') continue;
      for (const { id, init } of node.declarations) {
        if (id.type === 'Identifier' && isFunction(init)) this.byName.set(id.name, init);
      }
    }
  }

  /** The function that `node` is or names. */
  resolve(node: AnyNode): FunctionNode | undefined {
    if (node.type === 'Identifier') return this.byName.get(node.name);
    return isFunction(node) ? node : undefined;
  }

  /** The source of the arguments, in brackets, with which to call `fn` as the wrapper. */
  argumentsFor(fn: FunctionNode): string {
    this.wrappers.add(fn);
    const [first] = fn.params;
    const hasOwnDefault = first?.type === 'AssignmentPattern' && first.left.type === 'Identifier';
    if (!first || hasOwnDefault) return '()';
    const names = fn.params.map((param) => this.#tree.textOf(param));
    const takesNamespaces = names.every((name) => this.#namespaces.includes(name));
    return takesNamespaces ? `(${names.map((name) => `globalThis.${name}`)})` : `(${helper('createContext')}())`;
  }

  wantsContext({ params: [param] }: FunctionNode): boolean {
    const isTools = (name: string): boolean => name === 'tools' || this.#namespaces.includes(name);
    if (param?.type === 'Identifier') return isTools(param.name) || CONTEXT_NAME.test(param.name);
    const pattern = param?.type === 'AssignmentPattern' ? param.left : param;
    if (pattern?.type !== 'ObjectPattern') return false;
    return pattern.properties.some((each) => 'key' in each && isTools(this.#tree.textOf(each.key)));
  }

  isUnused(name: string, fn: FunctionNode, except?: AnyNode): boolean {
    const tree = this.#tree;
    return (tree.variables.get(name) ?? []).every((mention) => {
      const parent = tree.parentOf(mention);
      const declares = parent.type === 'VariableDeclarator' && parent.id === mention;
      return declares || mention === except || contains(fn, mention) || isExportMention(tree, mention);
    });
  }
}
