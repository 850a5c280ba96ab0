// Watches the promises that a script may never await, for rejections that nobody handles and for work that is missed.
import type { Pending } from '../requests.ts';
import { detectCopies } from './forgotten-await.ts';
import { arePromisesWatched, isPromise, observe, type PromiseState, stateOf, unawaited } from './state.ts';

const { apply, defineProperty, getPrototypeOf } = Reflect;
const { prototype } = Promise;

const rejections: { state: PromiseState; reason: unknown }[] = [];
const underWay = new Set<PromiseState>();
let hasReturned = false;

/** The promise of a tool call. */
export function promiseOf(request: Pending): Promise<unknown> {
  const promise = request.resolvers?.promise as Promise<unknown>;
  if (arePromisesWatched()) stateOf(promise).request = request;
  return promise;
}

export function noteRejection(promise: Promise<unknown>, reason: unknown): void {
  const state = stateOf(promise);
  if (arePromisesWatched() && !state.isHandled) rejections[rejections.length] = { state, reason };
}

/** `isKept`: the script does something with the promise, so it should come to await it. */
export function track<T>(value: T, line: number, isKept: boolean): T {
  if (!isPromise(value) || getPrototypeOf(value) !== prototype) return value;
  const state = stateOf(value);
  if (isKept && !state.isHandled) unawaited.add(state);
  const isNew = state.line === undefined;
  // The call of an async function comes after the function itself, and is the better place to name.
  state.line = line;
  if (!isNew) return value;
  detectCopies(value);
  if (state.request) return value;
  underWay.add(state);
  const settle = (isFulfilled: boolean) => (result: unknown) => {
    state.settled = { isFulfilled, value: result };
    underWay.delete(state);
    if (!isFulfilled) noteRejection(value, result);
  };
  observe(value, settle(true), settle(false));
  return value;
}

/** A proxy leaves the function's length and kind as they are. */
export function trackCalls(fn: (...args: unknown[]) => unknown, line: number, key: unknown): unknown {
  defineProperty(fn, 'name', { value: typeof key === 'symbol' ? `[${key.description}]` : `${key}` });
  return new Proxy(fn, { apply: (target, self, args) => track(apply(target, self, args), line, false) });
}

/** To be called once the script has returned, whose result cannot hold what this work is yet to do. */
export function noteUnfinishedWork(): void {
  if (hasReturned) return;
  hasReturned = true;
  if (underWay.size > 0) for (const state of underWay) if (!state.isHandled) unawaited.add(state);
}

export function firstUnhandledRejection(): { reason: unknown } | undefined {
  for (let index = 0; index < rejections.length; index++) {
    if (!rejections[index]?.state.isHandled) return rejections[index];
  }
  return undefined;
}

/** A remark for the end of the run, if a promise was never awaited. */
export function describeUnawaited(): string | undefined {
  if (unawaited.size === 0) return undefined;
  const [first] = unawaited;
  return `Nothing awaited the promise from line ${first?.line}, so the script went on without its result. Its calls were still made. To use a result, add \`await\`; for an array of promises, \`await Promise.all(...)\`.`;
}
