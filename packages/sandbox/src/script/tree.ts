import type {
  AnyNode,
  ArrowFunctionExpression,
  CallExpression,
  FunctionDeclaration,
  FunctionExpression,
  Identifier,
  Program,
} from 'acorn';

export type FunctionNode = ArrowFunctionExpression | FunctionExpression | FunctionDeclaration;

/** A parsed script, with what the passes over it have in common. */
export class Tree {
  readonly code: string;
  readonly program: Program;
  /** Parents come before their children. */
  readonly nodes: AnyNode[] = [];
  /** Identifiers by name, without those that only name a property. */
  readonly variables: Map<string, Identifier[]> = new Map();
  /** Property names too. */
  readonly words: Set<string> = new Set();
  readonly #parents = new Map<AnyNode, AnyNode>();

  constructor(code: string, program: Program) {
    this.code = code;
    this.program = program;
    this.#visit(program);
  }

  parentOf(node: AnyNode): AnyNode {
    return this.#parents.get(node) ?? this.program;
  }

  /** Nothing at the top level. */
  functionOf(node: AnyNode): FunctionNode | undefined {
    let ancestor = this.#parents.get(node);
    while (ancestor && !isFunction(ancestor)) ancestor = this.#parents.get(ancestor);
    return ancestor;
  }

  textOf(node: AnyNode): string {
    return this.code.slice(node.start, node.end);
  }

  /** The call that has `node` as its callee. */
  callOf(node: AnyNode): CallExpression | undefined {
    const parent = this.parentOf(node);
    return parent.type === 'CallExpression' && parent.callee === node ? parent : undefined;
  }

  #visit(node: AnyNode): void {
    this.nodes.push(node);
    for (const key in node) {
      const value: unknown = node[key as keyof AnyNode];
      if (typeof value !== 'object') continue;
      if (Array.isArray(value)) for (const child of value) this.#adopt(node, child, key);
      else this.#adopt(node, value as AnyNode | null, key);
    }
  }

  #adopt(parent: AnyNode, child: AnyNode | null, key: string): void {
    if (typeof child?.type !== 'string') return;
    this.#parents.set(child, parent);
    if (child.type === 'Identifier') {
      this.words.add(child.name);
      const namesProperty = (key === 'property' || key === 'key') && !(parent as { computed?: boolean }).computed;
      if (!namesProperty && !this.variables.get(child.name)?.push(child)) this.variables.set(child.name, [child]);
    }
    this.#visit(child);
  }
}

export function isFunction(node: AnyNode | null | undefined): node is FunctionNode {
  const type = node?.type;
  return type === 'ArrowFunctionExpression' || type === 'FunctionExpression' || type === 'FunctionDeclaration';
}

export function isPlainAsync(node: AnyNode): node is FunctionNode {
  return isFunction(node) && node.async && !node.generator;
}

/** `function () {}()`. */
export function isSelfCall(node: AnyNode): boolean {
  return node.type === 'CallExpression' && isFunction(node.callee);
}

export function contains(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** `name` of `x.name` or `x['name']`. */
export function propertyName(node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression') return undefined;
  if (!node.computed) return node.property.type === 'Identifier' ? node.property.name : undefined;
  return node.property.type === 'Literal' ? String(node.property.value) : undefined;
}

/** `name` of `x.name(...)`. */
export function methodName(node: AnyNode): string | undefined {
  return node.type === 'CallExpression' ? propertyName(node.callee) : undefined;
}

/** `x` of `x.name(...)`, when that is a plain name. */
export function receiverName(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  return node.callee.object.type === 'Identifier' ? node.callee.object.name : undefined;
}

/** Looks lines up by offset; for offsets in rising order that takes one pass over the code. */
export function lineCounter(code: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted++) if (code[counted] === '\n') line++;
    for (; counted > offset; counted--) if (code[counted - 1] === '\n') line--;
    return line;
  };
}
