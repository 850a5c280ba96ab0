// Catches a promise that is used as its value: properties here, operators by rewriting the script.
import { isSerializing } from './json.ts';
import { isPromise, isRequest, suspect, unwrap } from './promises.ts';

const { apply, defineProperty, get } = Reflect;

function readThrough(promise: Promise<unknown>, key: string | symbol): unknown {
  if (key === 'toJSON') return isSerializing() ? undefined : () => unwrap(promise);
  // Joining arrays of promises is fine; expecting a promised array to be spread is not.
  if (key === Symbol.isConcatSpreadable) return void suspect(promise);
  const value = unwrap(promise);
  if (key === Symbol.toPrimitive) return () => (typeof value === 'object' && value !== null ? String(value) : value);
  const member = (value as Record<string | symbol, unknown>)[key];
  return typeof member === 'function' ? (...args: unknown[]) => apply(member, value, args) : member;
}

// Whatever a promise lacks is looked up here, so a promise used properly costs nothing.
Object.setPrototypeOf(
  Promise.prototype,
  new Proxy(
    {},
    {
      get: (target, key, receiver) => (isPromise(receiver) ? readThrough(receiver, key) : get(target, key, receiver)),
      set(_target, key, value, receiver) {
        const owner = isPromise(receiver) && isRequest(receiver) ? unwrap(receiver) : receiver;
        return defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
      },
    },
  ),
);

type Callback = (...args: unknown[]) => unknown;
type Check = (value: unknown) => unknown;

function checkResults(callback: unknown, check: Check): unknown {
  if (typeof callback !== 'function') return callback;
  return function (this: unknown, ...args: unknown[]) {
    return check(apply(callback, this, args));
  };
}

export function unwrapResults(callback: unknown): unknown {
  return checkResults(callback, unwrap);
}

/** For `filter(Boolean)` and its like, which look at the item itself. */
export function suspectArguments(callback: Callback): Callback {
  return (...args) => {
    suspect(args[0]);
    return callback(...args);
  };
}

export function suspectResults(callback: unknown): unknown {
  return checkResults(callback, suspect);
}

export function suspectItems<T>(items: T): T {
  // Only the ends: a scan of every item would double the cost of `includes` in a loop.
  if (Array.isArray(items)) {
    suspect(items[0]);
    suspect(items[items.length - 1]);
  }
  return items;
}

/** `forEach` with an async callback, waited for. */
export async function forEach(
  inTurn: boolean,
  items: { forEach(visit: Callback): void },
  callback: Callback,
): Promise<void> {
  const visits: unknown[][] = [];
  items.forEach((...args) => void visits.push(args));
  if (!inTurn) await Promise.all(visits.map((args) => callback(...args)));
  else for (const args of visits) await callback(...args);
}
