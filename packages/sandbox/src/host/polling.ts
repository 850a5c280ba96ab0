import { MAX_POLL_MS } from '../wire/spin.ts';

const FREE_MISSES = 2;
/** A miss costs as much time as several hits save. */
const HITS_PER_MISS = 8;
const MAX_MISSES = 10;
/** A poller that had to wait this long has probably lost its core to another process. */
const STALL_MS = 3;
/** When a worker's turns take longer than this, polling would keep a core busy to save next to nothing. */
const MAX_USUAL_TURN_MS = 0.5;
/** Turns that the host takes less time over than this belong to one burst. */
const BURST_GAP_MS = 1;
/** After a pause this long the two sides may get other cores, so what happened before says nothing. */
const PAUSE_MS = 50;

/** Decides at which turns the host stays awake for a worker's reply. While that fails, it tries less and less often. */
export class PollingPolicy {
  #sentAt = 0;
  #receivedAt = 0;
  #burstMs = 0;
  #usualTurnMs = 0;
  #misses = 0;
  #skips = 0;
  #wasPolling = false;

  /** False once the worker has had its turn for too long to go on polling. */
  get isReplyDue(): boolean {
    return performance.now() - this.#sentAt < MAX_POLL_MS;
  }

  onReceive(): void {
    this.#receivedAt = performance.now();
  }

  /**
   * A woken worker often lands on its waker's core, where polling only holds it up until the system moves one of them.
   * So the host polls when `hasOwnCore` says so, or else once a burst of turns has itself lasted as long as that wait.
   */
  onSend(isHostFree: boolean, hasOwnCore?: () => boolean): boolean {
    const now = performance.now();
    const workerMs = this.#receivedAt - this.#sentAt;
    const hostMs = now - this.#receivedAt;
    this.#sentAt = now;
    this.#burstMs = hostMs > BURST_GAP_MS ? 0 : this.#burstMs + Math.min(workerMs, BURST_GAP_MS) + hostMs;
    // A moving average, which one slow turn does not tip.
    this.#usualTurnMs += (Math.min(workerMs, 2 * BURST_GAP_MS) - this.#usualTurnMs) / 8;
    if (hostMs > PAUSE_MS) this.#misses = this.#skips = this.#usualTurnMs = 0;
    else if (this.#wasPolling && workerMs > STALL_MS) this.#miss();
    this.#wasPolling = false;
    if (!isHostFree || this.#usualTurnMs > MAX_USUAL_TURN_MS || this.#skips-- > 0) return false;
    this.#wasPolling = this.#burstMs > MAX_POLL_MS || hasOwnCore?.() === true;
    if (this.#wasPolling) this.#misses = Math.max(0, this.#misses - 1 / HITS_PER_MISS);
    else if (hasOwnCore) this.#miss();
    return this.#wasPolling;
  }

  #miss(): void {
    this.#misses = Math.min(MAX_MISSES, this.#misses + 1);
    this.#skips = this.#misses > FREE_MISSES ? 2 ** (this.#misses - FREE_MISSES) : 0;
  }
}
