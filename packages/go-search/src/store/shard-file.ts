import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { CodemodeError } from '@codemode-kit/schema';
import { readRange } from './cache-file.ts';
import {
  type FileEntry,
  HEADER_BYTES,
  hasIntactHead,
  headSizeOf,
  openShard,
  type Shard,
  tableStartOf,
} from './shard.ts';

/** The error code for a shard whose file was removed, replaced or damaged after its head was read. */
export const LOST_TEXT = 'cache_changed';

/** What queries scan. The texts, half of the file, are read when a result needs them. Nothing if missing or damaged. */
export function loadHead(file: string): Shard | undefined {
  try {
    const header = readRange(file, 0, HEADER_BYTES);
    const tableStart = tableStartOf(header);
    // Apart, so that the table's bytes are let go once they are parsed.
    const [bytes, table] = [
      readRange(file, 0, tableStart),
      readRange(file, tableStart, headSizeOf(header) - tableStart),
    ];
    return hasIntactHead(bytes, table) ? { ...openShard(bytes, table), file } : undefined;
  } catch {
    return undefined;
  }
}

export function loadWhole(file: string): Shard | undefined {
  try {
    const bytes = readFileSync(file);
    const shard = hasIntactHead(bytes) ? openShard(bytes) : undefined;
    return shard?.files.every((entry) => crc32(textOf(shard, entry)) === entry.text[2]) ? shard : undefined;
  } catch {
    return undefined;
  }
}

/** The symbols of one file are asked for one after another. */
let last: { entry: FileEntry; text: Buffer } | undefined;

export function textOf({ bytes, file }: Shard, entry: FileEntry): Buffer {
  const [offset, size, checksum] = entry.text;
  const start = headSizeOf(bytes) + offset;
  if (file === undefined) return bytes.subarray(start, start + size);
  if (last?.entry !== entry) last = { entry, text: readRange(file, start, size) };
  if (crc32(last.text) !== checksum) throw new CodemodeError(LOST_TEXT, `${file} changed while it was in use.`);
  return last.text;
}
