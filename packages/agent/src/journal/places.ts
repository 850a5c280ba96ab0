import type { FreshValues } from './fresh-values.ts';
import { tookEffect } from './journal.ts';
import type { Entry } from './types.ts';

/** Where a script stood among the earlier calls when it made a new one. */
export interface Position {
  /** The `Entry.at` of the earlier call that it met last. */
  after: number;
  /**
   * Set when that call had failed and has now succeeded, so that new work may follow: the next call of the same tool.
   * Whatever lies beyond that belongs to a later round of a loop.
   */
  until?: number;
}

/** The earlier calls of one tool that is not read-only. */
interface Calls {
  all: Entry[];
  /** Those that the current script has not made again, in order. */
  open: Set<Entry>;
  /** Each argument value with the one call that had it, such as an id. `null` for a value that several had. */
  owners?: Map<string, Entry | null>;
  /** The calls that took effect, by their values under the keys where each had one of its own. */
  byId?: Map<string, IdOwner>;
}

interface IdOwner {
  entry: Entry;
  /** How many calls had a value under the same key. */
  among: number;
}

/** Among fewer calls, a key's values may all differ by chance, so an item that had failed may have one of them too. */
const MIN_CALLS_FOR_ID = 3;

/**
 * Finds the earlier write whose place a write with other arguments takes: `send('Hi Ann!')` where the script before
 * had `send('Hi Ann')`. In doubt it finds one, since a refusal can be mended and a repeated write cannot.
 */
export class Places {
  readonly #earlier: readonly Entry[];
  readonly #isCorrected: boolean;
  readonly #fresh: FreshValues;
  readonly #byTool = new Map<string, Calls>();
  /** The values in the arguments and results of the calls that had failed, and that have now succeeded. */
  readonly #recovered = new Set<string>();

  constructor(earlier: readonly Entry[], isCorrected: boolean, fresh: FreshValues) {
    this.#fresh = fresh;
    this.#earlier = [...earlier];
    this.#isCorrected = isCorrected;
    const writes = earlier.filter(({ effect, unchecked, replaced }) => effect !== 'read' && !unchecked && !replaced);
    for (const [path, all] of Map.groupBy(writes, ({ path }) => path))
      this.#byTool.set(path, { all, open: new Set(all) });
  }

  hasOpen(path: string): boolean {
    return Boolean(this.#byTool.get(path)?.open.size);
  }

  close(entry: Entry): void {
    this.#byTool.get(entry.path)?.open.delete(entry);
  }

  /** Notes that `entry` has succeeded where `earlier` had not, and gives the script's position from there. */
  recover(earlier: Entry, entry: Entry): Position {
    if (!this.#isCorrected)
      for (const [, value] of this.#fresh.valuesIn([entry.input, entry.output])) this.#recovered.add(value);
    let until = earlier.at + 1;
    while (until < this.#earlier.length && this.#earlier[until]?.path !== earlier.path) until++;
    return { after: earlier.at, until };
  }

  /** The open call that `entry` stands in for, by its arguments or else by its position. */
  find(entry: Entry, { after, until }: Position): Entry | undefined {
    const calls = this.#byTool.get(entry.path);
    if (!calls?.open.size) return;
    const values = this.#fresh.valuesIn(entry.input).map(([key, value]) => ({
      pair: `${key}=${value}`,
      value,
      owner: this.#ownersIn(calls).get(`${key}=${value}`),
    }));
    const similar = mostFrequent(values.flatMap(({ owner }) => (owner && calls.open.has(owner) ? owner : [])));
    const next = first(calls.open, ({ at }) => at > after);
    const nextInRound = next && next.at <= (until ?? Infinity) ? next : undefined;
    if (this.#isCorrected)
      return similar ?? nextInRound ?? (until === undefined ? first(calls.open, tookEffect) : undefined);

    // A script that was not edited rewords nothing, so a write that has the id of a completed one is that write.
    const ids = this.#idsIn(calls);
    // In a loop, a call about an item that had failed is new work.
    const isAboutRecovered = values.some(
      ({ pair, value, owner }) => owner !== null && !ids.has(pair) && this.#recovered.has(value),
    );
    const sameId = values
      .flatMap(({ pair }) => ids.get(pair) ?? [])
      .find(({ entry, among }) => calls.open.has(entry) && (among >= MIN_CALLS_FOR_ID || !isAboutRecovered));
    if (sameId) return sameId.entry;
    if (calls.all.length > 1 && !similar && isAboutRecovered) return;
    return until === undefined ? (first(calls.open, tookEffect) ?? similar ?? next) : nextInRound;
  }

  /** The open call with the id of a failed one, which has taken effect since. */
  findLaterTry({ path, input, order = Infinity }: Entry): Entry | undefined {
    const calls = this.#byTool.get(path);
    if (!calls) return;
    return this.#fresh
      .valuesIn(input)
      .flatMap(([key, value]) => this.#idsIn(calls).get(`${key}=${value}`)?.entry ?? [])
      .find((other) => calls.open.has(other) && (other.order ?? Infinity) > order);
  }

  /** Whether `entry` has a value that only `earlier` had. */
  resembles(entry: Entry, earlier: Entry): boolean {
    const owners = this.#ownersIn(this.#byTool.get(earlier.path) as Calls);
    return this.#fresh.valuesIn(entry.input).some(([key, value]) => owners.get(`${key}=${value}`) === earlier);
  }

  #ownersIn(calls: Calls): Map<string, Entry | null> {
    if (calls.owners) return calls.owners;
    const owners = new Map<string, Entry | null>();
    const failures = new Map<string, Entry | undefined>();
    for (const entry of calls.all) {
      const pairs = new Set(this.#fresh.valuesIn(entry.input).map(([key, value]) => `${key}=${value}`));
      // Tries of one write count as one call, the last.
      const signature = [...pairs].sort().join();
      const failedTry = failures.get(signature);
      failures.set(signature, entry.status === 'error' ? entry : undefined);
      for (const pair of pairs) owners.set(pair, !owners.has(pair) || owners.get(pair) === failedTry ? entry : null);
    }
    calls.owners = owners;
    return owners;
  }

  #idsIn(calls: Calls): Map<string, IdOwner> {
    if (calls.byId) return calls.byId;
    const values = calls.all
      .filter(tookEffect)
      .flatMap((entry) => this.#fresh.valuesIn(entry.input).map(([key, value]) => ({ key, value, entry })));
    const ids = [...Map.groupBy(values, ({ key }) => key).values()].filter(
      (same) => new Set(same.map(({ value }) => value)).size === same.length,
    );
    calls.byId = new Map(
      ids.flatMap((same) => same.map(({ key, value, entry }) => [`${key}=${value}`, { entry, among: same.length }])),
    );
    return calls.byId;
  }
}

/** In a tie, a call that took effect wins. */
function mostFrequent(entries: Entry[]): Entry | undefined {
  const score = ([entry, same]: [Entry, Entry[]]) => 2 * same.length + Number(tookEffect(entry));
  return [...Map.groupBy(entries, (entry) => entry)].sort((a, b) => score(b) - score(a))[0]?.[0];
}

function first(entries: Set<Entry>, test: (entry: Entry) => boolean): Entry | undefined {
  for (const entry of entries) if (test(entry)) return entry;
}
