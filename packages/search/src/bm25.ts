import { type Collection, createPostings, type Postings } from './postings.ts';

/** One idea in a query. A document scores for the best of its terms only. */
export interface Clause {
  weight: number;
  /** The term that was typed, if any document has it. */
  typed: number | undefined;
  /** That term and those that stand in for it, each with its share of the weight. */
  terms: ReadonlyMap<number, number>;
}

/** One score for each document, in the order given; 0 when it has none of the terms. */
export type Bm25 = (clauses: readonly Clause[]) => Float64Array;

// Terms are numbered from 1.
const BLANK = 0;

/** Raises each document's `best` to what this term scores there, and its total by as much. */
function raise({ ids, scores }: Postings, factor: number, best: Float64Array, totals: Float64Array): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    const gain = factor * (scores[at] as number) - (best[id] as number);
    if (gain <= 0) continue;
    (best[id] as number) += gain;
    (totals[id] as number) += gain;
  }
}

/** BM25F. wink's own search is not used, because it cannot weigh the terms of a query and it sorts every hit. */
export function createBm25(collection: Collection): Bm25 {
  const { documents } = collection;
  const postingsOf = createPostings(collection);
  return (clauses) => {
    const totals = new Float64Array(documents.length);
    const best = new Float64Array(documents.length);
    for (const { weight, typed, terms } of clauses) {
      // A rare stand-in for a common word is not rare evidence.
      const idfLimit = typed === undefined ? Infinity : postingsOf(typed).idf;
      for (const [term, share] of terms) {
        const postings = postingsOf(term);
        raise(postings, weight * share * Math.min(1, idfLimit / postings.idf), best, totals);
      }
      best.fill(0);
    }
    return totals;
  };
}

/** The same scores with no work up front. Each query shows wink only its own terms, and blanks that keep the lengths. */
export function createLazyBm25(collection: Collection): Bm25 {
  const { documents } = collection;
  return (clauses) => {
    const wanted = new Set(clauses.flatMap(({ terms }) => [...terms.keys()]));
    const blanked = documents.map((document) => {
      const fields: Record<string, number[]> = {};
      for (const field in document)
        fields[field] = document[field]?.map((term) => (wanted.has(term) ? term : BLANK)) ?? [];
      return fields;
    });
    return createBm25({ ...collection, documents: blanked })(clauses);
  };
}
