import { forEach, suspectArguments, suspectItems, suspectResults, unwrapResults } from './forgotten-await.ts';
import { trackChanging } from './late-changes.ts';
import { createContext } from './namespaces.ts';
import { suspect, track, unwrap } from './promises.ts';
import { keyed } from './sorting.ts';

let lastThrow: { value: unknown; line: number } | undefined;

/** An Error that is thrown again keeps its line. Other values have none, and a subclass has its constructor's. */
function throwing(line: number, isNew: boolean, value: unknown): unknown {
  if (isNew || !(value instanceof Error)) lastThrow = { value, line };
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
  | 'trackChanging'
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
  trackChanging,
  unwrap,
  unwrapResults,
};
