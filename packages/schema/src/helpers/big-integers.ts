// JSON text can hold any integer, but a JavaScript number only those up to 2^53. Larger ones, such as 64-bit ids,
// reach a script as strings of digits, and reach a tool as BigInts.
import { isObject } from './json-value.ts';

const LONG_VALUE = /[:,[]\s*-?\d{16}/;
const ESCAPE_QUOTE_OR_LONG_INTEGER = /\\.|"|(?<![\d.eE+-])-?[1-9]\d{15,}(?=\s*[,\]}])/g;

/** Puts quotes around the integers in JSON text that a double would round, such as 64-bit ids. */
export function quoteBigIntegers(json: string): string {
  if (!LONG_VALUE.test(json)) return json;
  let inString = false;
  let quoted = '';
  let copied = 0;
  for (const { 0: token, index } of json.matchAll(ESCAPE_QUOTE_OR_LONG_INTEGER)) {
    if (token === '"') inString = !inString;
    else if (!inString && token[0] !== '\\' && !Number.isSafeInteger(Number(token))) {
      quoted += `${json.slice(copied, index)}"${token}"`;
      copied = index + token.length;
    }
  }
  return quoted + json.slice(copied);
}

/** Whether this is such an integer, in its quotes. */
export function isBigDigits(value: unknown): boolean {
  return typeof value === 'string' && /^-?[1-9]\d+$/.test(value) && !Number.isSafeInteger(Number(value));
}

/** Whether this is such an integer as a number, which may have lost its last digits. */
export function isRounded(value: unknown): value is number {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** `JSON.stringify` writes this object as bare digits. */
function rawInteger(value: bigint): unknown {
  return (JSON as unknown as { rawJSON(text: string): unknown }).rawJSON(String(value));
}

/** A copy that somebody else's `JSON.stringify` can write: each BigInt in it goes out as a JSON number, exactly. */
export function withRawIntegers<T>(value: T): T {
  if (typeof value === 'bigint') return rawInteger(value) as T;
  if (Array.isArray(value)) return value.map(withRawIntegers) as T;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withRawIntegers(item)])) as T;
}

/** `JSON.stringify` that writes a BigInt as a JSON number, exactly, where the built-in throws. */
export function stringifyExact(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent);
  } catch {
    // A replacer makes every call several times slower, so it is kept for the values that need it.
    return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? rawInteger(item) : item), indent);
  }
}

/** What a model is told once a result has held such integers. */
export const BIG_INTEGER_NOTE =
  'Large integers, such as 64-bit ids, arrived as strings of digits. Pass them on as they are. For arithmetic use BigInt(x): `+` would concatenate, and Number(x) would round.';

/** `JSON.parse` that gives the integers which it would round as strings, and then tells `note` so. */
export function parseExact(json: string, note?: (text: string) => void): unknown {
  const quoted = quoteBigIntegers(json);
  const value: unknown = JSON.parse(quoted);
  if (quoted.length > json.length) note?.(BIG_INTEGER_NOTE);
  return value;
}

/** Looks at the first item of each list, a few levels down, so that it costs a call next to nothing. It runs no getter. */
function holdsBigInt(value: unknown, levels = 4): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return typeof value === 'bigint';
  if (levels === 0) return false;
  const keys = Array.isArray(value) ? ['0'] : Object.keys(value).slice(0, 50);
  return keys.some((key) => holdsBigInt(Object.getOwnPropertyDescriptor(value, key)?.value, levels - 1));
}

/** A local tool's BigInts reach a script as strings too. */
export function noteBigInts(result: unknown, note: ((text: string) => void) | undefined): void {
  if (note && holdsBigInt(result)) note(BIG_INTEGER_NOTE);
}
