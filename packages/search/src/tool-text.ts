import type { Schema, ToolDefinition } from '@codemode-kit/schema';

/** The parts of a definition that are searched. */
export const FIELDS = ['name', 'namespace', 'description', 'input', 'output'] as const;
export type Field = (typeof FIELDS)[number];

export interface SchemaText {
  names: string[];
  descriptions: string[];
  /** The strings of `enum` and `const`. */
  values: string[];
}

export interface ToolText {
  name: string;
  namespace: string;
  title: string;
  description: string;
  input: SchemaText;
  output: SchemaText;
}

const SUBSCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'allOf', 'anyOf', 'oneOf', 'then', 'else'];
const SUBSCHEMA_MAPS = ['properties', 'patternProperties', '$defs', 'definitions'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function schemaText(schema: Schema | undefined, side: 'input' | 'output'): SchemaText {
  const text: SchemaText = { names: [], descriptions: [], values: [] };
  if (schema === undefined) return text;
  // A set visits what is added while it is iterated, once: neither depth nor a cycle can hurt.
  const nodes = new Set<unknown>([schema]);
  for (const node of nodes) {
    if (!isObject(node)) continue;
    if (Array.isArray(node)) for (const item of node) nodes.add(item);
    if (typeof node.description === 'string') text.descriptions.push(node.description);
    if (isObject(node.properties)) for (const name of Object.keys(node.properties)) text.names.push(name);
    for (const value of Array.isArray(node.enum) ? node.enum : [node.const]) {
      if (typeof value === 'string') text.values.push(value);
    }
    for (const keyword of SUBSCHEMAS) nodes.add(node[keyword]);
    for (const keyword of SUBSCHEMA_MAPS) {
      const map = node[keyword];
      if (isObject(map)) for (const subschema of Object.values(map)) nodes.add(subschema);
    }
  }
  return text;
}

export function toolText(definition: ToolDefinition & { title?: unknown }): ToolText {
  return {
    name: definition.name,
    namespace: definition.namespace ?? '',
    title: textOf(definition.title ?? definition.annotations?.title),
    description: textOf(definition.description),
    input: schemaText(definition.inputSchema, 'input'),
    output: schemaText(definition.outputSchema, 'output'),
  };
}

/** The fields in which some piece of text passes `test`. */
export function fieldsWhere(text: ToolText, test: (piece: string) => boolean): Field[] {
  const passes = (piece: string): boolean => piece !== '' && test(piece);
  return FIELDS.filter((field) => {
    const part = text[field];
    if (typeof part === 'string') return passes(part) || (field === 'description' && passes(text.title));
    return part.names.some(passes) || part.descriptions.some(passes) || part.values.some(passes);
  });
}
