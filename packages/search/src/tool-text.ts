import { type Schema, type ToolDefinition, toJsonSchema } from '@codemode-kit/schema';

/** The parts of a definition that are searched. */
export type Field = 'name' | 'namespace' | 'description' | 'input' | 'output';

export interface ToolText {
  name: string;
  namespace: string;
  title: string;
  description: string;
  /** Property names, descriptions and the strings of `enum` and `const`, at any depth. */
  input: string[];
  output: string[];
}

const SUBSCHEMAS = new Set(['items', 'prefixItems', 'additionalProperties', 'allOf', 'anyOf', 'oneOf', 'then', 'else']);
const SUBSCHEMA_MAPS = new Set(['properties', 'patternProperties', '$defs', 'definitions']);
const TEXTS = new Set(['description', 'enum', 'const']);

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function schemaText(schema: Schema | undefined, side: 'input' | 'output'): string[] {
  const pieces: string[] = [];
  if (schema === undefined) return pieces;
  // A set visits what is added while it is iterated, once: neither depth nor a cycle can hurt.
  const nodes = new Set<unknown>([toJsonSchema(schema, side)]);
  for (const node of nodes) {
    if (typeof node !== 'object' || node === null) continue;
    for (const [keyword, value] of Object.entries(node)) {
      if (TEXTS.has(keyword)) {
        for (const piece of Array.isArray(value) ? value : [value]) if (typeof piece === 'string') pieces.push(piece);
      } else if (SUBSCHEMAS.has(keyword) || Array.isArray(node)) {
        nodes.add(value);
      } else if (SUBSCHEMA_MAPS.has(keyword)) {
        for (const name in value) {
          if (keyword === 'properties') pieces.push(name);
          nodes.add(value[name]);
        }
      }
    }
  }
  return pieces;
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
