import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A JSON Schema of any draft from 7 to 2020-12, or an OpenAPI schema object. */
export type JsonSchema = boolean | { readonly [keyword: string]: unknown };
/** A JSON Schema, a Standard Schema such as Zod's, or a raw shape: an object that holds one for each key. */
export type Schema = JsonSchema | StandardSchemaV1 | object;
/** A Standard Schema's type before or after its defaults and transforms. */
export type Side = 'input' | 'output';

/** MCP's hints about what a tool does. */
export interface ToolAnnotations {
  title?: string;
  /** A tool without this mark counts as a write. */
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

/** An MCP tool definition is one of these as it stands. */
export interface ToolDefinition {
  name: string;
  /** The global object that holds the tool in a script; `tools` when left out. */
  namespace?: string;
  /** Becomes the tool's doc comment, and is searched. */
  description?: string;
  /** Each call is checked against it. */
  inputSchema?: Schema;
  /** `inputSchema`, as Anthropic's API spells it. */
  input_schema?: Schema;
  /** `inputSchema`, as OpenAI's API spells it. */
  parameters?: Schema;
  /** Declared and searched. Results are not checked against it. */
  outputSchema?: Schema;
  /** Another spelling of `outputSchema`. */
  output_schema?: Schema;
  annotations?: ToolAnnotations;
  /** Puts the tool last in a search. A description that starts with "Deprecated" does so too. */
  deprecated?: boolean;
}

/** One block of an MCP result's `content`: text, an image, audio, a resource or a link to one. */
export interface ContentBlock {
  type: string;
  [field: string]: unknown;
}

/** What a tool's `execute` gets beside its input. */
export interface ToolContext {
  /** Fires when the run is aborted, times out or fails while this call is under way. */
  signal: AbortSignal;
  /** How long the run may still take, for a tool that decides whether to wait and retry. */
  timeLeftMs?(): number;
  /** Present when somebody is listening. */
  onProgress?: (progress: { progress: number; total?: number; message?: string }) => void;
  /** Takes the content blocks that come with this call's result, such as a screenshot. Present when they are kept. */
  attach?: (blocks: readonly ContentBlock[]) => void;
  /** Takes a sentence about this call's result that the model should read. A run shows each sentence once. */
  note?: (text: string) => void;
  /** Puts a question to the user, and gives up when the signal fires. Present when somebody can be asked. */
  elicit?: (question: Elicitation, signal: AbortSignal) => Promise<ElicitationAnswer>;
  /** Whom the call is for, where one process serves several users. */
  user?: string;
}

/** A tool's question to the user, in MCP's terms: a form to fill in, or a page to visit. */
export type Elicitation = {
  /** The namespace of the server that asks. Show it, since the rest is in that server's words. */
  server: string;
  message: string;
} & (
  | { mode: 'form'; requestedSchema: { type: 'object'; properties: Record<string, object>; required?: string[] } }
  | { mode: 'url'; url: string; elicitationId?: string }
);

/** `decline` is a no, and `cancel` is no answer. An accepted form has its fields in `content`. */
export interface ElicitationAnswer {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, string | number | boolean | string[]>;
}

// biome-ignore lint/suspicious/noExplicitAny: JSON Schema carries no type, and `unknown` would make every callback cast
export type Untyped = any;

/** A definition with the function that does its work. `defineTool` makes one with a typed input. */
export interface Tool<Input = Untyped, Output = unknown> extends ToolDefinition {
  /** A thrown error reaches the script with its `message` and `data`. */
  execute(input: Input, context: ToolContext): Output | PromiseLike<Output>;
}

/** A tool's input schema, under any of its spellings. Python's clients write null for one that is absent. */
export function inputSchemaOf(
  definition: Pick<ToolDefinition, 'inputSchema' | 'input_schema' | 'parameters'>,
): Schema | undefined {
  return definition.inputSchema ?? definition.input_schema ?? definition.parameters ?? undefined;
}

/** A tool's output schema, under any of its spellings. */
export function outputSchemaOf(definition: ToolDefinition): Schema | undefined {
  return definition.outputSchema ?? definition.output_schema ?? undefined;
}

/** How results, reports and globs name a tool: `github.create_issue`, or just `grep` without a namespace. */
export function qualifiedName({ name, namespace }: ToolDefinition): string {
  return namespace === undefined ? name : `${namespace}.${name}`;
}
