import { type Clause, createBm25, createLazyBm25 } from './bm25.ts';
import { PARTS, type Part, readCorpus, type ToolDocument } from './documents.ts';
import { createClauseMaker } from './query-clauses.ts';
import { topIds } from './scores.ts';
import type { Field, ToolText } from './tool-text.ts';
import { wordsOf } from './words.ts';

export interface TextRanker {
  /** A score for each tool, and the fields in which a tool, given by its place, has words of the query. */
  rank(query: string): { scores: Float64Array; matchesOf(id: number): Field[] };
  /** Whether the catalog uses every word of the text. */
  knows(text: string): boolean;
}

/** BM25 asks how much of the query a tool has. Among the best, it also counts how much of the tool was asked for. */
const RESCORED_TOOLS = 50;
const COVERAGE_BONUS = 0.4;

/** How surely each term was asked for: 1 when it was typed, and less when it stands in for a typed one. */
function suretyOfTerms(clauses: readonly Clause[]): Map<number, number> {
  const surety = new Map<number, number>();
  for (const { terms } of clauses) {
    for (const [term, share] of terms) surety.set(term, Math.max(surety.get(term) ?? 0, share));
  }
  return surety;
}

function coverageOf({ summary }: ToolDocument, surety: ReadonlyMap<number, number>): number {
  const terms = [...new Set(summary)];
  return terms.reduce((sum, term) => sum + (surety.get(term) ?? 0) / terms.length, 0);
}

export function createTextRanker(texts: readonly ToolText[], lazy: boolean): TextRanker {
  const parts = Object.keys(PARTS) as Part[];
  const corpus = readCorpus(texts);
  const { documents, terms, vocabulary } = corpus;
  const fieldWeights = Object.fromEntries(parts.map((part) => [part, PARTS[part].weight]));
  const score = (lazy ? createLazyBm25 : createBm25)({ fieldWeights, documents, termCount: terms.size + 1 });
  const clausesOf = createClauseMaker(corpus);

  return {
    knows: (text) => wordsOf(text).every((word) => vocabulary.has(word)),
    rank(query) {
      const clauses = clausesOf(query);
      const surety = suretyOfTerms(clauses);
      const scores = score(clauses);
      for (const id of topIds(scores, RESCORED_TOOLS)) {
        (scores[id] as number) *= 1 + COVERAGE_BONUS * coverageOf(documents[id] as ToolDocument, surety);
      }
      return {
        scores,
        matchesOf: (id) =>
          parts
            .filter((part) => documents[id]?.[part].some((term) => surety.has(term)))
            .map((part) => PARTS[part].field),
      };
    },
  };
}
