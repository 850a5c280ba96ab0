import { briefInput } from '@codemode-kit/sandbox/internal';
import { qualifiedName } from '@codemode-kit/schema/internal';
import { isDoubtful } from './error-text.ts';
import { FreshValues } from './fresh-values.ts';
import { effectOf, type Journal, type MadeCall, tookEffect } from './journal.ts';
import { Places, type Position } from './places.ts';
import type { Entry } from './types.ts';

/** A call of the current script, and its entry in the journal. */
export interface Match {
  entry: Entry;
  /** The entry already holds the answer, so the tool is not called. */
  replayed: boolean;
  /** Why the call must not run. */
  refusal?: string;
}

interface Held {
  match: Match;
  position: Position;
  release(): void;
}

/**
 * Matches the calls of a resumed script with those of the run's earlier scripts, by tool and arguments.
 *
 * What a script does next can depend on which of its concurrent calls ends first. So each call is held until the
 * script can get no further, and then the one that ended first before is answered. Calls that must really run go last.
 */
export class Replay {
  readonly #journal: Journal;
  readonly #fresh: FreshValues;
  /** Earlier calls by tool and arguments. The one to match next comes last. */
  readonly #byKey: Map<string, Entry[]>;
  /** The same without times, since a script that reads the clock once more gives every later call another time. */
  readonly #byTimelessKey: Map<string, Entry[]>;
  readonly #matched = new Set<Entry>();
  /** A retry loop in the script must not send these again either. */
  readonly #uncertain = new Map<string, Entry>();
  readonly #places: Places;
  /** For each call that runs, the earlier call that it retries or corrects. */
  readonly #retried = new Map<Entry, Entry>();
  #held: Held[] = [];
  #answering: { entry: Entry; done(): void } | undefined;
  #releasing = false;
  #ended = false;
  #position: Position = { after: -1 };

