import createEngine from 'wink-bm25-text-search';

/** Each term of a query, with how much it counts. */
export type WeightedTerms = ReadonlyMap<string, number>;

export interface Bm25 {
  has(term: string): boolean;
  /** One score for each document, in the order given; 0 when it has none of the terms. */
  score(query: WeightedTerms): Float64Array;
}

interface Postings {
  ids: number[];
  scores: number[];
}

// wink refuses to consolidate a smaller collection.
const MIN_DOCUMENTS = 3;
export const PARAMETERS = { k1: 1.2, b: 0.75 };

/** wink weighs the terms. We add them up, because its own search cannot weigh a query's terms and sorts every hit. */
export function createBm25<Field extends string>(
  fieldWeights: Record<Field, number>,
  documents: Iterable<Record<Field, readonly string[]>>,
): Bm25 {
  const engine = createEngine();
  engine.defineConfig({ fldWeights: fieldWeights, bm25Params: PARAMETERS });
  let size = 0;
  for (const fields of documents) engine.addDoc(fields, size++);
  const blank = Object.fromEntries(Object.keys(fieldWeights).map((field) => [field, []]));
  for (let id = size; id < MIN_DOCUMENTS; id++) engine.addDoc(blank, id);
  engine.consolidate();

  const tokens = engine.getTokens();
  const weighed = Object.values(engine.getDocs());
  const postingsByToken = new Map<number, Postings>();

  function postingsOf(token: number): Postings {
    let postings = postingsByToken.get(token);
    if (postings) return postings;
    postings = { ids: [], scores: [] };
    for (let id = 0; id < size; id++) {
      const score = weighed[id]?.freq[token];
      if (score === undefined) continue;
      postings.ids.push(id);
      postings.scores.push(score);
    }
    postingsByToken.set(token, postings);
    return postings;
  }

  return {
    has: (term) => tokens[term] !== undefined,
    score(query) {
      const totals = new Float64Array(size);
      for (const [term, weight] of query) {
        const token = tokens[term];
        if (token === undefined) continue;
        const { ids, scores } = postingsOf(token);
        ids.forEach((id, at) => {
          totals[id] = (totals[id] as number) + weight * (scores[at] as number);
        });
      }
      return totals;
    },
  };
}
