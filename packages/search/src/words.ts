import { stem } from 'porter2';

// English function words, and what is left of contractions. "up", "out", "off", "all" and "me" tell tools apart.
const STOP_WORDS = new Set(
  `a about also am an and any are as at be because been being both but by can could d did do does doing each for from
  had has have having he her here hers him his how i if in into is it its just ll m may might must my myself of on or
  our ours please re s shall she should so some such t than that the their them then there these they this those to
  too us ve very was we were what when where whether which while who whom whose why will with would you your
  yours`.split(/\s+/),
);

const CHUNK = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, 'u');
// getHTTPStatus2 is get, HTTP, Status, 2; the plural in listURLs stays with its acronym.
const WORD = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\p{N}]+|\p{N}+/gu;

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

/** Scripts written without spaces are read one character at a time; pairs of neighbours then stand in for words. */
function splitChunk(chunk: string): string[] {
  return chunk
    .normalize('NFKC')
    .split(UNSPACED_RUN)
    .flatMap((run, at) =>
      at % 2 === 1 ? [...run] : (run.match(WORD) ?? []).filter((word) => !isStopWord(word)).map((w) => stem(fold(w))),
    );
}

/** Turns text into stemmed words, in order. It remembers each chunk, since a catalog repeats its vocabulary. */
export function createWordSplitter(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) => {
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
  };
}

/** Joined without a gap, so that "git hub" meets "github". */
export function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => words[at] + word);
}
