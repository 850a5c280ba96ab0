// Runs in the worker, for the classes of web/: URL parsing, text codecs and Intl, which a bare VM lacks. Only data crosses.
import type { Answer } from '../wire/protocol.ts';

const MAX_CACHED_INSTANCES = 256;
const URL_PARTS = 'href origin protocol username password host hostname port pathname search hash'.split(' ');
const LOCALE_PARTS = 'baseName language script region calendar numberingSystem hourCycle collation numeric'.split(' ');

type Methods = Record<string, (...args: unknown[]) => unknown>;

function pick(object: object, keys: string[]): object {
  return Object.fromEntries(keys.map((key) => [key, object[key as keyof object]]));
}

/** The names come from our own code in the VM, but a script can bend that code by patching built-ins. */
function own<T>(owner: object, name: string): T {
  if (name === 'constructor' || !Object.hasOwn(owner, name)) throw new TypeError(`${name} is not supported`);
  return owner as T;
}

/** JSON has turned `undefined` into `null`, which Intl refuses. A script's own `null` arrives as 0 or "null". */
function optional(args: unknown[]): unknown[] {
  return args.map((arg) => arg ?? undefined);
}

/** One for each run. */
export class Natives {
  /** A decoder may be in the middle of a character. All else can be made again on another worker. */
  holdsState = false;
  readonly #instances = new Map<string, object>();

  readonly #functions: Record<string, (...args: never[]) => unknown> = {
    atob: (text: string) => atob(text),
    btoa: (text: string) => btoa(text),
    encodeText: (text: string) => Buffer.from(text).toString('latin1'),
    decodeText: (key: string, bytes: string, stream: boolean) => {
      this.holdsState ||= stream;
      const decoder = this.#cached(key, (label: string, options: object) => new TextDecoder(label, options));
      return [decoder.decode(Buffer.from(bytes, 'latin1'), { stream }), decoder.encoding];
    },
    parseUrl: (text: string, base: string | null, part?: string, value?: string) => {
      const url = new URL(text, base ?? undefined);
      if (part && URL_PARTS.includes(part)) Object.assign(url, { [part]: value });
      return pick(url, URL_PARTS);
    },
    parseDate: (text: string) => Date.parse(text),
    formatRadix: (number: number, radix: number) => number.toString(radix),
    explainJson(text: string) {
      try {
        return void JSON.parse(text);
      } catch (error) {
        return (error as Error).message;
      }
    },
    parseQuery: (text: string) => [...new URLSearchParams(text)],
    formatQuery: (pairs: [string, string][]) => String(new URLSearchParams(pairs)),
    intl: (key: string, method: string, ...args: unknown[]) => {
      const instance = this.#intl(key);
      own(Object.getPrototypeOf(instance), method);
      const result = instance[method]?.(...optional(args));
      // Each segment would repeat the whole input.
      if (method !== 'segment') return result;
      return Array.from(result as Intl.Segments, (segment) => pick(segment, ['segment', 'index', 'isWordLike']));
    },
    intlStatic: (className: string | null, method: string, ...args: unknown[]) => {
      const owner = className === null ? Intl : own<Record<string, object>>(Intl, className)[className];
      return own<Methods>(owner as object, method)[method]?.(...optional(args));
    },
    locale: (tag: string, options: Intl.LocaleOptions | null) => {
      const locale = new Intl.Locale(tag, options ?? undefined);
      const tags = { tag: String(locale), maximal: String(locale.maximize()), minimal: String(locale.minimize()) };
      return { ...tags, parts: pick(locale, LOCALE_PARTS) };
    },
    formatDate: (method: string, time: number, ...args: unknown[]) => {
      own(Date.prototype, method);
      return (new Date(time) as unknown as Methods)[method]?.(...optional(args));
    },
    changeCase: (upper: boolean, text: string, locales: string | null) =>
      upper ? text.toLocaleUpperCase(locales ?? undefined) : text.toLocaleLowerCase(locales ?? undefined),
  };

  call([name, ...args]: [string, ...never[]]): Answer {
    try {
      return [0, true, own<Methods>(this.#functions, name)[name]?.(...args)];
    } catch (error) {
      const { name, message } = error as Error;
      return [0, false, { name, message }];
    }
  }

  /** Apart from `call` because sorting needs it to be quick. */
  compare(key: string, left: string, right: string): number {
    return (this.#intl(key) as unknown as Intl.Collator).compare(left, right);
  }

  #intl(key: string): Methods {
    type Classes = Record<string, new (...args: unknown[]) => Methods>;
    return this.#cached(key, (name: string, ...args: unknown[]) => {
      const IntlClass = own<Classes>(Intl, name)[name] as Classes[string];
      return new IntlClass(...optional(args));
    });
  }

  /** `key` is the JSON of the arguments to `create`. */
  #cached<T extends object>(key: string, create: (...args: never[]) => T): T {
    const known = this.#instances.get(key);
    if (known) return known as T;
    const instance = create(...(JSON.parse(key) as never[]));
    if (this.#instances.size >= MAX_CACHED_INSTANCES) this.#instances.clear();
    this.#instances.set(key, instance);
    return instance;
  }
}
