import type { Field, ToolText } from './tool-text.ts';
import { createWordSplitter, pairsOf } from './words.ts';

export type Part = 'name' | 'namePairs' | 'namespace' | 'summary' | 'details' | 'input' | 'output';

/** The parts of a tool that are weighed apart, and the field that each is reported as. */
export const PARTS: Record<Part, { weight: number; field: Field }> = {
  name: { weight: 2, field: 'name' },
  namePairs: { weight: 0.35, field: 'name' },
  namespace: { weight: 2.5, field: 'namespace' },
  summary: { weight: 1, field: 'description' },
  details: { weight: 0.45, field: 'description' },
  input: { weight: 0.35, field: 'input' },
  output: { weight: 0.35, field: 'output' },
};

/** Terms are numbered from 1, since wink handles numbers much faster than strings. */
export type ToolDocument = Record<Part, number[]>;

export interface Corpus {
  documents: ToolDocument[];
  /** The number of each word, and of each pair of neighbours in a name. */
  terms: ReadonlyMap<string, number>;
  /** The words alone. */
  vocabulary: ReadonlySet<string>;
}

export function readCorpus(texts: readonly ToolText[]): Corpus {
  const terms = new Map<string, number>();
  const spellings = [''];
  function numberOf(term: string): number {
    const number = terms.get(term) ?? spellings.push(term) - 1;
    if (number > terms.size) terms.set(term, number);
    return number;
  }
  const split = createWordSplitter(numberOf);

  const documents = texts.map((text): ToolDocument => {
    const description = text.description.trimStart();
    const firstSentenceEnd = description.search(/[.!?]\s|\n\r?\n|。|$/);
    return {
      name: split([text.name]),
      namePairs: [],
      namespace: split([text.namespace]),
      summary: split([text.title, description.slice(0, firstSentenceEnd)]),
      details: split([description.slice(firstSentenceEnd)]),
      input: split(text.input),
      output: split(text.output),
    };
  });
  const vocabulary = new Set(terms.keys());
  for (const document of documents) {
    document.namePairs = pairsOf(document.name.map((term) => spellings[term] as string)).map(numberOf);
  }
  return { documents, terms, vocabulary };
}
