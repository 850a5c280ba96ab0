const WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;
const PRONOUNCEABLE = /^(?!.*[^aeiouy]{5})(?:.*[aeiouy]|.{3,4}$)/i;
const KIND_OF_CHARACTER = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** Enough to tell, and it bounds the time for each candidate. */
const SAMPLE_CHARS = 128;

/** Tells generated text from names and placeholders, which consist of a few long words. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, SAMPLE_CHARS);
  if (/^[\da-f-]+$/i.test(sample)) return /\d/.test(sample) && /[a-f]/i.test(sample) && new Set(sample).size > 5;
  const inWords = (sample.match(WORD) ?? []).filter((word) => PRONOUNCEABLE.test(word)).join('').length;
  const pieces = sample.match(KIND_OF_CHARACTER) ?? [];
  const letters = pieces.join('').length;
  const separators = sample.match(/[_.-]/g)?.length ?? 0;
  const changes = (pieces.length - separators) / letters;
  return changes > 0.36 || (changes > 0.12 && inWords < letters * 0.6);
}
