import { join } from 'node:path';
import { type Declaration, FILE, KINDS, type Kind, MEMBER } from '../parse/kinds.ts';
import type { Source } from '../source.ts';
import { Cell, decodeText, kindOf, ROW_CELLS } from '../store/record.ts';
import type { FileEntry, Shard } from '../store/shard.ts';
import { textOf } from '../store/shard-file.ts';

export interface Hit {
  source: Source;
  shard: Shard;
  file: FileEntry;
  /** The row's number in its file's record. */
  row: number;
  /** The query spells the name, after any qualifiers. */
  isExact: boolean;
  /** How well the name matches, wherever it is. */
  match: number;
  score: number;
}

/** A name in which every word of the query starts a word matches at least this well. */
const STRONG_MATCH = 52;

function kindOfHit({ shard, file, row }: Hit): number {
  return kindOf(shard.cells[file.start / 4 + row * ROW_CELLS + Cell.shape] as number);
}

export const isFile = (hit: Hit): boolean => kindOfHit(hit) === FILE;
export const isMember = (hit: Hit): boolean => kindOfHit(hit) === MEMBER;
export const isStrong = (hit: Hit): boolean => hit.match >= STRONG_MATCH;

export function declarationOf(hit: Hit): Declaration {
  return decodeText(textOf(hit.shard, hit.file), hit.row, KINDS[kindOfHit(hit)] as Kind);
}

export function absolutePathOf({ source, file }: Hit): string {
  return join(source.folder, file.path);
}

export function bestFirst(a: Hit, b: Hit): number {
  return b.score - a.score || (a.file.path < b.file.path ? -1 : Number(a.file.path > b.file.path));
}
