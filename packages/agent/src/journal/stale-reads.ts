// A resumed script gets the earlier result of a read. If another run has changed that thing since, writing the result
// back would undo the change.
import { briefInput } from '@codemode-kit/sandbox/internal';
import { namesIn, namespaceOf, type RecentWrite } from './recent-writes.ts';
import type { Entry } from './types.ts';

const WORD = /[\p{L}\p{N}]+/gu;
const READ_AGAIN =
  'For current data, keep the read and make it a second time. Or do only what is left, in a script without resume.';

interface StaleRead {
  read: Entry;
  names: string[];
  changedBy: string;
}

/** The results that one resumed script was given, and that are out of date. */
export class StaleReads {
  readonly #writesByNamespace: Map<string, RecentWrite[]>;
  readonly #stale = new Map<string, StaleRead>();
  readonly #hints = new Map<string, string>();

  constructor(otherWrites: RecentWrite[]) {
    this.#writesByNamespace = Map.groupBy(otherWrites, namespaceOf);
  }

  /** To be told of each call that gives the script a result, from the journal or afresh. */
  note(read: Entry): void {
    const { readAt } = read;
    if (readAt === undefined) return;
    const namespace = namespaceOf(read);
    const later = this.#writesByNamespace.get(namespace)?.filter(({ madeAt }) => madeAt >= readAt) ?? [];
    if (later[0]) {
      const since = `another script has called ${later[0].path} since`;
      this.#hints.set(
        namespace,
        `Completed calls of ${namespace} gave their earlier results, and ${since}. ${READ_AGAIN}`,
      );
    }
    if (read.effect !== 'read') return;
    const names = namesIn(read).sort();
    const key = JSON.stringify([read.path, names]);
    const change = later.find((write) => hasAll(write.names, names));
    if (change) this.#stale.set(key, { read, names, changedBy: change.path });
    else this.#stale.delete(key);
  }

  /** Why the write must not be made, if it sends a stale result back to where that came from. */
  refusalOf(write: Entry): string | undefined {
    if (this.#stale.size === 0) return;
    const target = new Set(namesIn(write));
    const stale = [...this.#stale.values()].find(
      ({ read, names }) => hasAll(target, names) && repeatsMost(write, read),
    );
    if (!stale) return;
    this.#hints.delete(namespaceOf(write));
    return (
      `${write.path} was not called: it would undo a change. ${stale.read.path}(${briefInput(stale.read.input)}) gave ` +
      `its earlier result, and another script has called ${stale.changedBy} on the same thing since. ${READ_AGAIN}`
    );
  }

  /** For a script that has failed, perhaps on the very data that has been mended since. */
  hints(): string[] {
    return [...this.#hints.values()];
  }
}

function hasAll(all: Set<string>, names: string[]): boolean {
  return names.length > 0 && names.every((name) => all.has(name));
}

/** Tells a rewritten document from a write about one item of a list. */
function repeatsMost(write: Entry, read: Entry): boolean {
  const wordsIn = (data: unknown) => new Set(JSON.stringify(data)?.match(WORD));
  const [given, sent] = [wordsIn(read.output), wordsIn(write.input)];
  return given.size > 0 && [...given].filter((word) => sent.has(word)).length >= given.size / 2;
}
