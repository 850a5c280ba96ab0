import type { JsonSchema, Tool } from '@codemode-kit/schema';
import type { CodeSearch } from './code-search.ts';

/** A model pays for every file in the answer, and the right one is nearly always among the first. */
const TOOL_LIMIT = 10;
const MAX_TOOL_LIMIT = 200;

const annotations = { readOnlyHint: true, openWorldHint: false };
const string = { type: 'string' };
const integer = { type: 'integer' };
const list = (items: JsonSchema) => ({ type: 'array', items });
const record = (properties: Record<string, JsonSchema>, ...optional: string[]) => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((key) => !optional.includes(key)),
});

const symbol = record(
  { name: string, kind: string, receiver: string, line: integer, signature: string, doc: string },
  'receiver',
);
const file = record({
  path: string,
  score: integer,
  reasons: list(string),
  is_dependency: { type: 'boolean' },
  symbols: list(symbol),
});

/** `search_files` and `read_file`. */
export function createCodeSearchTools(search: CodeSearch): Tool[] {
  return [
    {
      name: 'search_files',
      description:
        'Find Go declarations by name in the project, its dependencies and the standard library, and other files by file name. ' +
        'Gives files, best first, with the line, signature and doc of each match. It does not search inside function bodies.',
      inputSchema: record(
        {
          query: { ...string, description: 'A name or its words: "UserLogin", "json unmarshal", "http.Client.Do"' },
          limit: {
            ...integer,
            minimum: 1,
            maximum: MAX_TOOL_LIMIT,
            description: `The most files; ${TOOL_LIMIT} by default`,
          },
          path: { ...string, description: 'Search only this folder of the project' },
        },
        'limit',
        'path',
      ),
      outputSchema: record(
        { query: string, duration: string, count: integer, files: list(file), notes: list(string) },
        'notes',
      ),
      annotations,
      execute: ({ query, limit = TOOL_LIMIT, path }) => search.query(query, { limit, path }),
    },
    {
      name: 'read_file',
      description:
        'Read a text file, or some of its lines, in the project, the Go module cache or the Go standard library.',
      inputSchema: record(
        {
          path: { ...string, description: 'Relative to the project, or absolute, as search_files gives it' },
          startLine: { ...integer, minimum: 1 },
          endLine: { ...integer, minimum: 1, description: 'Inclusive' },
        },
        'startLine',
        'endLine',
      ),
      outputSchema: string,
      annotations,
      execute: ({ path, startLine, endLine }, { signal }) => search.read({ path, startLine, endLine }, signal),
    },
  ];
}
