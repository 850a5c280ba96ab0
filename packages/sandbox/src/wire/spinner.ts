import type { Mailbox } from './mailbox.ts';

const SPIN_MS = 0.15;
const MAX_SKIPS = 64;

/**
 * Waking a sleeping thread takes longer than most turns do, so each side first watches for its turn.
 * After misses in a row it does so less and less often, which leaves a busy machine its cores.
 */
export class Spinner {
  #misses = 0;
  #skips = 0;

  catchesTurn(mailbox: Mailbox): boolean {
    if (this.#skips > 0) {
      this.#skips--;
      return false;
    }
    const end = performance.now() + SPIN_MS;
    do {
      for (let look = 0; look < 32; look++) {
        if (mailbox.hasTurn) {
          this.#misses = 0;
          return true;
        }
      }
    } while (performance.now() < end);
    this.#skips = Math.min(MAX_SKIPS, Math.floor(2 ** (this.#misses++ - 3)));
    return false;
  }
}