  constructor(journal: Journal, refusesRepeats: boolean) {
    this.#journal = journal;
    this.#fresh = new FreshValues(journal);
    this.#places = new Places(refusesRepeats ? journal.entries : [], journal.head.corrected, this.#fresh);
    const answersLast = journal.entries.toReversed().sort((a, b) => +this.#hasAnswer(a) - +this.#hasAnswer(b));
    const keys = answersLast.map(({ path, input }) => keyOf(path, input));
    this.#byKey = Map.groupBy(answersLast, (_entry, at) => keys[at] as string);
    this.#byTimelessKey = Map.groupBy(answersLast, (_entry, at) => this.#fresh.maskTimes(keys[at] as string));
  }

  /** Finds the earlier entry for a call, or adds one. */
  match(call: MadeCall): Match {
    const key = keyOf(call.path, call.sent);
    const timeless = this.#fresh.maskTimes(key);
    const [exact, twin] = [this.#next(this.#byKey.get(key)), this.#next(this.#byTimelessKey.get(timeless))];
    // A failed try counts as the later one that has an answer, whichever time the script reads now.
    const wasTriedAgain = exact && twin && twin.at > exact.at && !this.#hasAnswer(exact) && this.#hasAnswer(twin);
    const earlier = (wasTriedAgain ? twin : (exact ?? twin)) ?? this.#uncertain.get(timeless);
    if (!earlier) {
      const entry = this.#journal.add(call);
      if (entry.effect !== 'read' && this.#places.hasOpen(entry.path)) entry.unchecked = true;
      return { entry, replayed: false };
    }
    this.#matched.add(earlier);
    const replayed = this.#hasAnswer(earlier);
    // The script before this one may have done without the call because another try of it had succeeded.
    const laterTry = !replayed && this.#journal.passedOver.has(earlier) && this.#places.findLaterTry(earlier);
    if (laterTry) {
      this.#journal.update(earlier, { unchecked: true });
      return { entry: earlier, replayed, refusal: likelyRepeat(earlier, laterTry) };
    }
    if (!replayed) this.#journal.retry(earlier, call.sent);
    // The earlier call may have been recorded before its server had listed its tools.
    if (!replayed && call.tool) Object.assign(earlier, { tool: qualifiedName(call.tool), effect: effectOf(call.tool) });
    if (earlier.replaced) this.#journal.update(earlier, { replaced: undefined, unchecked: true });
    if (earlier.unchecked) return { entry: earlier, replayed };
    if (replayed && earlier.status === 'unknown') this.#uncertain.set(timeless, earlier);
    if (!replayed) this.#retried.set(earlier, earlier);
    this.#places.close(earlier);
    this.#position = { after: earlier.at };
    return { entry: earlier, replayed };
  }

  /** Resolves when it is the call's turn. By then `match.refusal` is set if it must not run. */
  awaitTurn(match: Match, whenIdle: () => Promise<void>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#held.push({ match, position: this.#position, release: resolve });
    if (!this.#releasing) void this.#releaseInOrder(whenIdle);
    return promise;
  }

  /** The script has been given this call's result or error. */
  settled(entry: Entry): void {
    if (this.#answering?.entry === entry) this.#answering.done();
    const earlier = this.#retried.get(entry);
    if (earlier && entry.status === 'ok') this.#position = this.#places.recover(earlier, entry);
  }

  end(): void {
    this.#ended = true;
    this.#answering?.done();
  }

  #next(candidates: Entry[] = []): Entry | undefined {
    while (this.#matched.has(candidates.at(-1) as Entry)) candidates.pop();
    return candidates.at(-1);
  }

  #hasAnswer(entry: Entry): boolean {
    if (entry.status === 'ok' || tookEffect(entry) || entry.mayRetry === false) return true;
    return entry.status !== 'unstarted' && (entry.order ?? -1) >= this.#journal.head.retryBefore;
  }

  async #releaseInOrder(whenIdle: () => Promise<void>): Promise<void> {
    this.#releasing = true;
    while (this.#held.length > 0) {
      await whenIdle();
      if (this.#ended) return;
      const orderOf = ({ match }: Held) => match.entry.order ?? Number.MAX_SAFE_INTEGER;
      const [first] = this.#held.filter(({ match }) => match.replayed).sort((a, b) => orderOf(a) - orderOf(b));
      if (first) {
        this.#held.splice(this.#held.indexOf(first), 1);
        await new Promise<void>((done) => {
          this.#answering = { entry: first.match.entry, done };
          first.release();
        });
        continue;
      }
      for (const { match, position, release } of this.#held.splice(0)) {
        if (match.entry.unchecked && !match.refusal) this.#check(match, position);
        release();
      }
    }
    this.#releasing = false;
  }

  /** Refuses a write that stands where an earlier one took effect, or must not be tried again. */
  #check(match: Match, position: Position): void {
    const place = this.#places.find(match.entry, position);
    const mendsError = place && isDoubtful(place) && this.#journal.head.corrected;
    if (place && !mendsError && (tookEffect(place) || place.mayRetry === false)) {
      match.refusal = likelyRepeat(match.entry, place);
      this.#position = { after: position.after };
      return;
    }
    this.#journal.update(match.entry, { unchecked: undefined });
    if (!place) return;
    this.#retried.set(match.entry, place);
    // A script that was not edited may yet make the earlier call, unless this one is plainly about the same thing.
    if (!this.#journal.head.corrected && !this.#places.resembles(match.entry, place)) return;
    this.#places.close(place);
    this.#journal.update(place, { replaced: true });
  }
}

function likelyRepeat(refused: Entry, { path, input, status, mayRetry }: Entry): string {
  const earlier = `${path}(${briefInput(input)})`;
  const unfinished =
    mayRetry === false ? 'which failed, and a later write may have made up for that' : 'whose outcome is unknown';
  return (
    `${path} was not called with ${briefInput(refused.input)}: that takes the place of ${earlier}, ` +
    `${status === 'ok' ? 'which completed' : unfinished}, so it is likely a repeat. If it is one, leave it out. ` +
    `If not, put the earlier call back before it, as it was${status === 'ok' ? '' : ' and inside try/catch'}: that one ` +
    'does not run again. Or make the new call in a script without resume.'
  );
}

/** The same for arguments that differ only in the order of their keys. */
function keyOf(path: string, input: unknown): string {
  return JSON.stringify([path, input ?? {}], (_key, value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
