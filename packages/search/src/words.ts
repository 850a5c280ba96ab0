import { stem } from 'porter2';

// English function words, and what is left of contractions. "up", "out", "off", "all" and "me" tell tools apart.
const STOP_WORDS = new Set(
  `a about also am an and any are as at be because been being both but by can could d did do does doing each for from
  had has have having he her here hers him his how i if in into is it its just ll m may might must my myself of on or
  our ours please re s shall she should so some such t than that the their them then there these they this those to
  too us ve very was we were what when where whether which while who whom whose why will with would you your
  yours`.split(/\s+/),
);

// Letters, marks and digits. Unicode classes are slow to match, so splitChunk sorts out what is not ASCII.
const CHUNK = /[a-zA-Z\d\x80-\uffff]+/g;
const UNSPACED = /([\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])/u;
// getHTTPStatus2 is get, HTTP, Status, 2; the plural in listURLs stays with its acronym.
const WORD = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\p{N}]+|\p{N}+/gu;
const MAX_WORD_LENGTH = 64;

/** Without case or accents, so that "Café" is "cafe". */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word.toLowerCase());
}

/** Porter2 for English. Most Cyrillic endings are vowels; the rest are left to matching by prefix. */
function stemOf(word: string): string {
  return stem(fold(word.slice(0, MAX_WORD_LENGTH))).replace(/(?<=[а-я]{3})[аеиоуыэюяьіє]{1,2}$/, '');
}

/** A run of several parts also counts whole, so that "YouTube" meets "youtube". */
function splitRun(run: string): string[] {
  const parts = run.match(WORD) ?? [];
  return (parts.length > 1 ? [...parts, run] : parts).filter((word) => !isStopWord(word)).map(stemOf);
}

/** Scripts written without spaces are read one character at a time; pairs of neighbours then stand in for words. */
function splitChunk(chunk: string): string[] {
  if (/^[A-Za-z][a-z]*$/.test(chunk)) return isStopWord(chunk) ? [] : [stemOf(chunk)];
  return (chunk.normalize('NFKC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])
    .flatMap((letters) => letters.split(UNSPACED))
    .flatMap((run) => (UNSPACED.test(run) ? run : splitRun(run)));
}

export interface WordSplitter {
  /** The stemmed words of a text, in order. */
  split(text: string): string[];
  /** Every word that it has given so far. */
  vocabulary(): Set<string>;
}

/** It remembers each chunk of text, since a catalog repeats its vocabulary. */
export function createWordSplitter(): WordSplitter {
  const known = new Map<string, string[]>();
  return {
    split(text) {
      const words: string[] = [];
      for (const chunk of text.match(CHUNK) ?? []) {
        let parts = known.get(chunk);
        if (!parts) {
          parts = splitChunk(chunk);
          known.set(chunk, parts);
        }
        for (const part of parts) words.push(part);
      }
      return words;
    },
    vocabulary: () => new Set([...known.values()].flat()),
  };
}

/** Joined without a gap, so that "file system" meets "filesystem". */
export function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => words[at] + word);
}
