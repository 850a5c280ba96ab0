// Handles a promise that the run shows to be used as its value. A tool's result can still be had, by blocking.
// For another promise, the script goes on as it would in Node, and fails if it turns out never to await it.
import { halt } from '../failure.ts';
import type { GuestFailure } from '../host.ts';
import { isSerializing } from '../json.ts';
import { valueOfRequest } from '../requests.ts';
import { isPromise, markHandled, type PromiseState, stateOf, watchPromises } from './state.ts';

const { apply, defineProperty, get, getPrototypeOf } = Reflect;
const { hasOwn, keys } = Object;

const FORGOTTEN_AWAIT =
  'A promise is used as if it were its value. Add `await` before the call; for an array of promises, use ' +
  '`await Promise.all(...)`. filter, find, some, every and sort cannot wait for a callback: use `for...of` with `await`.';

/** The symbols by which JavaScript reads a value. */
const VALUE_SYMBOLS: unknown[] = [Symbol.iterator, Symbol.toPrimitive];

interface Misuse {
  stack: string | undefined;
  /** Tells at the end of the run whether it was a mistake. Without it, the next tool call proves that already. */
  isProven?: () => boolean;
}

const misuses = new Map<PromiseState, Misuse>();
const promiseKeys = new Set<unknown>();

/** Properties that the script itself may set on a promise, or look for on one. */
export function allowPromiseKeys(names: string[]): void {
  for (const name of names) promiseKeys.add(name);
}

export function haltForAwait(): never {
  return halt({ message: FORGOTTEN_AWAIT });
}

export function noteMisuse(promise: Promise<unknown>, isProven?: () => boolean): void {
  const state = stateOf(promise);
  const known = misuses.get(state);
  watchPromises();
  if (!state.isHandled && (!known || (known.isProven && !isProven)))
    misuses.set(state, { stack: new Error().stack, isProven });
}

export function findForgottenAwait({ hasEnded }: { hasEnded: boolean }): GuestFailure | undefined {
  if (misuses.size === 0) return undefined;
  for (const [state, { stack, isProven }] of misuses) {
    if (state.isHandled) misuses.delete(state);
    else if (!isProven || (hasEnded && isProven())) return { message: FORGOTTEN_AWAIT, stack };
  }
  return undefined;
}

/** The value of a promise that is known to be fulfilled, in an array. */
export function fulfilledValue({ request, settled }: PromiseState): [unknown] | undefined {
  if (request?.answer?.[1]) return [request.answer[2]];
  return settled?.isFulfilled ? [settled.value] : undefined;
}

/** For a place where a promise can only be a forgotten `await`. */
export function unwrap(value: unknown): unknown {
  if (!isPromise(value)) return value;
  const state = stateOf(value);
  const { request, settled } = state;
  if (!request && !settled) haltForAwait();
  markHandled(state);
  if (request) return valueOfRequest(request);
  if (settled?.isFulfilled) return settled.value;
  throw settled?.value;
}

/** Gives what a promise lacks. */
function readMissing(promise: Promise<unknown>, key: string | symbol): unknown {
  if ((key === 'toJSON' && isSerializing()) || (typeof key === 'symbol' && !VALUE_SYMBOLS.includes(key)))
    return undefined;
  const state = stateOf(promise);
  // A script that puts properties on promises, or tests for them, may know what it holds.
  if (promiseKeys.has(key) || keys(promise).length > 0) {
    return noteMisuse(promise, () => !hasOwn(promise, key) && key in Object(fulfilledValue(state)?.[0]));
  }
  // One that is being waited for is not blocked on: it may have lost a race.
  const canBlock = state.request !== undefined && !state.isHandled;
  if (!canBlock && !fulfilledValue(state)) return noteMisuse(promise);
  const value = unwrap(promise);
  // It is used as its value after all, so an earlier test of a property got the wrong answer.
  if (misuses.get(state)?.isProven?.()) haltForAwait();
  if (key === 'toJSON') return () => value;
  if (key === Symbol.toPrimitive) return () => (typeof value === 'object' && value !== null ? String(value) : value);
  const member = (value as Record<string | symbol, unknown> | undefined)?.[key];
  return typeof member === 'function' ? (...args: unknown[]) => apply(member, value, args) : member;
}

// Only what a promise lacks is looked up here, so a promise that is used properly costs nothing.
Object.setPrototypeOf(
  Promise.prototype,
  new Proxy(
    {},
    {
      get: (target, key, receiver) =>
        isPromise(receiver) && getPrototypeOf(receiver) === Promise.prototype && !(key in target)
          ? readMissing(receiver, key)
          : get(target, key, receiver),
    },
  ),
);

const COPIED = Symbol();
const COPY_DETECTOR = {
  enumerable: true,
  get(this: Promise<unknown>): void {
    if (keys(this).length === 0) noteMisuse(this);
  },
};

/** `{ ...promise }` reads own properties only, and would otherwise find none to be noticed by. */
export function detectCopies(promise: Promise<unknown>): void {
  defineProperty(promise, COPIED, COPY_DETECTOR);
}
