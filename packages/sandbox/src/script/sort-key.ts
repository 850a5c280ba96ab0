// Recognizes an expression that only derives a key from one of a comparator's two items.
import type { AnyNode, Identifier } from 'acorn';
import type { Tree } from './tree.ts';

/** Calls that have no effect, and give the same value every time. */
const PURE_CALLEE =
  /^(Number|String|Date\.parse|parse(Int|Float)|Math\.(?!random)\w+)$|\.(to(Lower|Upper)Case|trim|getTime|indexOf|get)$/;

/** Nothing for what may have an effect, or is a condition, whose copy would lack the guard against a forgotten `await`. */
function operandsOf(tree: Tree, node: AnyNode): AnyNode[] | undefined {
  switch (node.type) {
    case 'Literal':
      return [];
    case 'MemberExpression':
      return node.computed ? [node.object, node.property] : [node.object];
    case 'ChainExpression':
      return [node.expression];
    case 'BinaryExpression':
    case 'LogicalExpression':
      return /^([-+*/%]|\|\||\?\?)$/.test(node.operator) ? [node.left, node.right] : undefined;
    case 'CallExpression':
      return PURE_CALLEE.test(tree.textOf(node.callee)) ? [node.callee, ...node.arguments] : undefined;
    case 'NewExpression':
      return tree.textOf(node.callee) === 'Date' && node.arguments.length > 0 ? node.arguments : undefined;
    default:
      return undefined;
  }
}

/** In the order of the text, with a gap for each part that is not pure. */
function variablesOf(tree: Tree, node: AnyNode): (Identifier | undefined)[] {
  if (node.type === 'Identifier') return [node];
  return operandsOf(tree, node)?.flatMap((operand) => variablesOf(tree, operand)) ?? [undefined];
}

/** Which parameter `node` reads, and its source when the item is called by the first one's name. */
export function keyOf(tree: Tree, node: AnyNode, params: string[]): { place: number; source: string } | undefined {
  let place: number | undefined;
  let source = '';
  let copied = node.start;
  for (const variable of variablesOf(tree, node)) {
    if (!variable || variable.name === 'arguments') return undefined;
    const index = params.indexOf(variable.name);
    if (index < 0) continue;
    if (index !== (place ?? index)) return undefined;
    place = index;
    source += tree.code.slice(copied, variable.start) + params[0];
    copied = variable.end;
  }
  return place === undefined ? undefined : { place, source: source + tree.code.slice(copied, node.end) };
}
