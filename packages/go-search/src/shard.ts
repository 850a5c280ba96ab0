import { crc32 } from 'node:zlib';
import { BITMAPS, type Bitmaps, FIRST_ROWS, mark, markKey, nameEndFeature, nameStartFeature } from './features.ts';
import type { ParsedFile } from './kinds.ts';
import { encodeRecord, FILE_ROW, keysOf, padded } from './record.ts';
import type { Stamp } from './stamp.ts';

export interface FileEntry {
  /** Relative to the indexed folder, with forward slashes. */
  path: string;
  packageName: string;
  rows: number;
  /** Where its record is in the shard. */
  start: number;
  size: number;
  /** Present for Go files. */
  stamp?: Stamp;
  /** The file was read so soon after a write that another write could leave the same stamp. */
  unsettled?: boolean;
  generated?: boolean;
  /** Why its declarations are missing. */
  problem?: string;
}

/** Part of an index, the same on disk and in memory: a header, the files' records, bitmaps and the file table. */
export interface Shard {
  bytes: Buffer;
  cells: Int32Array;
  bitmaps: Bitmaps;
  files: FileEntry[];
  /** The number of each file's first row, and then `rowCount`. */
  firstRows: Int32Array;
  rowCount: number;
  /** The files that have a `problem`. */
  unread: FileEntry[];
}

export interface ShardPart {
  entry: Omit<FileEntry, 'start' | 'size'>;
  record: Uint8Array;
}

const Header = { checksum: 0, bitmaps: 4, table: 8 };
const HEADER_BYTES = 12;

export function partOf(path: string, parsed?: ParsedFile): ShardPart {
  const { packageName = '', declarations = [], generated } = parsed ?? {};
  return {
    entry: { path, packageName, rows: FILE_ROW + 1 + declarations.length, generated: generated || undefined },
    record: encodeRecord(path, packageName, declarations),
  };
}

export function encodeShard(parts: readonly ShardPart[]): Buffer<ArrayBuffer> {
  let recordsEnd = HEADER_BYTES;
  let rowCount = 0;
  const files = parts.map(({ entry, record }): FileEntry => {
    recordsEnd += record.length;
    rowCount += entry.rows;
    return { ...entry, start: recordsEnd - record.length, size: record.length };
  });
  const table = JSON.stringify(files);
  const tableStart = recordsEnd + Math.ceil(rowCount / 32) * BITMAPS * 4;
  const bytes = Buffer.alloc(padded(tableStart + Buffer.byteLength(table)));
  for (const [index, { record }] of parts.entries()) bytes.set(record, files[index]?.start);
  bytes.fill(' ', tableStart).write(table, tableStart);
  bytes.writeUInt32LE(recordsEnd, Header.bitmaps);
  bytes.writeUInt32LE(tableStart, Header.table);
  markRows(openShard(bytes));
  bytes.writeUInt32LE(crc32(bytes.subarray(Header.bitmaps)), Header.checksum);
  return bytes;
}

function markRows({ bytes, cells, bitmaps, files }: Shard): void {
  let row = 0;
  for (const { start, rows } of files) {
    mark(bitmaps, row, FIRST_ROWS);
    // The first row stands for the whole path, file name included.
    const stem = keysOf(cells, start, FILE_ROW);
    markKey(bitmaps, row, bytes, stem.name, stem.end);
    for (let index = 0; index < rows; index++, row++) {
      const { name, owner, end } = keysOf(cells, start, index);
      markKey(bitmaps, row, bytes, name, owner);
      markKey(bitmaps, row, bytes, owner, end);
      mark(bitmaps, row, nameStartFeature(bytes[name] as number, owner - name));
      mark(bitmaps, row, nameEndFeature(bytes[owner - 1] as number, owner - name));
    }
  }
}

export function openShard(data: Uint8Array): Shard {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const cells = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const tableStart = bytes.readUInt32LE(Header.table);
  const marks = cells.subarray(bytes.readUInt32LE(Header.bitmaps) / 4, tableStart / 4);
  const files: FileEntry[] = JSON.parse(bytes.toString('utf8', tableStart));
  const firstRows = new Int32Array(files.length + 1);
  let rowCount = 0;
  for (let index = 0; index < files.length; index++) {
    rowCount += (files[index] as FileEntry).rows;
    firstRows[index + 1] = rowCount;
  }
  const bitmaps = { cells: marks, blocks: marks.length / BITMAPS };
  return { bytes, cells, bitmaps, files, firstRows, rowCount, unread: files.filter(({ problem }) => problem) };
}

export function isIntact(bytes: Buffer): boolean {
  return bytes.length > HEADER_BYTES && bytes.readUInt32LE(Header.checksum) === crc32(bytes.subarray(Header.bitmaps));
}
