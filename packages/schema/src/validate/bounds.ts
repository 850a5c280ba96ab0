import { canonical, type JsonObject, keysOf } from '../helpers/json-value.ts';
import { fail, PASS, type Verdict } from './problems.ts';

export function checkNumber(schema: JsonObject, value: number | bigint): Verdict {
  const { minimum, maximum, multipleOf } = schema;
  // In draft 4 and OpenAPI 3.0 the exclusive keywords are flags.
  const above = schema.exclusiveMinimum === true ? minimum : schema.exclusiveMinimum;
  const below = schema.exclusiveMaximum === true ? maximum : schema.exclusiveMaximum;
  if (typeof above === 'number' && value <= above) return fail(`must be more than ${above}`);
  if (typeof below === 'number' && value >= below) return fail(`must be less than ${below}`);
  if (typeof minimum === 'number' && value < minimum) return fail(`must be at least ${minimum}`);
  if (typeof maximum === 'number' && value > maximum) return fail(`must be at most ${maximum}`);
  if (typeof multipleOf !== 'number' || multipleOf <= 0) return PASS;
  if (typeof value === 'bigint') {
    return Number.isInteger(multipleOf) && value % BigInt(multipleOf) !== 0n
      ? fail(`must be a multiple of ${multipleOf}`)
      : PASS;
  }
  // 19.99 / 0.01 is not quite 1999.
  const times = value / multipleOf;
  const isMultiple = Math.abs(times - Math.round(times)) <= 4 * Number.EPSILON * Math.abs(times);
  return isMultiple ? PASS : fail(`must be a multiple of ${multipleOf}`);
}

export function checkCount(count: number, min: unknown, max: unknown, unit: string): Verdict {
  if (typeof min === 'number' && count < min) return fail(`needs at least ${min} ${unit}, has ${count}`);
  if (typeof max === 'number' && count > max) return fail(`may have at most ${max} ${unit}, has ${count}`);
  return PASS;
}

export function checkLength({ minLength, maxLength }: JsonObject, text: string): Verdict {
  if (minLength === undefined && maxLength === undefined) return PASS;
  let characters = text.length;
  if (/[\ud800-\udbff]/.test(text)) for (const character of text) characters -= character.length - 1;
  return checkCount(characters, minLength, maxLength, 'characters');
}

export function checkKeyCount({ minProperties, maxProperties }: JsonObject, object: JsonObject): Verdict {
  if (minProperties === undefined && maxProperties === undefined) return PASS;
  return checkCount(keysOf(object).length, minProperties, maxProperties, 'keys');
}

export function checkUnique(items: readonly unknown[]): Verdict {
  const seen = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const text = canonical(item);
    if (seen.has(text)) return fail(`repeats item ${seen.get(text)}; items must be unique`, index);
    seen.set(text, index);
  }
  return PASS;
}

const valueSets = new WeakMap<readonly unknown[], Set<string>>();

export function isAmong(values: readonly unknown[], value: unknown): boolean {
  if (typeof value === 'bigint' && isAmong(values, String(value))) return true;
  if (values.length < 32 && (typeof value !== 'object' || value === null)) return values.includes(value);
  const set = valueSets.get(values) ?? new Set(values.map(canonical));
  valueSets.set(values, set);
  return set.has(canonical(value));
}
