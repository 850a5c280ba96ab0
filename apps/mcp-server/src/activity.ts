import { EventEmitter, once } from 'node:events';

/** Counts the work under way, so that a shutdown can wait for it. */
export class Activity {
  #count = 0;
  readonly #events = new EventEmitter();

  async track<T>(work: Promise<T>): Promise<T> {
    this.#count++;
    try {
      return await work;
    } finally {
      if (--this.#count === 0) this.#events.emit('idle');
    }
  }

  /** Resolves when nothing is under way, or after `maxWaitMs`. */
  async idle(maxWaitMs: number): Promise<void> {
    if (this.#count > 0) await once(this.#events, 'idle', { signal: AbortSignal.timeout(maxWaitMs) }).catch(() => {});
  }
}
