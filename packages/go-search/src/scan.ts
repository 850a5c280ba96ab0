import { findWord } from './compare.ts';
import type { Source } from './folder-index.ts';
import { countBits, keyOf, MAX_KEY_BYTES } from './keys.ts';
import { Matcher } from './matcher.ts';
import { type Place, placeOf } from './place.ts';
import { filePenalty, rowPenalty } from './priors.ts';
import type { Query } from './query.ts';
import { Cell, FILE_ROW, nameLengthOf, ROW_CELLS } from './record.ts';
import type { FileEntry, Shard } from './shard.ts';

export interface Searchable {
  source: Source;
  shards: readonly (Shard | undefined)[];
}

export interface Hit {
  source: Source;
  shard: Shard;
  file: FileEntry;
  /** The row's position in the shard's cells. */
  row: number;
  how: Matcher['how'];
  /** How well the name matches, wherever it is. */
  match: number;
  score: number;
}

/** One typo changes at most this many letter pairs. */
const PAIRS_PER_TYPO = 3;

/** Every matching row. Letter pairs rule out all but a few rows before any key is read. */
export function scan(query: Query, { source, shards }: Searchable, lenient: boolean, hits: Hit[]): void {
  const matcher = new Matcher(query, lenient);
  const importKey = keyOf(source.importPath);
  const inImportPath = query.words.map((word) => findWord(query.key, word, importKey, 0, importKey.length));
  const typoLengths = new Uint8Array(MAX_KEY_BYTES + 1);
  for (const { length } of query.tails) typoLengths.fill(1, length - 1, length + 2);
  for (const shard of shards) {
    if (!shard) continue;
    const { bytes, cells } = shard;
    for (const file of shard.files) {
      const first = file.start / 4;
      const fileRow = first + FILE_ROW * ROW_CELLS;
      const end = first + file.rows * ROW_CELLS;
      // The pairs of the words that the path cannot explain, and that a row must therefore have.
      const pathLow = (cells[first] as number) | (cells[fileRow] as number);
      const pathHigh = (cells[first + 1] as number) | (cells[fileRow + 1] as number);
      let low = 0;
      let high = 0;
      for (let index = 0; index < query.words.length; index++) {
        const word = query.words[index] as Query['words'][number];
        if (inImportPath[index] || ((word.low & ~pathLow) | (word.high & ~pathHigh)) === 0) continue;
        low |= word.low;
        high |= word.high;
      }
      let place: Place | undefined;
      let penalty: number | undefined;
      for (let row = fileRow; row < end; row += ROW_CELLS) {
        const absentLow = ~(cells[row + Cell.pairsLow] as number);
        const absentHigh = ~(cells[row + Cell.pairsHigh] as number);
        const shape = cells[row + Cell.shape] as number;
        const isCandidate = lenient
          ? row === fileRow || hasSomeWord(query, absentLow, absentHigh, true)
          : (((low & absentLow) | (high & absentHigh)) === 0 &&
              (row === fileRow || hasSomeWord(query, absentLow, absentHigh, false))) ||
            (typoLengths[nameLengthOf(shape)] === 1 &&
              countBits(low & absentLow) + countBits(high & absentHigh) <= PAIRS_PER_TYPO &&
              hasTail(query, absentLow, absentHigh, nameLengthOf(shape)));
        if (!isCandidate) continue;
        place ??= placeOf(query, shard, file, inImportPath, lenient);
        const keys = file.start + (cells[row + Cell.data] as number);
        const match = matcher.score(place, bytes, keys, shape, cells[row + Cell.nameHash] as number);
        if (match <= 0) continue;
        penalty ??= filePenalty(query, source, file);
        const namesExtension = row === fileRow && matcher.how === 'exact' && matcher.namesOwner();
        // Penalties shrink with the match, so that a weak match stays above zero.
        const score = match - (penalty + rowPenalty(source, file, shape, namesExtension)) * Math.min(1, match / 80);
        hits.push({ source, shard, file, row, how: matcher.how, match, score });
      }
    }
  }
}

function hasSomeWord({ words }: Query, absentLow: number, absentHigh: number, lenient: boolean): boolean {
  for (const { low, high, length } of words) {
    if (lenient && length < 3 && words.length > 1) continue;
    const allowed = lenient ? Math.min(PAIRS_PER_TYPO * 2, (length - 2) >> 1) : 0;
    if (countBits(low & absentLow) + countBits(high & absentHigh) <= Math.max(0, allowed)) return true;
  }
  return false;
}

function hasTail({ tails }: Query, absentLow: number, absentHigh: number, nameLength: number): boolean {
  for (const { low, high, length } of tails) {
    if (Math.abs(length - nameLength) > 1) continue;
    if (countBits(low & absentLow) + countBits(high & absentHigh) <= PAIRS_PER_TYPO) return true;
  }
  return false;
}
