import { CodemodeError, type NamedTool, nameTools, type ToolDefinition } from '@codemode-kit/schema';
import { createNameMatcher } from './name-matcher.ts';
import { compilePattern, withDeadline } from './regex-filter.ts';
import { createTextRanker } from './text-ranker.ts';
import { type Field, fieldsWhere, type ToolText, toolText } from './tool-text.ts';

export interface SearchResult<T extends ToolDefinition = ToolDefinition> {
  definition: T;
  score: number;
  matches: Field[];
  path: string;
}

export interface ToolIndex<T extends ToolDefinition = ToolDefinition> {
  query(text: string, options?: { limit?: number; minScore?: number }): SearchResult<T>[];
  queryRegex(pattern: string, options?: { limit?: number }): SearchResult<T>[];
}

export function createToolIndex<T extends ToolDefinition>(
  definitions: readonly T[],
  { namespace }: { namespace?: string } = {},
): ToolIndex<T> {
  const tools = nameTools(definitions, namespace);
  const texts = definitions.map(toolText);
  const rank = createTextRanker(texts);
  const names = createNameMatcher(tools, () => false);
  return {
    query(text, { limit = 10, minScore = 0 } = {}) {
      const scores = rank(text);
      for (const mention of names(text)) for (const [id, c] of mention) scores[id] = (scores[id] as number) + c * 100;
      return tools
        .map(({ definition, path }, id) => ({ definition, path, score: scores[id] as number, matches: [] }))
        .filter((r) => r.score > 0 && r.score >= minScore)
        .sort((a, b) => b.score - a.score)
        .slice(0, limit);
    },
    queryRegex(pattern, { limit } = {}) {
      const regex = compilePattern(pattern);
      return withDeadline(pattern, () =>
        tools.map(({ definition, path }, id) => ({
          definition,
          path,
          score: 1,
          matches: fieldsWhere(texts[id] as ToolText, (p) => regex.test(p)),
        })),
      )
        .filter((r) => r.matches.length > 0)
        .slice(0, limit);
    },
  };
}
