import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isIntact, openShard, type Shard } from './shard.ts';

/** Nothing when the file is missing or damaged. */
export function loadShard(file: string): Shard | undefined {
  try {
    const bytes = readFileSync(file);
    return isIntact(bytes) ? openShard(bytes) : undefined;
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
