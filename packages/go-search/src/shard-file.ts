import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  read,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { isIntact, openShard, type Shard } from './shard.ts';

/** More reads than this at once would only use up file descriptors. */
const MAX_READS = 32;
let reads = 0;

/** Nothing when the file is missing or damaged. The read is a single step on another thread, while this one works. */
export async function loadShard(file: string): Promise<Shard | undefined> {
  try {
    const bytes = reads < MAX_READS ? await readAtOnce(file) : readFileSync(file);
    return isIntact(bytes) ? openShard(bytes) : undefined;
  } catch {
    return undefined;
  }
}

async function readAtOnce(file: string): Promise<Buffer> {
  const descriptor = openSync(file, 'r');
  reads++;
  try {
    const bytes = Buffer.allocUnsafeSlow(fstatSync(descriptor).size);
    await promisify(read)(descriptor, bytes, 0, bytes.length, 0);
    return bytes;
  } finally {
    reads--;
    closeSync(descriptor);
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
