import { forEach, suspectArguments, suspectItems, suspectResults, unwrapResults } from './forgotten-await.ts';
import { createContext } from './namespaces.ts';
import { suspect, track, unwrap } from './promises.ts';
import { keyed } from './sorting.ts';

let lastThrow: { value: unknown; line: number } | undefined;

/** Only an Error knows where it was made. */
function throwing(line: number, value: unknown): unknown {
  lastThrow = { value, line };
  return value;
}

export function lineOfThrow(value: unknown): number | undefined {
  return lastThrow?.value === value ? lastThrow?.line : undefined;
}

export type Helper =
  | 'createContext'
  | 'forEach'
  | 'keyed'
  | 'suspect'
  | 'suspectArguments'
  | 'suspectItems'
  | 'suspectResults'
  | 'throwing'
  | 'track'
  | 'unwrap'
  | 'unwrapResults';

/** What a rewritten script calls. */
export const runtime: Record<Helper, unknown> = {
  createContext,
  forEach,
  keyed,
  suspect,
  suspectArguments,
  suspectItems,
  suspectResults,
  throwing,
  track,
  unwrap,
  unwrapResults,
};
