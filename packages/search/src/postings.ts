import createEngine from 'wink-bm25-text-search';

export interface Collection {
  fieldWeights: Record<string, number>;
  /** The numbers of the terms in each field. */
  documents: readonly Readonly<Record<string, readonly number[]>>[];
  /** Every term's number is below this. */
  termCount: number;
}

/** The documents that have a term, and what it scores in each. */
export interface Postings {
  idf: number;
  ids: Int32Array;
  scores: Float64Array;
}

// wink refuses to consolidate a smaller collection.
const MIN_DOCUMENTS = 3;
// Less length normalization than the usual 0.75: a tool with many parameters is not thereby less relevant.
const PARAMETERS = { k1: 1.2, b: 0.5 };

/** Visits each term of a document once, document by document. */
function eachOccurrence({ documents, termCount }: Collection, visit: (term: number, id: number) => void): void {
  const lastId = new Int32Array(termCount).fill(-1);
  documents.forEach((document, id) => {
    for (const terms of Object.values(document)) {
      for (const term of terms) {
        if (lastId[term] !== id) visit(term, id);
        lastId[term] = id;
      }
    }
  });
}

/** wink works out what each term scores in each document. We lay that out by term, in two flat arrays. */
export function createPostings(collection: Collection): (term: number) => Postings {
  const { fieldWeights, documents, termCount } = collection;
  const engine = createEngine();
  engine.defineConfig({ fldWeights: fieldWeights, bm25Params: PARAMETERS });
  const blank = Object.fromEntries(Object.keys(fieldWeights).map((field) => [field, []]));
  for (let id = 0; id < Math.max(documents.length, MIN_DOCUMENTS); id++) engine.addDoc(documents[id] ?? blank, id);
  engine.consolidate();

  // Each entry counts its term, then holds where the term ends, and after the filling where it starts.
  const bounds = new Int32Array(termCount + 1);
  eachOccurrence(collection, (term) => (bounds[term] as number)++);
  for (let term = 1; term <= termCount; term++) (bounds[term] as number) += bounds[term - 1] as number;
  const ids = new Int32Array(bounds[termCount] as number);
  const scores = new Float64Array(ids.length);
  const [tokens, idf] = [engine.getTokens(), engine.getIDF()];
  // In a block, so that the function below does not keep wink's documents alive.
  {
    const weighed = engine.getDocs();
    eachOccurrence(collection, (term, id) => {
      const at = --(bounds[term] as number);
      ids[at] = id;
      scores[at] = weighed[id]?.freq[tokens[term] as number] as number;
    });
  }
  return (term) => ({
    idf: idf[tokens[term] as number] as number,
    ids: ids.subarray(bounds[term], bounds[term + 1]),
    scores: scores.subarray(bounds[term], bounds[term + 1]),
  });
}
