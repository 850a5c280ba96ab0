import createEngine from 'wink-bm25-text-search';

/** Terms that stand for one idea, each with how much it counts. A document scores for its best one only. */
export type Clause = ReadonlyMap<string, number>;

export interface Bm25 {
  has(term: string): boolean;
  /** One score for each document, in the order given; 0 when it has none of the terms. */
  score(clauses: readonly Clause[]): Float64Array;
}

// wink refuses to consolidate a smaller collection.
const MIN_DOCUMENTS = 3;
// Less length normalization than the usual 0.75: a tool with many parameters is not thereby less relevant.
const PARAMETERS = { k1: 1.2, b: 0.5 };

/** wink weighs the terms. We add them up, because its own search cannot weigh a query's terms and sorts every hit. */
export function createBm25<Field extends string>(
  fieldWeights: Record<Field, number>,
  documents: Iterable<Record<Field, readonly string[]>>,
): Bm25 {
  const engine = createEngine();
  engine.defineConfig({ fldWeights: fieldWeights, bm25Params: PARAMETERS });
  const tokens = engine.getTokens();
  const idsByToken: number[][] = [];
  let size = 0;
  for (const fields of documents) {
    engine.addDoc(fields, size);
    for (const field in fields) {
      for (const term of fields[field]) {
        const token = tokens[term] as number;
        const ids = idsByToken[token];
        if (!ids) idsByToken[token] = [size];
        else if (ids.at(-1) !== size) ids.push(size);
      }
    }
    size++;
  }
  const blank = Object.fromEntries(Object.keys(fieldWeights).map((field) => [field, []]));
  for (let id = size; id < MIN_DOCUMENTS; id++) engine.addDoc(blank, id);
  engine.consolidate();
  const weighed = engine.getDocs();
  const idf = engine.getIDF();

  return {
    has: (term) => tokens[term] !== undefined,
    score(clauses) {
      const totals = new Float64Array(size);
      const best = new Float64Array(size);
      for (const clause of clauses) {
        // The first term is the one that was typed. A rare stand-in for a common word is not rare evidence.
        let idfLimit: number | undefined;
        for (const [term, weight] of clause) {
          const token = tokens[term] ?? -1;
          const rarity = idf[token] ?? Infinity;
          idfLimit ??= rarity;
          const factor = weight * Math.min(1, idfLimit / rarity);
          for (const id of idsByToken[token] ?? []) {
            const gain = factor * (weighed[id]?.freq[token] as number) - (best[id] as number);
            if (gain <= 0) continue;
            (best[id] as number) += gain;
            (totals[id] as number) += gain;
          }
        }
        best.fill(0);
      }
      return totals;
    },
  };
}
