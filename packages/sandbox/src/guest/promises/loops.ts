// Stand-ins for the receiver of a method whose callback returns promises. They replace only a built-in method.
import { askHost } from '../requests.ts';
import { hasTimersAfter, lastTimerId } from '../timers.ts';
import { haltForAwait, unwrap } from './forgotten-await.ts';
import { listen } from './state.ts';
import { noteRejection } from './tracking.ts';

type Callback = (...args: unknown[]) => unknown;

const { apply } = Reflect;
const all = Promise.all.bind(Promise);
const withResolvers = Promise.withResolvers.bind(Promise);
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const BUILT_INS = new Set<unknown>([Map.prototype.forEach, Set.prototype.forEach, ITERATOR.forEach]);
for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
  for (const name of Object.getOwnPropertyNames(Array.prototype))
    BUILT_INS.add(Object.getOwnPropertyDescriptor(prototype, name)?.value);
}
BUILT_INS.delete(undefined);

interface OpenLoop {
  /** The last timer that was set before it began. */
  timerId: number;
  release(): void;
}

const openLoops = new Map<unknown, OpenLoop>();

function builtInMethod(items: unknown, name: string): Callback | undefined {
  const method = (items as Record<string, unknown> | undefined)?.[name];
  return BUILT_INS.has(method) ? (method as Callback) : undefined;
}

/**
 * For `filter`, `find` and the like, to which a promise would always count as true. `isDirect`: for `every`, where
 * tools give their results in place of those promises.
 */
export function predicateLoop(items: unknown, name: string, isDirect?: boolean): unknown {
  const method = builtInMethod(items, name);
  if (!method) return items;
  function loop(callback: Callback, self: unknown): unknown {
    let hasNull = false;
    const test = (...args: unknown[]): unknown => {
      // The others stop early, so values in place of promises would change which calls they make.
      if (name !== 'filter' && !isDirect) haltForAwait();
      const answer = apply(callback, self, args);
      if (!isDirect) return unwrap(answer);
      // A write often gives null, which must not cancel the writes after it.
      hasNull ||= answer == null;
      return answer ?? true;
    };
    const result = apply(method as Callback, items, [test]);
    return hasNull ? false : result;
  }
  return { [name]: loop };
}

async function callInTurn(calls: (() => unknown)[]): Promise<void> {
  for (const call of calls) await call();
}

/**
 * For `forEach` and `map`: gives a promise of the callbacks' end. `inTurn`: they must not overlap. `note` says what
 * the wait changes, if anything.
 */
export function asyncLoop(items: unknown, name: string, inTurn: boolean, note: string): unknown {
  const method = builtInMethod(items, name);
  if (!method) return items;
  function loop(callback: Callback, self: unknown): Promise<void> {
    const timerId = lastTimerId();
    const visits: unknown[] = [];
    const visit = (...args: unknown[]): void => {
      const call = (): unknown => apply(callback, self, args);
      visits[visits.length] = inTurn ? call : call();
    };
    apply(method as Callback, items, [visit]);
    if (note && visits.length > 0) askHost('note', note);
    const { promise, resolve, reject } = withResolvers<void>();
    const release = (): void => {
      openLoops.delete(promise);
      resolve();
    };
    const fail = (error: unknown): void => {
      if (openLoops.delete(promise)) reject(error);
      else noteRejection(withResolvers().promise, error);
    };
    openLoops.set(promise, { timerId, release });
    listen(inTurn ? callInTurn(visits as (() => unknown)[]) : all(visits), release, fail);
    return promise;
  }
  return { [name]: loop };
}

export function isLoop(value: unknown): boolean {
  return openLoops.has(value);
}

/**
 * To be asked while no call is under way. The callbacks of this loop wait for something that the script does after
 * the loop, so the script must go on, as it would in Node.
 */
export function findStalledLoop(): OpenLoop | undefined {
  if (openLoops.size === 0) return undefined;
  const newest = [...openLoops.values()].at(-1) as OpenLoop;
  return hasTimersAfter(newest.timerId) ? undefined : newest;
}
