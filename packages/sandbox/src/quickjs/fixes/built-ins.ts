// Replaces built-ins that QuickJS lacks or gets wrong.
import { native } from '../../library/web/native.ts';
import { defineMethods } from './define.ts';

const { apply } = Reflect;
const { asUintN } = BigInt;
const { isSafeInteger } = Number;
const { parse, stringify } = JSON;
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const MAX_EXPLAINED_JSON_CHARS = 1_000_000;

defineMethods(BigInt, {
  // QuickJS reads the top bit of the result as a sign.
  asUintN(bits: number, value: bigint): bigint {
    const result = asUintN(bits, value);
    return result < 0n ? result + (1n << BigInt(Math.trunc(bits))) : result;
  },
});

// To close a helper throws if its source has no `return`, as an array's iterator has not. `take`, `find` and `break` close it.
for (const name of ['map', 'filter', 'flatMap', 'take', 'drop']) {
  const helper = ITERATOR[name];
  defineMethods(ITERATOR, {
    [name](this: Iterator<unknown>, argument: unknown): unknown {
      return apply(helper, this.return ? this : { next: () => this.next(), return: () => ({}) }, [argument]);
    },
  });
}

const { toString: toDigits } = Number.prototype;
defineMethods(Number.prototype, {
  // Where a radix has no exact digits for a number, QuickJS ends in others than Node.
  toString(this: number, radix?: number): string {
    const digits = apply(toDigits, this, [radix]);
    if (radix === undefined || isSafeInteger(this) || !Number.isFinite(this)) return digits;
    return native('formatRadix', this, radix);
  },
});

defineMethods(Error, {
  captureStackTrace(target: object): void {
    defineMethods(target, { stack: new Error().stack });
  },
});

defineMethods(globalThis, {
  // QuickJS frees a target at once, where JavaScript keeps it at least until the script next waits.
  WeakRef: class extends WeakRef<object> {
    readonly #target: object;

    constructor(target: object) {
      super(target);
      this.#target = target;
    }

    override deref(): object {
      return this.#target;
    }
  },
});

type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;

/** A string, with the colon that makes it a key, or another primitive. */
const JSON_TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[-\w][-+.\w]*/g;

/** QuickJS gives a reviver no third argument, whose `source` has the exact digits of a 64-bit id. */
function reviveWithSources(text: string, reviver: Reviver): unknown {
  function revive(holder: Record<string, unknown>, key: string, source: unknown): unknown {
    const value = holder[key];
    if (typeof value === 'object' && value !== null) {
      for (const inner of Object.keys(value)) {
        const revived = revive(value as Record<string, unknown>, inner, Object(source)[inner]);
        if (revived === undefined) Reflect.deleteProperty(value, inner);
        else Reflect.set(value, inner, revived);
      }
    }
    return apply(reviver, holder, [key, value, typeof source === 'string' ? { source } : {}]);
  }
  const value = parse(text);
  // The same document, with each primitive's text in its place.
  const sources = parse(text.replace(JSON_TOKENS, (token, colon) => (colon ? token : stringify(token))));
  return revive({ '': value }, '', sources);
}

defineMethods(JSON, {
  // Node's message says where the text went wrong.
  parse(text: string, reviver?: Reviver): unknown {
    try {
      const takesSource = typeof reviver === 'function' && reviver.length !== 2;
      return takesSource ? reviveWithSources(`${text}`, reviver) : parse(text, reviver);
    } catch (error) {
      const isText = typeof text === 'string' ? text.length <= MAX_EXPLAINED_JSON_CHARS : typeof text !== 'symbol';
      if (error instanceof SyntaxError && isText)
        error.message = native<string | undefined>('explainJson', `${text}`) ?? error.message;
      throw error;
    }
  },
});
