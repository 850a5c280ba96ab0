import type { Limits } from '../types.ts';
import { MAX_DEPTH } from './plain.ts';
import { RunFailure } from './protocol.ts';

const REFUSALS = {
  maxSourceChars: 'The script is longer than # characters (%). Fetch data with tools instead of pasting it in.',
  maxCalls: 'The script made more than # calls (%). Fetch more in each call, or split the work.',
  maxOutputChars: 'The script printed more than # characters of output (%). Print less, and return a summary.',
  maxOutputLines: 'The script printed more than # lines of output (%). Print less, and return a summary.',
  maxResultChars: 'A result or argument is larger than # characters of JSON (%). Filter it in the script.',
  maxQueuedRuns: 'The queue is full: # runs are waiting already (%). Nothing ran; try again shortly.',
} satisfies Partial<Record<keyof Limits, string>>;

export const AWAIT_NEEDS_ASYNC =
  'A function that uses `await` must be `async`. For a list: await Promise.all(items.map(async (item) => …)).';

export function overLimit<Name extends keyof Limits>(name: Name, limits: Pick<Limits, Name>): RunFailure {
  const message = REFUSALS[name as keyof typeof REFUSALS];
  return new RunFailure('limit', message.replace('#', String(limits[name])).replace('%', name));
}

export function tooDeep(): RunFailure {
  return new RunFailure('limit', `A value nests deeper than the limit of ${MAX_DEPTH} levels. Flatten it.`);
}

export function outOfMemory(limitBytes: number, cause = 'The script needs more'): RunFailure {
  const limit = `${Number((limitBytes / 2 ** 20).toFixed(1))} MiB`;
  return new RunFailure(
    'memory',
    `${cause} than the memory limit of ${limit} (memoryLimitBytes). Fetch less at a time, and keep only what you need.`,
  );
}
