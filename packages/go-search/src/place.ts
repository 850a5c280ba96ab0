import { equalRun, findMisspelledWord, findWord } from './compare.ts';
import type { Query, Run } from './query.ts';
import { Cell, FILE_ROW, nameLengthOf, ownerLengthOf, ROW_CELLS } from './record.ts';
import type { FileEntry, Shard } from './shard.ts';

/** Which words of the query say where a file is. */
export interface Place {
  /** The words that spell its package's name. */
  packageRun: Run | undefined;
  /** For each word, from 0 to 100, how well it names part of the import path or the file. */
  qualities: number[];
}

/** `inImportPath` holds the qualities for the part of the import path that all files of the source share. */
export function placeOf(query: Query, shard: Shard, file: FileEntry, inImportPath: number[], lenient: boolean): Place {
  const { bytes, cells } = shard;
  const keysOf = (row: number) => {
    const at = file.start / 4 + row * ROW_CELLS;
    const shape = cells[at + Cell.shape] as number;
    const start = file.start + (cells[at + Cell.data] as number);
    return { start, nameEnd: start + nameLengthOf(shape), end: start + nameLengthOf(shape) + ownerLengthOf(shape) };
  };
  const folder = keysOf(0);
  const stem = keysOf(FILE_ROW);
  const { key } = query;
  return {
    packageRun: equalRun(query, query.allWords, bytes, folder.start, folder.nameEnd - folder.start),
    qualities: query.words.map((word, index) =>
      Math.max(
        0.95 * Math.max(inImportPath[index] as number, findWord(key, word, bytes, folder.start, folder.end)),
        0.7 * findWord(key, word, bytes, stem.start, stem.nameEnd),
        lenient ? findMisspelledWord(key, word, bytes, folder.start, folder.nameEnd) : 0,
      ),
    ),
  };
}
