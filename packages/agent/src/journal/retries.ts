import type { RunResult } from '@codemode-kit/sandbox';
import { withFallback } from './fallbacks.ts';
import { type Journal, tookEffect } from './journal.ts';
import type { Entry, Failure } from './types.ts';

/** Past either limit, the failures that have not been cleared stay failures. */
const MAX_REHEARSALS = 32;
const MAX_REHEARSING_MS = 5_000;

/** What a rehearsal must show: that the earlier script still makes `writes` when the retried calls succeed. */
export interface Trial {
  /** A copy of the journal, in which only the calls on trial and those that were cleared may be retried. */
  journal: Journal;
  /** The `Entry.at` of each write that was made after one of those calls had failed. */
  writes: Set<number>;
  /** The tools that the script called before any call had failed, which are therefore no mere fallback. */
  usualPaths: Set<string>;
}

export interface Rehearsal {
  madeWrites: boolean;
  /** A write to an unusual tool followed a result of `{}`, which the script may have taken for another failure. */
  isDoubtful: boolean;
  result: RunResult;
}

/**
 * Sets `mayRetry` on the failures of the earlier script. A failed call may run again only if that script would have
 * made each of its writes, with the same arguments, had the call succeeded. Otherwise a write may have made up for it.
 */
export async function decideRetries(
  journal: Journal,
  rehearse: (trial: Trial) => Promise<Rehearsal>,
  signal: AbortSignal,
): Promise<void> {
  const { entries, head } = journal;
  const failures = entries.filter(hasFailed).sort((a, b) => a.order - b.order);
  const undecided = failures.filter(({ mayRetry, order }) => mayRetry === undefined && order < head.retryBefore);
  const writes = entries.filter((entry) => tookEffect(entry) && !entry.replaced);
  const lastWrite = writes.reduce((last, { madeAfter }) => Math.max(last, madeAfter), 0);
  const usualPaths = new Set(
    entries.flatMap(({ path, madeAfter }) => (madeAfter > (failures[0]?.order ?? 0) ? [] : path)),
  );
  let cleared = undecided.filter(({ order }) => order >= lastWrite);
  let rehearsals = 0;
  const deadline = performance.now() + MAX_REHEARSING_MS;

  /** Gives nothing past the limits. */
  async function rehearseWith(retried: Failure[], wanted: Entry[]): Promise<Rehearsal | undefined> {
    if (rehearsals++ >= MAX_REHEARSALS || performance.now() > deadline || signal.aborted) return;
    const copy = journal.copyForRehearsal();
    decide(copy, [...cleared, ...retried]);
    return rehearse({ journal: copy, writes: new Set(wanted.map(({ at }) => at)), usualPaths });
  }

  /** A script that throws unless these calls succeed has not made up for them, whatever it did in between. */
  async function throwsWithoutEach(suspects: Failure[]): Promise<boolean> {
    for (const failing of new Set(suspects.map(({ path }) => path))) {
      const others = suspects.filter(({ path }) => path !== failing);
      const result = (await rehearseWith(others, []))?.result;
      if (!result || result.ok || result.error.kind !== 'script') return false;
    }
    return true;
  }

  async function clear(suspects: Failure[]): Promise<void> {
    const [first] = suspects;
    if (!first) return;
    const later = writes.filter(({ madeAfter }) => madeAfter > first.order);
    const rehearsal = await rehearseWith(suspects, later);
    if (!rehearsal) return;
    const { madeWrites, isDoubtful, result } = rehearsal;
    if (madeWrites && (!isDoubtful || (result.ok && (await throwsWithoutEach(suspects))))) {
      cleared = [...cleared, ...suspects];
    } else if (suspects.length > 1) {
      // The later half goes first, as it holds the failure that ended the script.
      await clear(suspects.slice(suspects.length >> 1));
      await clear(suspects.slice(0, suspects.length >> 1));
    }
  }

  function decide(target: Journal, retried: Failure[]): void {
    const mayRetry = new Set(retried);
    for (const failure of undecided)
      target.update(target.entries[failure.at] as Entry, { mayRetry: mayRetry.has(failure) });
  }

  const beforeWrites = undecided.filter(({ order }) => order < lastWrite);
  // A rehearsal would clear these if the script took its made-up result for another failure.
  const madeUpFor = withFallback(beforeWrites, writes, journal);
  await clear(beforeWrites.filter((failure) => !madeUpFor.has(failure)));
  if (!signal.aborted) decide(journal, cleared);
}

function hasFailed(entry: Entry): entry is Failure {
  return entry.order !== undefined && entry.status !== 'ok' && !tookEffect(entry);
}
