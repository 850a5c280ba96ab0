import type { JsonSchema, Tool } from '@codemode-kit/schema';
import type { CodeSearch } from './code-search.ts';
import { KINDS } from './languages/declaration.ts';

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

const SYMBOL = { name: string, kind: string, receiver: string, line: integer, signature: string, doc: string };
const file = record({
  path: string,
  score: integer,
  reasons: list(string),
  is_dependency: { type: 'boolean' },
  symbols: list(record(SYMBOL, 'receiver')),
});

/**
 * The read-only tools `search_files` and `read_file`.
 *
 * @example
 * const agent = createAgent({ tools: createCodeSearchTools(createCodeSearch({ root: '.' })) });
 */
export function createCodeSearchTools(search: Pick<CodeSearch, 'query' | 'read'>): Tool[] {
  return [
    {
      name: 'search_files',
      description:
        'Find declarations by name or by what they do, in the project and its Go dependencies, and other files by file name. ' +
        'Gives files, best first, with the line, signature and doc of each match. It does not search inside function bodies.',
      inputSchema: record(
        {
          query: {
            ...string,
            description: 'A name or a few words: "UserLogin", "http.Client.Do", "delete old records"',
          },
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
      description: 'Read a text file, or some of its lines, in the project or its Go dependencies.',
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

/**
 * The read-only tools `outline` and `references`.
 *
 * @example
 * const sandbox = createSandbox({ tools: createNavigationTools(createCodeSearch({ root: '.' })) });
 */
export function createNavigationTools(search: Pick<CodeSearch, 'outline' | 'references'>): Tool[] {
  const kind = { enum: KINDS.filter((name) => name !== 'file' && name !== 'member') };
  const matchedBy = { enum: ['gopls', 'name'] };
  return [
    {
      name: 'outline',
      description: "List a source file's declarations.",
      inputSchema: record({ path: string }),
      outputSchema: list(record({ ...SYMBOL, kind, endLine: integer }, 'receiver')),
      annotations,
      execute: (input, context) => search.outline(input, context?.signal),
    },
    {
      name: 'references',
      description:
        'Find the uses of a name declared in path: exact where matchedBy is gopls, else by name, outside comments and strings.',
      inputSchema: record({ path: string, name: string, line: { ...integer, minimum: 1 } }, 'line'),
      outputSchema: list(
        record({ path: string, line: integer, text: string, enclosing: string, matchedBy }, 'enclosing'),
      ),
      annotations,
      execute: (input, context) => search.references(input, context?.signal),
    },
  ];
}
