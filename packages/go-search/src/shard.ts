import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import type { ParsedFile } from './kinds.ts';
import { encodeRecord, FILE_ROW, padded } from './record.ts';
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

/** Part of an index, the same on disk and in memory: a checksum, the place of the file table, records, the table. */
export interface Shard {
  bytes: Buffer;
  cells: Int32Array;
  files: FileEntry[];
}

export interface ShardPart {
  entry: Omit<FileEntry, 'start' | 'size'>;
  record: Uint8Array;
}

const HEADER_BYTES = 8;

export function partOf(path: string, parsed?: ParsedFile): ShardPart {
  const { packageName = '', declarations = [], generated } = parsed ?? {};
  return {
    entry: { path, packageName, rows: FILE_ROW + 1 + declarations.length, generated: generated || undefined },
    record: encodeRecord(path, packageName, declarations),
  };
}

export function encodeShard(parts: readonly ShardPart[]): Buffer<ArrayBuffer> {
  let tableStart = HEADER_BYTES;
  const files = parts.map(({ entry, record }): FileEntry => {
    tableStart += record.length;
    return { ...entry, start: tableStart - record.length, size: record.length };
  });
  const table = JSON.stringify(files);
  const bytes = Buffer.alloc(padded(tableStart + Buffer.byteLength(table)), ' ');
  for (const [index, { record }] of parts.entries()) bytes.set(record, files[index]?.start);
  bytes.write(table, tableStart);
  bytes.writeUInt32LE(tableStart, 4);
  bytes.writeUInt32LE(crc32(bytes.subarray(4)), 0);
  return bytes;
}

export function openShard(data: Uint8Array): Shard {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const cells = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  return { bytes, cells, files: JSON.parse(bytes.toString('utf8', bytes.readUInt32LE(4))) };
}

/** Nothing when the file is missing or damaged. */
export function loadShard(file: string): Shard | undefined {
  try {
    const bytes = readFileSync(file);
    return bytes.readUInt32LE(0) === crc32(bytes.subarray(4)) ? openShard(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/** Readers see the old shard or the new one. Either is safe, because a shard is checked against the files it describes. */
export function saveShard(file: string, bytes: Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
