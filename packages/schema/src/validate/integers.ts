import type { SchemaNode } from '../graph/schema-node.ts';
import { isRounded } from '../helpers/big-integers.ts';

// No leading zeros: "007" is a code, which would lose them. A BigInt of unbounded length takes quadratic time to parse.
const DIGITS = /^(0|-?[1-9]\d{0,99})$/;

export function wantsInteger({ types }: SchemaNode): boolean {
  return types?.includes('integer') === true && !types.includes('number');
}

/** True for a number that may be a 64-bit id which has lost its last digits. `1.5e18` and `6.02214076e23` are measures. */
export function mayBeRounded(node: SchemaNode, value: unknown): value is number {
  if (!isRounded(value)) return false;
  if (wantsInteger(node)) return true;
  return (
    node.types?.includes('number') === true && Math.abs(value) <= 2 ** 64 && Number(value.toPrecision(10)) !== value
  );
}

/**
 * Where the node wants an integer, digits become a number if that is exact, and else a BigInt. Many servers type their
 * ids as `number`, so there too digits become a BigInt, if no number can hold them.
 */
export function exactInteger(node: SchemaNode, value: unknown): unknown {
  if (!node.types?.some((type) => type === 'integer' || type === 'number')) return value;
  const isDigits = typeof value === 'string' && DIGITS.test(value) && !node.types?.includes('string');
  if (node.types?.includes('number')) return isDigits && !Number.isSafeInteger(Number(value)) ? BigInt(value) : value;
  if (!isDigits && typeof value !== 'bigint' && !Number.isSafeInteger(value)) return value;
  const integer = value as string | number | bigint;
  return Number.isSafeInteger(Number(integer)) && !node.source['x-bigint'] ? Number(integer) : BigInt(integer);
}
