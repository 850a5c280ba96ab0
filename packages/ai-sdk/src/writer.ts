import type { Agent, RunOptions, SearchRequest } from '@codemode-kit/agent';
import { generateText, jsonSchema, type LanguageModel, type ModelMessage, type ToolSet } from 'ai';
import type { Usage } from './types.ts';

export const SEARCH_TOOL = 'search_tools';
const MAX_SEARCH_STEPS = 3;
const FIRST_MATCHES = 10;

const ROLE = `You write one script that does the user's task. Answer with nothing but the code, in this form:

async function main({ tools }) {
  // Call the tools, then return the answer.
}

What it returns goes to another model, so return exactly what the task asks for.`;

const RETRY =
  'Write the whole function again, fixed. Keep the calls that completed, with the same arguments and in the same ' +
  'order: they give their earlier results and do not run twice.';

type Asker = Pick<RunOptions, 'signal' | 'user'>;

/** The model that writes scripts, in its conversation about one task. */
export class Writer {
  readonly usage: Usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  readonly #model: LanguageModel;
  readonly #agent: Agent;
  readonly #asker: Asker;
  readonly #messages: ModelMessage[] = [];

  constructor(model: LanguageModel, agent: Agent, asker: Asker) {
    this.#model = model;
    this.#agent = agent;
    this.#asker = asker;
  }

  async write(task: string): Promise<string> {
    if (this.#agent.toolList.complete) return this.#ask(task);
    const matches = await this.#search({ query: task, limit: FIRST_MATCHES });
    return this.#ask(`${task}\n\nTools that may fit:\n${matches}`);
  }

  fix(report: string): Promise<string> {
    return this.#ask(`${report}\n\n${RETRY}`);
  }

  async #ask(content: string): Promise<string> {
    this.#messages.push({ role: 'user', content });
    const result = await generateText({
      model: this.#model,
      system: `${ROLE}\n\n${this.#agent.instructions}`,
      messages: [...this.#messages],
      abortSignal: this.#asker.signal,
      tools: this.#agent.toolList.complete ? undefined : this.#searchTool(),
      prepareStep: ({ stepNumber }) => (stepNumber < MAX_SEARCH_STEPS ? undefined : { toolChoice: 'none' }),
      stopWhen: ({ steps }) => steps.length > MAX_SEARCH_STEPS,
    });
    const { text, totalUsage } = result;
    for (const key of ['inputTokens', 'outputTokens', 'totalTokens'] as const) this.usage[key] += totalUsage[key] ?? 0;
    // From AI SDK 7 on, `response.messages` has only the last step.
    this.#messages.push(...(result.responseMessages ?? result.response.messages));
    // An empty script would succeed, and pass for an answer.
    return text.trim() === '' ? 'throw new Error("The model answered with no script.")' : text;
  }

  #searchTool(): ToolSet {
    const inputSchema = jsonSchema<SearchRequest>({
      type: 'object',
      properties: { query: { type: 'string' }, names: { type: 'array', items: { type: 'string' } } },
    });
    const description = 'Gives the declarations of tools, by what they do or by their exact names.';
    return { [SEARCH_TOOL]: { description, inputSchema, execute: (request: SearchRequest) => this.#search(request) } };
  }

  #search(request: SearchRequest): Promise<string> {
    return this.#agent.searchTools(request, this.#asker);
  }
}
