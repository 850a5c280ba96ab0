import { Shapes } from '../discovery/shapes.ts';
import { Recorder, type RecorderHooks } from '../journal/recorder.ts';
import type { Rehearsal, Trial } from '../journal/retries.ts';
import type { Entry } from '../journal/types.ts';
import type { Store } from '../store/types.ts';
import { Execution, type Services } from './execution.ts';
import { UnansweredQuestions } from './questions.ts';
import type { RunOptions } from './types.ts';

/** For each call in the journal. A made-up result can keep a script paging or polling for ever. */
const MAX_MADE_UP_RESULTS = 20;
/** Stopping a script costs its worker, so one that has made all the writes gets a moment to end by itself. */
const ENDING_MS = 50;
const NEVER_SAVED: RecorderHooks = {
  create: () => Promise.reject(new Error('a rehearsal is not saved')),
  onQuiet() {},
  onLost() {},
};

/**
 * Runs a script against its journal with no tool called, nobody asked and nothing stored. A call that the journal does
 * not answer succeeds with its tool's latest result, or with `{}` for want of one.
 */
export async function rehearse(
  { journal, writes, usualPaths }: Trial,
  services: Services,
  { user, scope, olderScopes, journalScope, knownImages }: RunOptions,
  signal: AbortSignal,
): Promise<Rehearsal> {
  const examples = new Map(journal.entries.filter(({ status }) => status === 'ok').map((entry) => [entry.path, entry]));
  const stop = new AbortController();
  let resultsLeft = MAX_MADE_UP_RESULTS * journal.entries.length;
  let lackedExample = false;
  let isDoubtful = false;
  let ending: NodeJS.Timeout | undefined;

  const invoke: RunOptions['invoke'] = ({ path }, context) => {
    if (resultsLeft-- === 0) stop.abort();
    const example = examples.get(path);
    if (example?.attachments) context.attach?.(example.attachments);
    lackedExample ||= !example;
    return example ? example.output : {};
  };
  const execution = new Execution(
    {
      ...services,
      recentWrites: undefined,
      shapes: new Shapes(false),
      store: services.store && withoutWrites(services.store),
    },
    { user, scope, olderScopes, journalScope, knownImages, invoke, needsApproval: () => false },
    new Recorder(journal, undefined, NEVER_SAVED),
  );
  const onCall = ({ at, path }: Entry) => {
    if (!writes.delete(at)) return;
    isDoubtful ||= lackedExample && !usualPaths.has(path);
    if (writes.size === 0 && !isDoubtful) ending = setTimeout(() => stop.abort(), ENDING_MS);
  };
  const result = await execution.run(new UnansweredQuestions(() => {}), AbortSignal.any([signal, stop.signal]), onCall);
  clearTimeout(ending);
  return { madeWrites: writes.size === 0, isDoubtful, result };
}

/** What is set here can be read here, and never reaches `store`. */
function withoutWrites(store: Store): Store {
  const written = new Map<string, string | undefined>();
  return {
    async get(scope, key) {
      const name = JSON.stringify([scope, key]);
      return written.has(name) ? written.get(name) : store.get(scope, key);
    },
    async set(scope, key, value) {
      written.set(JSON.stringify([scope, key]), value);
      return true;
    },
  };
}
