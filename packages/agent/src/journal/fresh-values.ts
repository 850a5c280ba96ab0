import type { Journal } from './journal.ts';

/** A UUID, or a number from `Math.random`. */
const RANDOM_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\b0\.\d{12,}/g;
/** An ISO time, or milliseconds or seconds since 1970. */
const TIME = /\d{4}-\d\d-\d\dT[\d:.]{12}Z|\b\d{10}(?:\d{3})?\b/g;

type Value = [key: string, value: string];

/**
 * Recognises the times and ids that a run's scripts took from `Date`, `crypto.randomUUID` and `Math.random`. These differ
 * between two tries of one write, and move to other writes when a resumed script reads them in another order.
 */
export class FreshValues {
  readonly #journal: Journal;
  readonly #times = new Set<number>();
  #clockAt = 0;
  #givenIds: Set<string> | undefined;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  maskTimes(text: string): string {
    const { clock } = this.#journal;
    for (; this.#clockAt < clock.length; this.#clockAt += 2) {
      const time = clock[this.#clockAt] as number;
      this.#times.add(time).add(Math.floor(time / 1000));
    }
    if (this.#times.size === 0) return text;
    return text.replace(TIME, (time) => (this.#times.has(Number(time) || Date.parse(time)) ? '*' : time));
  }

  /** The other values in some data, with their keys, and without the case and punctuation that a rewording changes. */
  valuesIn(data: unknown, key = ''): Value[] {
    if (data === undefined || data === null) return [];
    if (Array.isArray(data)) return data.flatMap((item) => this.valuesIn(item, key));
    if (typeof data === 'object') return Object.entries(data).flatMap(([name, part]) => this.valuesIn(part, name));
    const text = this.maskTimes(String(data).replace(RANDOM_ID, (id) => (this.#wasGiven(id) ? id : '*')));
    if (text === '*') return [];
    return [[key, typeof data === 'string' ? text.toLowerCase().replace(/[\p{P}\s]+/gu, '') : text]];
  }

  /** An id that a script was given names something, whereas one that it drew only tells calls apart. */
  #wasGiven(id: string): boolean {
    if (!this.#givenIds) {
      const { head, entries, accesses } = this.#journal;
      const reads = entries.map(({ output, attachments }) => [output, attachments]);
      this.#givenIds = new Set(JSON.stringify([head.code, reads, [...accesses.values()]]).match(RANDOM_ID));
    }
    return this.#givenIds.has(id);
  }
}
