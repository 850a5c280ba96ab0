import { createBm25, createLazyBm25, termsIn } from './bm25.ts';
import { createClauseMaker } from './query-clauses.ts';
import type { Field, ToolText } from './tool-text.ts';
import { createWordSplitter, pairsOf } from './words.ts';

export interface TextRanker {
  /** A score for each tool, and the fields in which a tool, given by its place, has words of the query. */
  rank(query: string): { scores: Float64Array; matchesOf(id: number): Field[] };
  /** Whether the catalog uses every word of the text. */
  knows(text: string): boolean;
}

const PARTS = {
  name: { weight: 2, field: 'name' },
  namePairs: { weight: 0.35, field: 'name' },
  namespace: { weight: 2.5, field: 'namespace' },
  summary: { weight: 1, field: 'description' },
  details: { weight: 0.45, field: 'description' },
  input: { weight: 0.35, field: 'input' },
  output: { weight: 0.35, field: 'output' },
} as const;
type Part = keyof typeof PARTS;

// A splitter of its own, so that the catalog's does not grow with every query.
const wordsOf = (query: string): string[] => createWordSplitter().split(query);

function termsOf(text: ToolText, split: (text: string) => string[]): Record<Part, string[]> {
  const description = text.description.trimStart();
  const firstSentenceEnd = description.search(/[.!?]\s|\n\r?\n|。|$/);
  const name = split(text.name);
  return {
    name,
    namePairs: pairsOf(name),
    namespace: split(text.namespace),
    summary: split(`${text.title} ${description.slice(0, firstSentenceEnd)}`),
    details: split(description.slice(firstSentenceEnd)),
    input: split(text.input.join(' ')),
    output: split(text.output.join(' ')),
  };
}

export function createTextRanker(texts: readonly ToolText[], lazy: boolean): TextRanker {
  const parts = Object.keys(PARTS) as Part[];
  const { split, vocabulary } = createWordSplitter();
  const documents = texts.map((text) => termsOf(text, split));
  const weights = Object.fromEntries(parts.map((part) => [part, PARTS[part].weight]));
  const score = (lazy ? createLazyBm25 : createBm25)(weights, documents);
  const clausesOf = createClauseMaker(vocabulary);

  return {
    knows: (text) => wordsOf(text).every((word) => vocabulary.has(word)),
    rank(query) {
      const clauses = clausesOf(wordsOf(query));
      const terms = termsIn(clauses);
      return {
        scores: score(clauses),
        matchesOf: (id) =>
          parts
            .filter((part) => documents[id]?.[part].some((term) => terms.has(term)))
            .map((part) => PARTS[part].field),
      };
    },
  };
}
