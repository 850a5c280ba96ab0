import { setImmediate } from 'node:timers/promises';
import { absolute, type RelativePath } from './paths.ts';
import { readSmallFile, startsBinary } from './read.ts';
import { hasReliableTimes, isUnchanged, type Stamp, takeStamps } from './stamps.ts';
import { mayMatch, type Requirement, type Signature, signatureOf } from './trigrams.ts';

/** Null for a file that is always searched. */
type Entry = { stamp: Stamp; signature: Signature | 'binary' } | null;

/** Below this, a search is over before the index could help. */
const MIN_FILES = 200;
const MAX_INDEX_BYTES = 128 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 300;
const IDLE_MS = 20;
const SLICE_MS = 5;

/**
 * Remembers enough about each file to tell that a pattern cannot match it. It only ever spares a search
 * the files that are then confirmed unchanged, so answers are the same with it, without it, or half built.
 */
export class ContentIndex {
  readonly #root: string;
  readonly #entries = new Map<RelativePath, Entry>();
  #bytes = 0;
  #searches = 0;
  #running = 0;
  #lastUseMs = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  /** Holds off the building, which would slow a script's calls. */
  noteUse(): void {
    this.#lastUseMs = performance.now();
  }

  /** Calls `search` with the files that may match, and again with any others that have changed. */
  async narrow(
    paths: readonly RelativePath[],
    requirement: Requirement,
    search: (paths: readonly RelativePath[]) => Promise<void>,
  ): Promise<void> {
    if (paths.length < MIN_FILES) return search(paths);
    const candidates: RelativePath[] = [];
    const ruledOut: [RelativePath, Stamp][] = [];
    const unknown: RelativePath[] = [];
    for (const path of paths) {
      const entry = this.#entries.get(path);
      if (entry === undefined) unknown.push(path);
      if (!entry || (entry.signature !== 'binary' && mayMatch(entry.signature, requirement))) candidates.push(path);
      else ruledOut.push([path, entry.stamp]);
    }
    clearTimeout(this.#timer);
    this.#running++;
    try {
      const [, changed] = await Promise.all([search(candidates), this.#forgetChanged(ruledOut)]);
      await search(changed);
    } finally {
      // A process that searches once, as most commands do, never pays for the index.
      if (--this.#running === 0 && ++this.#searches > 1 && unknown.length > 0 && hasReliableTimes(this.#root)) {
        this.#learn(unknown, IDLE_MS);
      }
    }
  }

  async #forgetChanged(files: readonly [RelativePath, Stamp][]): Promise<RelativePath[]> {
    const changed: RelativePath[] = [];
    for (const [index, [path, stamp]] of files.entries()) {
      // Lets ripgrep start first, and keeps its output flowing.
      if (index % 256 === 0) await setImmediate();
      if (isUnchanged(stamp)) continue;
      changed.push(path);
      this.#bytes -= sizeOf(this.#entries.get(path));
      this.#entries.delete(path);
    }
    return changed;
  }

  /** Works in short slices between calls, and never keeps the process alive. */
  #learn(paths: RelativePath[], delayMs: number): void {
    const slice = () => {
      if (performance.now() - this.#lastUseMs < IDLE_MS) return this.#learn(paths, IDLE_MS);
      const end = performance.now() + SLICE_MS;
      while (this.#bytes < MAX_INDEX_BYTES) {
        if (performance.now() > end) return this.#learn(paths, 0);
        const path = paths.pop();
        if (path === undefined) return;
        const entry = this.#describe(path);
        if (entry !== undefined) this.#entries.set(path, entry);
        this.#bytes += sizeOf(entry);
      }
    };
    this.#timer = setTimeout(slice, delayMs).unref();
  }

  /** Gives nothing for a file that changed too lately for its stamp to be trusted. */
  #describe(path: RelativePath): Entry | undefined {
    const [stamp] = takeStamps([absolute(this.#root, path)], Date.now()) ?? [];
    if (stamp === undefined) return undefined;
    const bytes = readSmallFile(this.#root, path);
    if (bytes === undefined) return null;
    const signature = startsBinary(bytes) ? 'binary' : signatureOf(bytes);
    return signature === undefined ? null : { stamp, signature };
  }
}

function sizeOf(entry: Entry | undefined): number {
  return entry === undefined ? 0 : ENTRY_OVERHEAD_BYTES + (entry?.signature.length ?? 0);
}
