import { type Context, createContext, Script } from 'node:vm';
import type { Pattern } from './patterns.ts';
import { fail, type Verdict } from './problems.ts';
import type { SchemaNode } from './schema-node.ts';

/** The state of one validation. */
export interface CheckRun {
  /** Verdicts of shared nodes, which keep cycles finite and repeated references linear. */
  verdicts: Map<SchemaNode, Map<unknown, Verdict>> | undefined;
  /** How much more regex work may be done before a time limit is needed. */
  regexSteps: number;
  /** The pattern being tested just now. */
  pattern: Pattern | undefined;
}

const UNGUARDED_REGEX_STEPS = 2e6;
const TIME_LIMIT_MS = 500;
/** Applies for a while after a time-out, so that a batch of such calls cannot stall the host either. */
const REPEAT_TIME_LIMIT_MS = 10;
const NEEDS_TIME_LIMIT = Symbol();

export function matches(pattern: Pattern, text: string, run: CheckRun): boolean {
  if (run.regexSteps !== Infinity) run.regexSteps -= pattern.cost(text.length);
  if (run.regexSteps < 0) throw NEEDS_TIME_LIMIT;
  run.pattern = pattern;
  const result = pattern.regex.test(text);
  run.pattern = undefined;
  return result;
}

type Job = (root: SchemaNode, value: unknown, run: CheckRun) => Verdict;

const lastTimeOuts = new WeakMap<SchemaNode, number>();
let guard: { script: Script; context: Context } | undefined;

/** Only `vm` can interrupt a regex. It starts a watchdog thread each time, so this is the exception. */
function runWithTimeLimit(job: Job, root: SchemaNode, value: unknown): Verdict {
  const run: CheckRun = { verdicts: undefined, regexSteps: Infinity, pattern: undefined };
  const isRepeat = performance.now() - (lastTimeOuts.get(root) ?? -Infinity) < TIME_LIMIT_MS;
  guard ??= { script: new Script('job()'), context: createContext() };
  guard.context.job = () => job(root, value, run);
  try {
    return guard.script.runInContext(guard.context, { timeout: isRepeat ? REPEAT_TIME_LIMIT_MS : TIME_LIMIT_MS });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    lastTimeOuts.set(root, performance.now());
    const against = run.pattern ? `the pattern /${run.pattern.source}/` : "the schema's patterns";
    return fail(`took too long to check against ${against}; send text that matches, or less of it`);
  } finally {
    guard.context.job = undefined;
  }
}

/** Runs a check so that neither a pattern nor deep nesting can take the host down. */
export function runCheck(job: Job, root: SchemaNode, value: unknown): Verdict {
  try {
    try {
      return job(root, value, { verdicts: undefined, regexSteps: UNGUARDED_REGEX_STEPS, pattern: undefined });
    } catch (error) {
      if (error !== NEEDS_TIME_LIMIT) throw error;
      return runWithTimeLimit(job, root, value);
    }
  } catch (error) {
    if (error instanceof RangeError) return fail('is nested too deeply to check');
    throw error;
  }
}
