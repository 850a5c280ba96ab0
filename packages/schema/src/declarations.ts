import { CodemodeError } from './errors.ts';
import { DEFAULT_NAMESPACE, type NamedTool, nameNamespaces, nameTools } from './identifiers.ts';
import { toJsonSchema } from './json-schema.ts';
import { tidy } from './notes.ts';
import { type Calls, printComment, printParameter, printResult, printType } from './print-type.ts';
import { readSchema } from './schema-node.ts';
import { typeOfSchema } from './schema-type.ts';
import type { JsonSchema, ToolDefinition } from './tool.ts';
import { createTypeNames } from './type-names.ts';
import { joinDocs } from './type-tree.ts';

export interface DeclarationOptions {
  /** `sync` leaves out `Promise`. */
  calls?: Calls;
  /** Only each tool's signature and the first sentence of its description. */
  brief?: boolean;
}

const MAX_SENTENCE_CHARS = 200;

function firstSentence(text: string): string {
  const [sentence = ''] = text.split(/\n(?![a-z])|(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?<=[.!?])\s|(?<=[。！？])/, 1);
  const line = sentence.replaceAll('\n', ' ');
  return line.length > MAX_SENTENCE_CHARS ? `${line.slice(0, MAX_SENTENCE_CHARS).toWellFormed()}…` : line;
}

/** Declares part of a catalog, under the names that `nameTools` gave the whole. */
export function declareTools<T extends ToolDefinition>(
  tools: readonly NamedTool<T>[],
  options: DeclarationOptions & {
    /** The shape of earlier results, shown for a tool that has no output schema. */
    observed?: (tool: NamedTool<T>) => JsonSchema | undefined;
  } = {},
): string {
  const { calls = 'async', brief = false, observed } = options;
  if (calls !== 'async' && calls !== 'sync')
    throw new CodemodeError('invalid_option', 'calls must be "async" or "sync".');
  const names = createTypeNames(!brief);
  const typeOf = (schema: JsonSchema, name: string) => {
    const { type, aliases } = typeOfSchema(readSchema(schema, name));
    names.add(aliases);
    return type;
  };
  const blocks = new Map<string, string[]>();
  for (const tool of tools) {
    const { definition, namespace, method } = tool;
    const shape = definition.outputSchema == null ? observed?.(tool) : undefined;
    const input = typeOf(toJsonSchema(definition.inputSchema, 'input'), `${method}Input`);
    const output = typeOf(shape ?? toJsonSchema(definition.outputSchema, 'output'), `${method}Result`);
    const description = tidy(definition.description);
    const docs = brief
      ? [description && firstSentence(description)]
      : [description, input.doc, output.doc && `@returns ${output.doc}`];
    const doc = joinDocs([
      ...docs,
      shape === undefined ? undefined : '@returns Shape observed in earlier results; it may vary.',
    ]);
    const lines = blocks.get(namespace) ?? [];
    blocks.set(namespace, lines);
    if (doc) lines.push(printComment(doc));
    lines.push(
      `${method}(${printParameter(input, printType(input, names.layout))}): ${printResult(printType(output, names.layout), calls)}`,
    );
  }
  const constants = [...blocks].map(([namespace, lines]) => `declare const ${namespace}: {\n${lines.join('\n')}\n};`);
  return [...names.declarations, ...constants].join('\n');
}

/** `declare const tools: { … }`, one block for each namespace, with the names that scripts use. */
export function generateDeclarations(
  definitions: readonly ToolDefinition[],
  options: DeclarationOptions & { /** The global for tools that name no namespace. */ namespace?: string } = {},
): string {
  const { namespace = DEFAULT_NAMESPACE } = options;
  const tools = nameTools(definitions, namespace);
  return declareTools(tools, options) || `declare const ${nameNamespaces([namespace]).get(namespace)}: {};`;
}
