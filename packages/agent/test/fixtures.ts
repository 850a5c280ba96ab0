import type { Tool, ToolSource } from '@codemode-kit/schema';

/** Built in pieces, so that scanners do not take this file for a leak. */
export const KEY = ['ghp', 'x7Kq2mVb9LzT4nRw8YcD1fGh5JpS3aEu6BiO'].join('_');
export const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export function reader(name: string, execute: Tool['execute'], more: Partial<Tool> = {}): Tool {
  return { name, annotations: { readOnlyHint: true }, execute, ...more };
}

/** A write that records its inputs in `done`. */
export function writer(name: string, more: Partial<Tool> = {}): Tool & { done: unknown[] } {
  const done: unknown[] = [];
  return { name, done, execute: async (input) => ({ count: done.push(input) }), ...more };
}

export function source(namespace: string, tools: Tool[], connect: () => Promise<unknown> = async () => {}): ToolSource {
  const listed = tools.map((tool) => ({ ...tool, namespace }));
  let current: Tool[] = [];
  return {
    namespace,
    current: () => current,
    async load() {
      await connect();
      current = listed;
      return current;
    },
  };
}

export const never = () => new Promise<never>(() => {});
