import { checkToolNames } from '@codemode-kit/agent/internal';
import { CodemodeError, type Schema, type Tool, type ToolAnnotations } from '@codemode-kit/schema';
import { inputSchemaOf, messageOf } from '@codemode-kit/schema/internal';
import type { CodeableOptions } from '../types.ts';
import { mayNeedApproval } from './approval.ts';
import { convertSchema } from './schemas.ts';
import type { SdkTool } from './sdk-tool.ts';

/** An SDK tool as the agent takes one. */
export interface AdaptedTool extends Tool {
  original: SdkTool;
}

export interface AdaptedTools {
  /** A schema that is still a promise is missing here. */
  now: AdaptedTool[];
  /** Present when there is such a schema. */
  later?: Promise<AdaptedTool[]>;
}

export function adaptTools({ tools, readOnly = [] }: CodeableOptions): AdaptedTools {
  if (typeof tools !== 'object' || tools === null || Array.isArray(tools)) {
    throw new CodemodeError('invalid_option', 'tools must be an object of AI SDK tools, such as { weather }.');
  }
  const entries = Object.entries(tools as Record<string, SdkTool>);
  const inert = entries.filter(([, tool]) => typeof tool?.execute !== 'function').map(([name]) => `"${name}"`);
  if (inert.length > 0) {
    throw new CodemodeError(
      'invalid_tool',
      `A script cannot call a tool without an execute function: ${inert.join(', ')}. Give such tools to the model directly.`,
    );
  }
  checkToolNames('readOnly', readOnly, Object.keys(tools));

  const waits: Promise<void>[] = [];
  const complete = entries.map(([name, original]) => {
    const tool: AdaptedTool = {
      name,
      description: describe(original),
      annotations: readOnly.includes(name) ? { readOnlyHint: true } : annotationsOf(original),
      original,
      execute: (input, { signal }) => original.execute(input, { toolCallId: name, messages: [], abortSignal: signal }),
    };
    for (const side of ['input', 'output'] as const) {
      const key = `${side}Schema` as const;
      const given = side === 'input' ? inputSchemaOf(original) : original.outputSchema;
      const schema = given && convertOrExplain(name, given as object, side);
      if (!(schema instanceof Promise)) tool[key] = schema;
      else waits.push(schema.then((resolved) => void Object.assign(tool, { [key]: resolved })));
    }
    return tool;
  });
  if (waits.length === 0) return { now: complete };
  const now = complete.map((tool) => {
    if (tool.inputSchema !== undefined || !inputSchemaOf(tool.original)) return { ...tool };
    return {
      ...tool,
      description: `${tool.description ?? ''} For its input, see describeTool("${tool.name}").`.trim(),
    };
  });
  return { now, later: Promise.all(waits).then(() => complete) };
}

/** `openWorldHint` is left out: it would exempt the tool's arguments from the secret guard on a server's word. */
function annotationsOf(tool: SdkTool): ToolAnnotations {
  const { readOnlyHint, destructiveHint } = tool.metadata?.annotations ?? tool.mcp?.annotations ?? {};
  return { readOnlyHint: readOnlyHint ?? (mayNeedApproval(tool) ? false : undefined), destructiveHint };
}

function convertOrExplain(name: string, ...args: Parameters<typeof convertSchema>): Schema | Promise<Schema> {
  try {
    return convertSchema(...args);
  } catch (cause) {
    const message = `The ${args[1]} schema of tool "${name}" cannot be used: ${messageOf(cause)}`;
    throw new CodemodeError('invalid_tool', message, { cause });
  }
}

/** The prompt is fixed, so a description that cannot do without a context is left out. */
function describe({ description }: SdkTool): string | undefined {
  try {
    return typeof description === 'function' ? description({ context: undefined }) : description;
  } catch {
    return undefined;
  }
}
