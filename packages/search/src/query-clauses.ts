import type { Clause } from './bm25.ts';
import { createWordSplitter, pairsOf } from './words.ts';

const { split } = createWordSplitter();

// The verbs that every API spells its own way, and the two nouns that file systems and media tools do.
const SYNONYMS = [
  'get fetch read retrieve show view load lookup',
  'search find query lookup',
  'list enumerate browse',
  'create add make new generate',
  'update edit modify change set',
  'delete remove erase drop',
  'write save store',
  'run execute start launch',
  'stop cancel kill terminate',
  'calculate compute',
  'folder directory',
  'image picture photo',
].map((group) => split(group));

// Words that phrase a request, whatever it is about. Catalogs seldom use them, so BM25 would think them telling.
const PHRASING = new Set(
  split(`need want help like know tell give provide look try thank hi hello hey me get use using specific able possible
  really currently now assist kindly wonder interested good let make sure way something one`),
);

const WEIGHTS = { phrasing: 0.3, synonym: 0.5, sharedPrefix: 0.6, pair: 0.4 };
const MIN_PREFIX_LENGTH = 4;
const MAX_WORDS_BY_PREFIX = 64;

function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Makes a clause of each word and each pair of neighbours in a query, over the words that the catalog uses. */
export function createClauseMaker(vocabulary: ReadonlySet<string>): (words: readonly string[]) => Clause[] {
  const prefixOf = (word: string): string => word.slice(0, MIN_PREFIX_LENGTH);
  const wordsByPrefix = Map.groupBy([...vocabulary].sort(), prefixOf);

  /** What the stemmer leaves apart ("finance" and "financial", "repo" and "repository"), then synonyms. */
  function* standInsFor(word: string): Iterable<[string, number]> {
    for (const other of wordsByPrefix.get(prefixOf(word))?.slice(0, MAX_WORDS_BY_PREFIX) ?? []) {
      yield [other, (WEIGHTS.sharedPrefix * sharedPrefixLength(word, other)) / Math.max(word.length, other.length)];
    }
    for (const group of SYNONYMS) if (group.includes(word)) for (const other of group) yield [other, WEIGHTS.synonym];
  }

  return (words) => {
    const typed = new Set(words);
    const wordClauses = [...typed].map((word) => {
      const weight = PHRASING.has(word) ? WEIGHTS.phrasing : 1;
      const clause = new Map([[word, weight]]);
      for (const [other, share] of standInsFor(word)) if (!typed.has(other)) clause.set(other, weight * share);
      return clause;
    });
    const pairs = [...new Set(pairsOf(words))].filter((pair) => !typed.has(pair));
    return [...wordClauses, ...pairs.map((pair) => new Map([[pair, vocabulary.has(pair) ? 1 : WEIGHTS.pair]]))];
  };
}
