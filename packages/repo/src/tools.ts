import type { JsonSchema, Tool } from '@codemode-kit/schema';
import { createWorkspace, type WorkspaceOptions } from './workspace.ts';

/** Limits for a script over these tools: enough to read a large folder's sources. */
export const REPO_LIMITS: { timeoutMs: number; memoryLimitBytes: number } = {
  timeoutMs: 60_000,
  memoryLimitBytes: 512 * 2 ** 20,
};

const annotations = { readOnlyHint: true, openWorldHint: false };
const under = { type: 'string', description: 'A literal folder or file.' };
const lineNumber = { type: 'integer', minimum: 1 };

function object(properties: Record<string, JsonSchema>, required: string[]): JsonSchema {
  return { type: 'object', properties, required, additionalProperties: false };
}

/** `files`, `read` and `grep`, confined to `root`. */
export function createRepoTools(options: WorkspaceOptions): Tool[] {
  const workspace = createWorkspace(options);
  return [
    {
      name: 'files',
      description: 'List file paths, sorted and relative to the workspace root. Skips submodules and what git ignores.',
      inputSchema: object({ under }, []),
      outputSchema: { type: 'array', items: { type: 'string' } },
      annotations,
      execute: (input, context) => workspace.files(input, context?.signal),
    },
    {
      name: 'read',
      description: 'Read a text file, up to 8 MiB. Lines count from 1; endLine is included.',
      inputSchema: object({ path: { type: 'string' }, startLine: lineNumber, endLine: lineNumber }, ['path']),
      outputSchema: { type: 'string' },
      annotations,
      execute: (input, context) => workspace.read(input, context?.signal),
    },
    {
      name: 'grep',
      description: 'Search the listed files for matching lines, in path and line order.',
      inputSchema: object(
        {
          pattern: {
            type: 'string',
            description: 'As for `git grep -E`: \\w \\s \\b work outside brackets; write [0-9], not \\d; no (?...).',
          },
          under,
          ignoreCase: { type: 'boolean' },
          glob: { type: 'string', description: 'Such as "*.ts" or "src/**/*.{js,ts}".' },
        },
        ['pattern'],
      ),
      outputSchema: {
        type: 'array',
        items: object(
          { path: { type: 'string' }, line: { type: 'integer' }, text: { type: 'string' }, clipped: { const: true } },
          ['path', 'line', 'text'],
        ),
      },
      annotations,
      execute: (input, context) => workspace.grep(input, context?.signal),
    },
  ];
}
