import type { CallStatus, GateContext, RunResult, SettledCall, ToolCall } from '@codemode-kit/sandbox';
import { briefInput } from '@codemode-kit/sandbox/internal';
import { type ContentBlock, type ToolContext, ToolError } from '@codemode-kit/schema';
import { isThenable, messageOf, noteBigInts, outcomeOf, qualifiedName } from '@codemode-kit/schema/internal';
import { type MadeCall, tookEffect } from '../journal/journal.ts';
import type { RecentWrites } from '../journal/recent-writes.ts';
import type { Recorder } from '../journal/recorder.ts';
import { type Match, Replay } from '../journal/replay.ts';
import { StaleReads } from '../journal/stale-reads.ts';
import type { Entry } from '../journal/types.ts';
import { journalOwnersOf } from '../store/scopes.ts';
import type { Gate } from './approval.ts';
import type { UnansweredQuestions } from './questions.ts';
import type { RunTrace } from './tracing.ts';
import type { CallEvent, RunOptions } from './types.ts';

/** What the calls of one script go through, and who learns from them. */
export interface CallServices {
  options: RunOptions;
  gate: Gate;
  recorder: Recorder;
  questions: UnansweredQuestions;
  trace: RunTrace | undefined;
  recentWrites: RecentWrites | undefined;
  /** Only a rehearsal has this. It gets each call that the script makes. */
  onRehearsed: ((entry: Entry) => void) | undefined;
  /** Gets everything that a tool gives the script, whether now or from the journal. */
  onResult(call: ToolCall, output: unknown, attachments: readonly ContentBlock[] | undefined): void;
  onFailure(thrown: unknown): void;
}

/** A valid call that has not ended. */
interface OpenCall extends Match {
  call: ToolCall;
  attachments?: readonly ContentBlock[];
}

/** Takes each call of one script through the journal and approval to its tool, and tells the application's hooks. */
export class Calls {
  readonly #services: CallServices;
  readonly #recorder: Recorder;
  readonly #replay: Replay | undefined;
  readonly #staleReads: StaleReads | undefined;
  readonly #owner: string;
  readonly #open = new Map<number, OpenCall>();

  constructor(services: CallServices) {
    const { journal } = services.recorder;
    this.#services = services;
    this.#recorder = services.recorder;
    this.#replay = journal.entries.length > 0 ? new Replay(journal, !services.onRehearsed) : undefined;
    [this.#owner] = journalOwnersOf(services.options);
    const otherWrites = this.#replay && services.recentWrites?.ofOtherRuns(journal, this.#owner);
    this.#staleReads = otherWrites?.length ? new StaleReads(otherWrites) : undefined;
  }

  /** Throws or rejects to refuse. Synchronous when there is nothing to wait for. */
  gate(call: ToolCall, context: GateContext): void | Promise<void> {
    const { entry, replayed, refusal } = this.#match(call);
    const open: OpenCall = { call, entry, replayed, refusal, attachments: undefined };
    this.#open.set(call.id, open);
    return this.#replay ? this.#gateResumed(open, context, this.#replay) : this.#admit(open, context);
  }

  /** Stays synchronous for a synchronous tool. */
  invoke(call: ToolCall, context: ToolContext): unknown {
    const open = this.#open.get(call.id) as OpenCall;
    const { entry } = open;
    if (open.replayed) return this.#answerFromJournal(call, entry, context);
    const { options, trace } = this.#services;
    this.#equip(context, call, open);
    const execute = () => (options.invoke ? options.invoke(call, context) : call.tool.execute(call.input, context));
    this.#announce(call, 'running');
    let output: unknown;
    try {
      output = trace ? trace.inCall(call, execute) : execute();
    } catch (error) {
      this.#fail(call, entry, error);
    }
    if (!isThenable(output)) return this.#succeed(call, open, context, output);
    return output.then(
      (value) => this.#succeed(call, open, context, value),
      (error) => this.#fail(call, entry, error),
    );
  }

  settled({ id, tool, path, input, status, value }: SettledCall): void {
    const { journal } = this.#recorder;
    const open = this.#open.get(id);
    if (!open) {
      // It was invalid, or still waited for its turn when the script ended.
      const { entry, replayed } = this.#match({ tool, path, sent: input });
      if (status === 'error' && !replayed) journal.fail(entry, status, value);
      return;
    }
    this.#open.delete(id);
    if (!open.replayed && status !== 'ok') this.#recordWithoutResult(open, status, value);
    if (status === 'ok') this.#staleReads?.note(open.entry);
    if (!open.replayed && tookEffect(open.entry)) this.#services.recentWrites?.add(journal, this.#owner, open.entry);
    this.#recorder.endChange(open.entry);
    this.#replay?.settled(open.entry);
  }

  /** What may explain why the script failed. */
  hints(): string[] {
    return this.#staleReads?.hints() ?? [];
  }

  end(result: RunResult | undefined): void {
    this.#replay?.end();
    this.#recorder.end();
    this.#services.trace?.endRun(result);
  }

  #match(call: MadeCall): Match {
    const match = this.#replay?.match(call) ?? { entry: this.#recorder.journal.add(call), replayed: false };
    this.#services.onRehearsed?.(match.entry);
    return match;
  }

