import createEngine from 'wink-bm25-text-search';

/** Terms that stand for one idea, each with how much it counts. A document scores for its best one only. */
export type Clause = ReadonlyMap<string, number>;

export interface Bm25 {
  has(term: string): boolean;
  /** One score for each document, in the order given; 0 when it has none of the terms. */
  score(clauses: readonly Clause[]): Float64Array;
}

/** Token `t` occurs in the documents `ids[starts[t]]` up to `ids[starts[t + 1]]`, with those `scores`. */
interface Postings {
  tokens: Record<string, number | undefined>;
  idf: number[];
  starts: Uint32Array;
  ids: Uint32Array;
  scores: Float64Array;
}

// wink refuses to consolidate a smaller collection.
const MIN_DOCUMENTS = 3;
// Less length normalization than the usual 0.75: a tool with many parameters is not thereby less relevant.
const PARAMETERS = { k1: 1.2, b: 0.5 };

type Document = Readonly<Record<string, readonly string[]>>;

/** wink works out what each term scores in each document, which we then lay out for quick adding. */
function weigh(fieldWeights: Record<string, number>, documents: readonly Document[]): Postings {
  const engine = createEngine();
  engine.defineConfig({ fldWeights: fieldWeights, bm25Params: PARAMETERS });
  const blank = Object.fromEntries(Object.keys(fieldWeights).map((field) => [field, []]));
  for (let id = 0; id < Math.max(documents.length, MIN_DOCUMENTS); id++) engine.addDoc(documents[id] ?? blank, id);
  engine.consolidate();

  const idf = engine.getIDF();
  const weighed = Object.values(engine.getDocs()).map(({ freq }) => ({ freq, tokens: Object.keys(freq).map(Number) }));
  const starts = new Uint32Array(idf.length + 1);
  for (const { tokens } of weighed) for (const token of tokens) (starts[token] as number)++;
  let total = 0;
  // Each start begins at the end of its range, and moves down as the range is filled.
  for (let token = 0; token < starts.length; token++) starts[token] = total += starts[token] as number;
  const ids = new Uint32Array(total);
  const scores = new Float64Array(total);
  weighed.forEach(({ freq, tokens }, id) => {
    for (const token of tokens) {
      const at = --(starts[token] as number);
      ids[at] = id;
      scores[at] = freq[token] as number;
    }
  });
  return { tokens: engine.getTokens(), idf, starts, ids, scores };
}

/** BM25F. wink's own search is not used, because it cannot weigh the terms of a query and it sorts every hit. */
export function createBm25(fieldWeights: Record<string, number>, documents: readonly Document[]): Bm25 {
  const { tokens, idf, starts, ids, scores } = weigh(fieldWeights, documents);

  /** Raises each document's `best` to what this token scores there, and its total by as much. */
  function raise(token: number, factor: number, best: Float64Array, totals: Float64Array): void {
    for (let at = starts[token] as number, end = starts[token + 1] as number; at < end; at++) {
      const id = ids[at] as number;
      const gain = factor * (scores[at] as number) - (best[id] as number);
      if (gain <= 0) continue;
      (best[id] as number) += gain;
      (totals[id] as number) += gain;
    }
  }

  return {
    has: (term) => tokens[term] !== undefined,
    score(clauses) {
      const totals = new Float64Array(documents.length);
      const best = new Float64Array(documents.length);
      for (const clause of clauses) {
        // The first term is the one that was typed. A rare stand-in for a common word is not rare evidence.
        let idfLimit: number | undefined;
        for (const [term, weight] of clause) {
          const token = tokens[term];
          const rarity = token === undefined ? Infinity : (idf[token] as number);
          idfLimit ??= rarity;
          if (token !== undefined) raise(token, weight * Math.min(1, idfLimit / rarity), best, totals);
        }
        best.fill(0);
      }
      return totals;
    },
  };
}
