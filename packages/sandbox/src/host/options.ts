import { CodemodeError } from '@codemode-kit/schema';
import type { OptionNames } from '@codemode-kit/schema/internal';
import type { ExecuteOptions, Limits, SandboxOptions } from '../types.ts';

const MIB = 1024 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The value of each limit that `createSandbox` is not given. */
export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  timeoutMs: 10_000,
  computeTimeoutMs: Infinity,
  writeGraceMs: 500,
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
  timeoutMs: [1, MAX_TIMER_MS],
  computeTimeoutMs: [1, MAX_TIMER_MS],
  memoryLimitBytes: [MIB, 2000 * MIB],
  maxConcurrentCalls: [1, Number.MAX_SAFE_INTEGER],
};

const limitNames = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];

/** For `checkOptions`. */
export const LIMIT_OPTIONS = Object.fromEntries(limitNames.map((name) => [name, true])) as Record<keyof Limits, true>;

export const SANDBOX_OPTIONS: OptionNames<SandboxOptions> = {
  tools: true,
  sources: true,
  namespace: true,
  timers: true,
  calls: true,
  engine: true,
  ...LIMIT_OPTIONS,
  optionNames: { ...LIMIT_OPTIONS, engine: true, timers: true },
};

export const EXECUTE_OPTIONS: OptionNames<ExecuteOptions> = {
  signal: true,
  functions: true,
  scripts: true,
  gate: true,
  invoke: true,
  validate: true,
  onSettled: true,
  onLog: true,
  seed: true,
  clock: { readings: true, onReadings: true },
};

function invalid(message: string): CodemodeError {
  return new CodemodeError('invalid_option', message);
}

export function resolveLimits(options: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of limitNames) {
    const value = options[name];
    if (value === undefined || value === limits[name]) continue;
    const [least, most] = RANGES[name] ?? [0, Number.MAX_SAFE_INTEGER];
    if (typeof value !== 'number' || !(value >= least && value <= most)) {
      throw invalid(`${name} must be a number from ${least} to ${most}, not ${value}.`);
    }
    limits[name] = value;
  }
  return limits;
}

/** A wrong value here would otherwise be taken for the default, or fail only at the first run. */
export function checkChoices({ calls = 'auto', timers = false, engine }: SandboxOptions): void {
  if (!['auto', 'async', 'sync'].includes(calls))
    throw invalid(`calls must be "auto", "async" or "sync", not ${calls}.`);
  if (typeof timers !== 'boolean') throw invalid(`timers must be true or false, not ${JSON.stringify(timers)}.`);
  if (engine !== undefined && typeof engine?.driver?.startWorker !== 'function') {
    throw invalid("engine must be an engine, such as `v8` from '@codemode-kit/v8'. Leave it out for QuickJS.");
  }
}