  async #gateResumed(open: OpenCall, context: GateContext, replay: Replay): Promise<void> {
    await replay.awaitTurn(open, context.whenIdle);
    const isNewWrite = !open.replayed && open.entry.effect !== 'read';
    const refusal = open.refusal ?? (isNewWrite ? this.#staleReads?.refusalOf(open.entry) : undefined);
    if (refusal) {
      context.note?.(refusal);
      throw new Error(refusal);
    }
    if (!open.replayed) return this.#admit(open, context);
    if (open.entry.mayRetry === false) context.note?.(failedAgain(open.entry));
    if (open.entry.status === 'denied') throw new Error(open.entry.error);
  }

  #admit({ call, entry }: OpenCall, context: GateContext): void | Promise<void> {
    const approval = this.#services.gate.check(call, entry, context);
    if (entry.effect === 'read') return approval;
    const recordAhead = () =>
      this.#recorder.beginChange(entry, call.path, () => {
        // The script may have ended while the call waited, and nothing would then correct its status.
        if (!this.#open.has(call.id)) throw new Error(`${call.path} was not called: the script has ended.`);
        this.#recorder.journal.start(entry);
      });
    return approval ? approval.then(recordAhead) : recordAhead();
  }

  /** The endings that `invoke` does not see: the call was refused, or the script ended first. */
  #recordWithoutResult({ call, entry }: OpenCall, status: SettledCall['status'], thrown: unknown): void {
    const { journal } = this.#recorder;
    if (status === 'denied') {
      journal.fail(entry, status, thrown);
      this.#announce(call, status, { error: messageOf(thrown) });
    } else if (status === 'unstarted' && entry.status === 'unknown') {
      journal.update(entry, { status });
    } else if (status === 'unknown' && thrown === undefined) {
      journal.start(entry);
      this.#announce(call, status);
    }
  }

  #answerFromJournal(call: ToolCall, entry: Entry, context: ToolContext): unknown {
    if (entry.status === 'ok' && entry.error === undefined) {
      if (entry.attachments) context.attach?.(entry.attachments);
      for (const note of entry.notes ?? []) context.note?.(note);
      this.#services.onResult(call, entry.output, entry.attachments);
      return entry.output;
    }
    const outcome = entry.status === 'unknown' ? 'unknown' : 'failed';
    const isNews = outcome === 'unknown' && (entry.order ?? -1) < this.#recorder.journal.head.retryBefore;
    const error = new ToolError(isNews ? notSentAgain(entry) : (entry.error ?? ''), { outcome, data: entry.errorData });
    this.#services.onFailure(error);
    throw error;
  }

  #succeed(call: ToolCall, { entry, attachments }: OpenCall, context: ToolContext, output: unknown): unknown {
    // The sandbox gets the journal's copy, in which they are strings already.
    noteBigInts(output, context.note);
    const copy = this.#recorder.journal.succeed(entry, output, attachments);
    this.#services.onResult(call, output, attachments);
    if (this.#open.has(call.id)) this.#announce(call, 'ok', { output });
    else this.#recorder.saveLateResult();
    return copy;
  }

  #fail(call: ToolCall, entry: Entry, error: unknown): never {
    // An error after the call was cut off is the tool giving up, and says nothing of what it had done by then.
    if (!this.#open.has(call.id)) throw error;
    const status = outcomeOf(error) === 'unknown' ? 'unknown' : 'error';
    this.#recorder.journal.fail(entry, status, error);
    this.#services.onFailure(error);
    this.#announce(call, status, { error: messageOf(error) });
    throw error;
  }

  /** Adds the agent's part to the context that the sandbox made for this call. */
  #equip(context: ToolContext, { tool, index }: ToolCall, open: OpenCall): void {
    const { options, questions } = this.#services;
    const { attach } = context;
    context.attach = (blocks) => {
      open.attachments = open.attachments?.concat(blocks) ?? blocks;
      attach?.(open.attachments);
    };
    const { note } = context;
    context.note = (sentence) => {
      open.entry.notes = [...new Set(open.entry.notes).add(sentence)];
      note?.(sentence);
    };
    if (options.user !== undefined) context.user = options.user;
    if (options.onProgress) {
      context.onProgress = (progress) =>
        tell(() => options.onProgress?.({ ...progress, tool: qualifiedName(tool), index }));
    }
    if (options.elicit) context.elicit = questions.elicitFor(qualifiedName(tool));
  }

  #announce(call: ToolCall, status: 'running' | CallStatus, detail?: Pick<CallEvent, 'output' | 'error'>): void {
    if (status !== 'running') this.#services.trace?.endCall(call, status);
    const { onCall } = this.#services.options;
    if (!onCall) return;
    tell(() =>
      onCall({ index: call.index, tool: qualifiedName(call.tool), input: call.input, status, ...detail }, call),
    );
  }
}

function failedAgain({ path, input }: Entry): string {
  return (
    `${path}(${briefInput(input)}) was not sent again, and failed as before: a later write may have made up for it. ` +
    'If it is still needed, make it in a script without resume. If it ends the script, catch it.'
  );
}

function notSentAgain({ path, error }: Entry): string {
  return (
    `${path} was not called again: the outcome of the same call earlier is unknown${error ? ` (${error})` : ''}. ` +
    'In a script without resume, check whether it took effect, and make it if not. ' +
    'Then resume with this call inside try/catch.'
  );
}

/** A broken hook must not turn a write that happened into an error. */
async function tell(hook: () => unknown): Promise<void> {
  try {
    await hook();
  } catch (error) {
    process.emitWarning(`A code mode hook failed: ${messageOf(error)}`);
  }
}
