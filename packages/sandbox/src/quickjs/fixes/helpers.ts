// Corrections that need the guest, most of them called by the edits of rewrites.ts.
import { observe } from '../../guest/promises/state.ts';
import { sharedHelpers } from '../../guest/runtime.ts';
import { defineMethods } from './define.ts';
import { power } from './math.ts';

/** QuickJS's commonest messages, and V8's for the same errors. */
const WORDINGS: [RegExp, string][] = [
  [/^cannot read property '(.*)' of (null|undefined)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot set property '(.*)' of (null|undefined)$/, "Cannot set properties of $2 (setting '$1')"],
  [/^'(.*)' is not defined$/, '$1 is not defined'],
  [/^(\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^cannot convert to object$/, 'Cannot convert undefined or null to object'],
  [/^empty array$/, 'Reduce of empty array with no initial value'],
  [/^invalid array length$/, 'Invalid array length'],
  [/^BigInt division by zero$/, 'Division by zero'],
  [/^Date value is NaN$/, 'Invalid time value'],
  [/^circular reference$/, 'Converting circular structure to JSON'],
];
const ENGINE_ERRORS: unknown[] = [TypeError.prototype, RangeError.prototype, ReferenceError.prototype];
const { getPrototypeOf, isFrozen, setPrototypeOf } = Object;
const RANGE_ERROR = RangeError.prototype;

function wordAsNode(error: unknown): void {
  if (!(error instanceof Error) || isFrozen(error)) return;
  if (error.name === 'InternalError' && error.message === 'stack overflow') {
    setPrototypeOf(error, RANGE_ERROR).message = 'Maximum call stack size exceeded';
  } else if (ENGINE_ERRORS.includes(getPrototypeOf(error))) {
    const wording = WORDINGS.find(([pattern]) => pattern.test(error.message));
    if (wording) error.message = error.message.replace(...wording);
  }
  withFullStack(error);
}

/** Node's stack begins with the message, and scripts print it alone. */
function withFullStack(error: unknown): unknown {
  if (error instanceof Error && String(error.stack).startsWith('    at '))
    Reflect.set(error, 'stack', `${error}\n${error.stack}`);
  return error;
}

// A `catch` clause is rewritten to do the same.
defineMethods(Promise.prototype, {
  catch(this: Promise<unknown>, onError: unknown): Promise<unknown> {
    if (typeof onError !== 'function') return this.then();
    return this.then(undefined, (error) => {
      wordAsNode(error);
      return onError(error);
    });
  },
});

const { allSettled, any } = Promise;
defineMethods(Promise, {
  allSettled(this: PromiseConstructor, promises: unknown[]): Promise<unknown> {
    const promise = allSettled.call(this, promises);
    const reword = (outcomes: PromiseRejectedResult[]): void => {
      for (const { reason } of outcomes) wordAsNode(reason);
    };
    observe(promise, reword, undefined);
    return promise;
  },
  // QuickJS gives this error no message.
  any(this: PromiseConstructor, promises: unknown[]): Promise<unknown> {
    const promise = any.call(this, promises);
    observe(promise, undefined, (error: unknown) => {
      if (error instanceof AggregateError) defineMethods(error, { message: 'All promises were rejected' });
    });
    return promise;
  },
});

/** Stands in for what a `for await` goes through, and leaves the promise of its closing in `loop`. */
function noteClosing(
  loop: { isInBody?: boolean; closing?: unknown },
  items: Record<symbol, (() => AsyncIterator<unknown>) | undefined>,
): unknown {
  const kind = items?.[Symbol.asyncIterator] ? Symbol.asyncIterator : Symbol.iterator;
  const iterator = items?.[kind]?.();
  if (!iterator) return items;
  const next = (): unknown => {
    loop.isInBody = false;
    return iterator.next();
  };
  const close = (): object => {
    if (!loop.isInBody) return {};
    const result = iterator.return?.();
    // Node wraps a plain iterator, which takes one step more if that has something to close.
    const wrapped = (): unknown => (result ? Promise.resolve().then() : Promise.resolve());
    loop.closing = kind === Symbol.asyncIterator ? result : wrapped();
    return {};
  };
  return { [kind]: () => ({ next, return: close }) };
}

/** Every built-in that matches goes through `exec`. */
function rememberMatches(): void {
  const { exec } = RegExp.prototype;
  let last = Object.assign([''], { index: 0, input: '' }) as RegExpExecArray;
  defineMethods(RegExp.prototype, {
    exec(this: RegExp, text: string) {
      const match = exec.call(this, text);
      if (match) last = Object.assign([...match], { index: match.index, input: match.input }) as RegExpExecArray;
      return match;
    },
  });
  const readers: [names: string, read: () => string | undefined][] = [
    ['input $_', () => last.input],
    ['lastMatch $&', () => last[0]],
    ['lastParen $+', () => last.slice(1).at(-1)],
    ['leftContext $`', () => last.input.slice(0, last.index)],
    ["rightContext $'", () => last.input.slice(last.index + last[0].length)],
  ];
  for (let group = 1; group <= 9; group++) readers.push([`$${group}`, () => last[group]]);
  for (const [names, read] of readers) {
    for (const name of names.split(' '))
      Object.defineProperty(RegExp, name, { get: () => read() ?? '', configurable: true });
  }
}

Object.assign(sharedHelpers, { toObject: Object, power, noteClosing, rememberMatches, withFullStack, wordAsNode });
