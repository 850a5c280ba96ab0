import type { ContentBlock } from '@codemode-kit/schema';
import type { OpenQuestion, Report } from '../report/types.ts';

/** One call of a run, as a script gets it from `load(id)`. */
export interface JournalCall {
  /** The qualified name: `github.create_issue`. */
  tool: string;
  /** As the script sent it. */
  input: unknown;
  /** `unknown`: it started and may have taken effect. `unstarted`: the run ended before its turn. */
  status: 'ok' | 'error' | 'denied' | 'unknown' | 'unstarted';
  output?: unknown;
  error?: string;
}

/** A call with all that is needed to answer it again. */
export interface Entry extends JournalCall {
  /** Its place in `Journal.entries`. */
  at: number;
  /** As a script spells the tool: `post_office.send_mail`. */
  path: string;
  /** What the tool's annotations say. An `unmarked` tool may or may not change something. */
  effect: 'read' | 'write' | 'unmarked';
  /** Stands in for `input` in a journal that is too large. */
  briefInput?: string;
  /** Counts the calls in the order in which they ended. */
  order?: number;
  /** How many calls had ended when the script made this one. Those with a lower `order` came before it. */
  madeAfter: number;
  /** When a call that may be a read gave its result, in milliseconds since 1970. */
  readAt?: number;
  /** What the script reads as `error.data`. */
  errorData?: unknown;
  attachments?: readonly ContentBlock[];
  /** What the tool had to say to the model about its result. */
  notes?: string[];
  /** The request for approval that the call waits for. */
  question?: OpenQuestion;
  /** The answer to that request, until the call has ended. */
  decision?: unknown;
  /** It was never cleared of being a reworded repeat of an earlier write, so it must be checked before it runs. */
  unchecked?: boolean;
  /** It had no effect, and a corrected script made another call in its place. */
  replaced?: boolean;
  /** Set on a failure once the run is resumed. `false`: a write may depend on it, so the call fails again as it did. */
  mayRetry?: boolean;
}

/** A call that gave the script an error, and had no effect. */
export type Failure = Entry & { order: number };

/** A `store` or `load` of a script, with the value as JSON. */
export interface Access {
  kind: 'store' | 'load';
  json?: string;
}

/** The facts about a run as a whole. */
export interface Head {
  /** The run's latest script. */
  code: string;
  /** Makes `Math.random` and `crypto` give the same values to each of the run's scripts. */
  seed: string | undefined;
  /** The script is no longer the first one. */
  corrected: boolean;
  /** Calls that failed with a lower `order` have been reported, and run again. Later ones fail again as they did. */
  retryBefore: number;
  /** The paths of the tools that were approved for the whole script. */
  approvedTools: readonly string[];
  /** Past the size limit, only writes are recorded, in brief, and the run cannot be resumed. */
  tooLarge: boolean;
  /** The latest script's final report. `null` until that script has ended. */
  report: Report | null;
  /** Somebody has been given `report`. */
  delivered: boolean;
}

/** What has changed in a journal since the change before. A journal in a store is a list of these, as JSON. */
export interface Change {
  version: number;
  head: Partial<Head>;
  entries: Entry[];
  /** Further readings of the clock. */
  clock: number[];
  /** Each replaces the accesses of its key from position `at` on. */
  accesses: { key: string; at: number; access?: Access }[];
}
