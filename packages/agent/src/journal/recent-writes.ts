import { type Journal, preciseNow } from './journal.ts';
import type { Entry } from './types.ts';

const MAX_WRITES = 1_000;
/** A longer text is content, and no name of a thing. */
const MAX_NAME_CHARS = 1_000;

export interface RecentWrite {
  /** `Head.seed`, which a run keeps in every process. */
  run: string | undefined;
  owner: string;
  path: string;
  names: Set<string>;
  madeAt: number;
}

/** The latest writes of all runs of one agent, which may have outdated what a resumed run had read. */
export class RecentWrites {
  readonly #writes: RecentWrite[] = [];
  #count = 0;

  add(journal: Journal, owner: string, write: Entry): void {
    const recent = {
      run: journal.head.seed,
      owner,
      path: write.path,
      names: new Set(namesIn(write)),
      madeAt: preciseNow(),
    };
    this.#writes[this.#count++ % MAX_WRITES] = recent;
  }

  ofOtherRuns(journal: Journal, owner: string): RecentWrite[] {
    return this.#writes.filter((write) => write.owner === owner && write.run !== journal.head.seed);
  }
}

export function namespaceOf({ path }: { path: string }): string {
  return path.slice(0, path.indexOf('.'));
}

/** The arguments that may say what a call is about, such as `files path=a.txt`. */
export function namesIn(call: Entry): string[] {
  return Object.entries(typeof call.input === 'object' ? (call.input ?? {}) : {}).flatMap(([key, value]) => {
    const isName = typeof value === 'number' || (typeof value === 'string' && value.length <= MAX_NAME_CHARS);
    return isName ? `${namespaceOf(call)} ${key}=${value}` : [];
  });
}
