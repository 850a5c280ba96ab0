import type { Agent } from '@codemode-kit/agent';
import { jsonSchema, type Schema } from 'ai';

/** What the calling model is told. `key` is the one key of the tool's input. */
interface Mode {
  key: string;
  description: string;
  input: string;
  guidance(agent: Agent): string;
}

export const CODE_MODE: Mode = {
  key: 'code',
  description: 'Runs a JavaScript script that calls the tools declared in the system prompt, and gives its output.',
  input: 'The body of an async function. Call tools with `await tools.name({ … })` and return the answer.',
  guidance: ({ instructions }) => `The tools below are reached through the tool that takes \`code\`. ${instructions}`,
};

export const TASK_MODE: Mode = {
  key: 'task',
  description: 'Does a task by writing and running a script that calls the tools listed in the system prompt.',
  input: 'The whole task in plain words, with every value it needs and what to return.',
  guidance: ({ toolList }) =>
    'The tools below are reached through the tool that takes a `task`: another model writes a script for the task, ' +
    'and you get its output. That model does not see this conversation, so give it the whole task at once, with every ' +
    'name and value it needs, and say what to return. A failure lists the writes that completed: do not ask for those ' +
    `again.\n\n${toolList.text}`,
};

export function inputSchemaOf({ key, input: description }: Mode): Schema<Record<string, string>> {
  const properties = { [key]: { type: 'string', description } } as const;
  return jsonSchema(
    { type: 'object', properties, required: [key], additionalProperties: false },
    {
      validate(input) {
        const text = (input as Record<string, unknown> | null)?.[key];
        return typeof text === 'string' && text.trim() !== ''
          ? { success: true, value: { [key]: text } }
          : { success: false, error: new Error(`Pass { "${key}": "…" } with a string that is not empty.`) };
      },
    },
  );
}
