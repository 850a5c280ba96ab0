import { CodemodeError } from '@codemode-kit/schema';
import type { Limits } from './types.ts';

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  timeoutMs: 10_000,
  memoryLimitBytes: 32 * MIB,
  maxSourceChars: 1_000_000,
  maxCalls: 200_000,
  maxConcurrentCalls: 64,
  maxOutputChars: 16_000_000,
  maxOutputLines: 200_000,
  maxResultChars: 64_000_000,
  maxQueuedRuns: 10_000,
});

const RANGES: Partial<Record<keyof Limits, [number, number]>> = {
  timeoutMs: [1, 2 ** 31 - 1],
  memoryLimitBytes: [MIB, 2000 * MIB],
  maxConcurrentCalls: [1, Number.MAX_SAFE_INTEGER],
};

export function resolveLimits(options: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const value = options[name];
    if (value === undefined) continue;
    const [least, most] = RANGES[name] ?? [0, Number.MAX_SAFE_INTEGER];
    if (typeof value !== 'number' || !(value >= least && value <= most)) {
      throw new CodemodeError('invalid_option', `${name} must be a number from ${least} to ${most}, not ${value}.`);
    }
    limits[name] = value;
  }
  return limits;
}
