import { callLibrary } from '../call.ts';
import { Buffer } from './buffer.ts';

function describe(value: unknown): string {
  if (value instanceof Promise) return 'a promise. Await it first';
  if (typeof value !== 'object' || value === null) return value === null ? 'null' : typeof value;
  if (Array.isArray(value)) return 'an array. A result that was JSON is parsed already';
  return `an object with the keys ${Object.keys(value).slice(0, 10).join(', ')}. Pass the field that holds the text`;
}

/** What a parser was given, as a string without a byte order mark. */
export function textOf(caller: string, given: unknown): string {
  const text = given instanceof Uint8Array ? Buffer.from(given).toString() : given;
  if (typeof text !== 'string') throw new TypeError(`${caller} takes text, but got ${describe(text)}.`);
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

/** Parses with a function of `library/modules/`. */
export function parse<T>(caller: string, module: string, name: string, given: unknown, ...rest: unknown[]): T {
  return callLibrary(module, name, textOf(caller, given), ...rest);
}
