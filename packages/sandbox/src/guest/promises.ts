// What we know about a script's promises: who listens to them, and which stand for a tool call.
import { halt } from './failure.ts';
import type { GuestFailure } from './host.ts';
import { type Pending, valueOfRequest } from './requests.ts';

const { prototype } = Promise;
const { apply, defineProperty, getPrototypeOf } = Reflect;
const { then } = prototype;

/** Awaited, or given a handler. */
const HANDLED: unique symbol = Symbol();
/** Used as if it were its value, which we then supplied. */
const UNWRAPPED: unique symbol = Symbol();
const REQUEST: unique symbol = Symbol();
type Marked = Promise<unknown> & { [HANDLED]?: boolean; [UNWRAPPED]?: boolean; [REQUEST]?: Pending };

const FORGOTTEN_AWAIT =
  'A promise is used as if it were its value. Add `await` before the call; for an array of promises, use ' +
  '`await Promise.all(...)`. filter, find, some, every and sort cannot take an async callback.';

/** `({ ...rest }) =>` copies a promise's own properties, and would otherwise find none to stumble over. */
const COPIED: unique symbol = Symbol();
const TRIPWIRE = { enumerable: true, get: () => halt({ message: FORGOTTEN_AWAIT }) };

const rejections: { promise: Marked; reason: unknown }[] = [];
const suspects = new Map<Marked, string | undefined>();

for (const mark of [HANDLED, UNWRAPPED, REQUEST]) defineProperty(prototype, mark, { writable: true });

let watching = false;

/** Only for a script that may leave promises lying around: the marks slow every `await` down. */
export function watchPromises(): void {
  watching = true;
  // QuickJS does not report unhandled rejections. But `await` and `then` both read this property.
  defineProperty(prototype, 'constructor', { get: markHandled });
}

function markHandled(this: Marked): PromiseConstructor {
  if (this !== prototype) this[HANDLED] = true;
  return Promise;
}

export function isPromise(value: unknown): value is Promise<unknown> {
  return value instanceof Promise;
}

export function listen(promise: Promise<unknown>, onValue: unknown, onError: unknown): Promise<unknown> {
  return apply(then, promise, [onValue, onError]);
}

export function promiseOf(pending: Pending): Promise<unknown> {
  const promise = pending.resolvers?.promise as Marked;
  if (watching) {
    promise[REQUEST] = pending;
    defineProperty(promise, COPIED, TRIPWIRE);
  }
  return promise;
}

export function noteRejection(promise: Promise<unknown>, reason: unknown): void {
  if (watching && !(promise as Marked)[HANDLED]) rejections[rejections.length] = { promise, reason };
}

export function isHandled(promise: Promise<unknown>): boolean {
  return (promise as Marked)[HANDLED] === true;
}

/** Listens without counting as a handler. */
export function observe(promise: Promise<unknown>, onValue: unknown, onError: unknown): void {
  const handled = isHandled(promise);
  listen(promise, onValue, onError);
  (promise as Marked)[HANDLED] = handled;
}

/** Watches for a rejection that nobody handles. */
export function track<T>(value: T): T {
  if (isPromise(value) && getPrototypeOf(value) === prototype) {
    observe(value, undefined, (reason: unknown) => noteRejection(value, reason));
    defineProperty(value, COPIED, TRIPWIRE);
  }
  return value;
}

export function firstUnhandledRejection(): { reason: unknown } | undefined {
  for (let index = 0; index < rejections.length; index++) {
    const rejection = rejections[index];
    if (rejection && !rejection.promise[HANDLED] && !rejection.promise[UNWRAPPED]) return rejection;
  }
  return undefined;
}

export function isRequest(promise: Promise<unknown>): boolean {
  return (promise as Marked)[REQUEST] !== undefined;
}

/** For a place where a promise can only be a forgotten `await`: a tool's result can still be had. */
export function unwrap(value: unknown): unknown {
  if (!(value instanceof Promise)) return value;
  const pending = (value as Marked)[REQUEST];
  if (!pending) halt({ message: FORGOTTEN_AWAIT });
  (value as Marked)[UNWRAPPED] = true;
  return valueOfRequest(pending);
}

/** For a place where a promise may be meant, as in a cache of them. It was not if nobody ever awaits it. */
export function suspect<T>(value: T): T {
  if (isPromise(value) && !(value as Marked)[HANDLED] && !suspects.has(value)) suspects.set(value, new Error().stack);
  return value;
}

export function firstForgottenAwait(): GuestFailure | undefined {
  if (suspects.size === 0) return undefined;
  for (const [promise, stack] of suspects) if (!promise[HANDLED]) return { message: FORGOTTEN_AWAIT, stack };
  return undefined;
}
