// Many servers change their own data by reading a file and writing it back, with no lock. Most clients never send them
// two writes at once, but a script does with `Promise.all`, and then all succeed and only the last one lasts.
import type { ToolDefinition } from '@codemode-kit/schema';
import { unlessAborted, within } from '@codemode-kit/schema/internal';

/** A call that takes longer is waiting for something else, such as a person, and must not hold up the rest. */
const MAX_TURN_MS = 2000;

/** Other writes go on to another service, which has its own locks and is slow enough to be worth calling side by side. */
export function writesOwnData({ annotations }: ToolDefinition): boolean {
  return annotations?.openWorldHint === false && annotations.readOnlyHint !== true;
}

/** Sends one server's writes one at a time, in order. */
export class WriteQueue {
  #free: Promise<unknown> = Promise.resolve();

  add<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const turn = this.#free;
    const result = turn.then(() => {
      signal.throwIfAborted();
      return send();
    });
    this.#free = turn.then(() => within(MAX_TURN_MS, Promise.allSettled([result])));
    return unlessAborted(turn, signal).then(() => result);
  }
}
