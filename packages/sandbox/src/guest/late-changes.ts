// `load(); return total` is a forgotten await in which no promise is ever looked at.
import type { GuestFailure } from './host.ts';
import { isHandled, isPromise, observe, track } from './promises.ts';

const TOO_EARLY =
  'The script returned before this asynchronous work had changed its variables. Add `await` before the call; ' +
  'for a list, use `for (const item of items)` or `await Promise.all(items.map(...))`.';

const unfinished = new Map<Promise<unknown>, Error>();

/** For the promise of code that changes variables which other code reads. */
export function trackChanging<T>(value: T): T {
  if (!isPromise(value)) return value;
  const finish = (): void => void unfinished.delete(value);
  unfinished.set(value, new Error());
  observe(value, finish, finish);
  return track(value);
}

/** To be asked when the script returns. The test that it gives is for the end of the run. */
export function findLateChange(): (() => GuestFailure | undefined) | undefined {
  if (unfinished.size === 0) return undefined;
  const late = [...unfinished];
  return () => {
    const error = late.find(([promise]) => !isHandled(promise))?.[1];
    return error && { message: TOO_EARLY, stack: error.stack };
  };
}
