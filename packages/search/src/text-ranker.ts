import { createBm25 } from './bm25.ts';
import { createClauseMaker } from './query-clauses.ts';
import { type Field, fieldsWhere, type ToolText } from './tool-text.ts';
import { createWordSplitter, pairsOf } from './words.ts';

export interface TextRanker {
  rank(query: string): { scores: Float64Array; matchesIn(text: ToolText): Field[] };
  /** Whether the catalog uses every word of the text. */
  knows(text: string): boolean;
}

const FIELD_WEIGHTS = { name: 2, namespace: 2.5, summary: 1, details: 0.3, schemas: 0.35, pairs: 0.35 };

// A splitter of its own, so that the catalog's does not grow with every query.
const wordsOf = (query: string): string[] => createWordSplitter().split(query);

export function createTextRanker(texts: readonly ToolText[]): TextRanker {
  const { split, vocabulary } = createWordSplitter();

  function* documents(): Iterable<Record<keyof typeof FIELD_WEIGHTS, string[]>> {
    for (const text of texts) {
      const description = text.description.trimStart();
      const firstSentenceEnd = description.search(/[.!?]\s|\n\r?\n|。|$/);
      const name = split(text.name);
      const summary = split(`${text.title} ${description.slice(0, firstSentenceEnd)}`);
      yield {
        name,
        namespace: split(text.namespace),
        summary,
        details: split(description.slice(firstSentenceEnd)),
        schemas: split(text.input.concat(text.output).join(' ')),
        pairs: pairsOf(name).concat(pairsOf(summary)),
      };
    }
  }

  const bm25 = createBm25(FIELD_WEIGHTS, documents());
  const clausesOf = createClauseMaker(vocabulary());

  return {
    knows: (text) => wordsOf(text).every(bm25.has),
    rank(query) {
      const clauses = clausesOf(wordsOf(query));
      const terms = new Set(clauses.flatMap((clause) => [...clause.keys()]));
      const hasTerm = (pieces: readonly string[]): boolean => {
        const words = split(pieces.join(' '));
        return words.some((word) => terms.has(word)) || pairsOf(words).some((pair) => terms.has(pair));
      };
      return { scores: bm25.score(clauses), matchesIn: (text) => fieldsWhere(text, hasTerm) };
    },
  };
}
