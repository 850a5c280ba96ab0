import { type Agent, createAgent } from '@codemode-kit/agent';
import { CodemodeError } from '@codemode-kit/schema';
import { jsonSchema, type LanguageModel, type Schema } from 'ai';
import { findScopes } from './conversation.ts';
import { toModelOutput } from './model-output.ts';
import { type Invocation, runScript, toAttempt } from './run-script.ts';
import { runTask } from './run-task.ts';
import { type AdaptedTool, adaptTools } from './tools.ts';
import type { CallOptions, Codeable, CodeableOptions, CodeableOutput } from './types.ts';
import { SEARCH_TOOL } from './writer.ts';

/** Longer than the sandbox's own limit, because these tools mostly wait for a network. */
const TIMEOUT_MS = 30_000;
const MAX_DECLARATION_TOKENS = 4_000;

const MODES = {
  code: {
    description: 'Runs a JavaScript script that calls the tools declared in the system prompt, and gives its output.',
    input: 'The body of an async function. Call tools with `await tools.name({ … })` and return the answer.',
  },
  task: {
    description: 'Does a task by writing and running a script that calls the tools listed in the system prompt.',
    input: 'The whole task in plain words, with every value it needs and what to return.',
  },
};

const TASK_GUIDANCE =
  'The tools below are reached through the tool that takes a `task`: another model writes a script for the task, ' +
  'and you get its output. That model does not see this conversation, so give it the whole task at once, with every ' +
  'name and value it needs, and say what to return. A failure lists the writes that completed: do not ask for those again.';

type WithoutLlm = Omit<CodeableOptions, 'llm'>;

export function codeable(options: WithoutLlm & { llm?: undefined }): Codeable<{ code: string }>;
export function codeable(options: WithoutLlm & { llm: LanguageModel }): Codeable<{ task: string }>;
export function codeable(options: CodeableOptions): Codeable;
export function codeable(settings: CodeableOptions): Codeable<Record<string, string>> | Codeable {
  const { llm, maxAttempts = 3, maxDeclarationTokens = MAX_DECLARATION_TOKENS } = settings;
  if (!Number.isInteger(maxAttempts) || maxAttempts < 1) {
    throw new CodemodeError('invalid_option', 'maxAttempts must be a whole number of at least 1.');
  }
  if (settings.approveEveryCall && !settings.approve) {
    throw new CodemodeError('invalid_option', 'approveEveryCall needs an approve function.');
  }
  const agentFor = (tools: AdaptedTool[]): Agent =>
    createAgent({
      tools,
      timers: true,
      limits: { ...settings.limits, timeoutMs: settings.limits?.timeoutMs ?? TIMEOUT_MS },
      store: settings.store,
      shapeCache: settings.shapeCache,
      maxReportChars: settings.maxReportChars,
      maxDeclarationTokens,
      searchToolName: llm ? SEARCH_TOOL : undefined,
    });
  const { now, later } = adaptTools(settings);
  const first = agentFor(now);
  const ready = later?.then(agentFor);
  // A schema that rejects is reported by each call.
  ready?.catch(() => {});

  async function execute(input: Record<string, string>, options: CallOptions): Promise<CodeableOutput> {
    const scopes = findScopes(settings, options);
    const agent = ready ? await ready : first;
    const invocation: Invocation = { agent, settings, options, scopes, images: new Map(), refusals: new Set() };
    const { stored, ...output } = llm
      ? await runTask(invocation, input.task as string, llm, maxAttempts)
      : await runCode(invocation, input.code as string);
    if (stored && scopes.random) output.scope = scopes.scope;
    if (output.images.length > 0) output.imageFormat = 'context' in options ? 'file' : 'image-data';
    return output;
  }

  const mode = llm ? 'task' : 'code';
  const guidance = llm
    ? `${TASK_GUIDANCE}\n\n${first.toolList.text}`
    : `The tools below are reached through the tool that takes \`code\`. ${first.instructions}`;
  return {
    system: [settings.systemPrompt, guidance].filter(Boolean).join('\n\n'),
    tool: { description: MODES[mode].description, inputSchema: inputSchemaOf(mode), execute, toModelOutput },
  };
}

async function runCode(invocation: Invocation, code: string): Promise<CodeableOutput & { stored?: boolean }> {
  const report = await runScript(invocation, code);
  return { ...toAttempt(code, report), images: report.images, stored: report.stored };
}

function inputSchemaOf(mode: keyof typeof MODES): Schema<Record<string, string>> {
  const properties = { [mode]: { type: 'string', description: MODES[mode].input } } as const;
  return jsonSchema(
    { type: 'object', properties, required: [mode], additionalProperties: false },
    {
      validate(input) {
        const text = (input as Record<string, unknown> | null)?.[mode];
        return typeof text === 'string' && text.trim() !== ''
          ? { success: true, value: { [mode]: text } }
          : { success: false, error: new Error(`Pass { "${mode}": "…" } with a string that is not empty.`) };
      },
    },
  );
}
