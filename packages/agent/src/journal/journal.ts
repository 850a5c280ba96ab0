import { briefInput } from '@codemode-kit/sandbox/internal';
import { CodemodeError, type ContentBlock, type ToolDefinition } from '@codemode-kit/schema';
import { messageOf, qualifiedName } from '@codemode-kit/schema/internal';
import type { Report } from '../report/types.ts';
import { errorTextIn } from './error-text.ts';
import { isRunId } from './run-id.ts';
import { type Budget, snapshot } from './snapshot.ts';
import type { Access, Change, Entry, Head, JournalCall } from './types.ts';

const FORMAT_VERSION = 1;
const ENTRY_CHARS = 32;
const MAX_RESULT_CHARS = 4_000_000;
export const MAX_JOURNAL_MIB = 16;

/** A call as the script made it. `tool` is missing when there is no tool of that name. */
export interface MadeCall {
  tool?: ToolDefinition;
  path: string;
  sent: unknown;
}

/** Everything that a run's scripts got from outside the sandbox, so that one can be run again to the same effect. */
export class Journal {
  readonly head: Head;
  readonly entries: Entry[] = [];
  /** The sandbox's record of what the clock showed. */
  readonly clock: number[] = [];
  /** By key, in order. */
  readonly accesses: Map<string, Access[]> = new Map();
  /** The script that `restart` replaced. It is not saved. */
  earlierCode: string | undefined;
  /** The failures which that script was allowed to retry, and did not. They are not saved. */
  passedOver: ReadonlySet<Entry> = new Set();
  readonly #budget: Budget = { chars: MAX_JOURNAL_MIB * 2 ** 20 };
  #nextOrder = 0;
  /** Most journals are never saved, so changes are tracked only from the first `takeChange` on. */
  #unsaved: (Omit<Change, 'version' | 'entries'> & { entries: Set<Entry> }) | undefined;

  /** A journal that will never be resumed lists only the writes, as one that is too large does. */
  constructor(code = '', isResumable = true) {
    if (!isResumable) this.#budget.chars = -1;
    this.head = {
      code,
      seed: isResumable ? crypto.randomUUID() : undefined,
      corrected: false,
      retryBefore: 0,
      approvedTools: [],
      tooLarge: false,
      report: null,
      delivered: false,
    };
  }

  /** What `load(id)` gives. */
  calls(): JournalCall[] {
    const current = this.entries.filter(({ replaced }) => !replaced);
    return current.map(({ tool, input, status, output, error }) => ({ tool, input, status, output, error }));
  }

  /** Prepares for another script. A script that was merely interrupted goes on with its failures and approvals. */
  restart(code: string): void {
    const changed = code !== this.head.code;
    if (!changed && !this.head.report) return;
    this.earlierCode = this.head.code;
    this.passedOver = new Set(this.entries.filter(({ mayRetry }) => mayRetry));
    if (changed) this.setHead({ code, corrected: true });
    this.setHead({ retryBefore: this.#nextOrder, approvedTools: [], report: null, delivered: false });
    for (const entry of this.entries) {
      if (entry.question || entry.decision !== undefined)
        this.update(entry, { question: undefined, decision: undefined });
    }
    // A script may have failed for want of a value that is there now, and a journal has moved on since it was loaded.
    for (const [key, accesses] of this.accesses) {
      const wasMissing = accesses.every(({ kind, json }) => kind === 'load' && json === undefined);
      if (wasMissing || isRunId(key)) this.setAccess(key, 0);
    }
  }

  /** A journal for running the earlier script again, which leaves this one as it is. */
  copyForRehearsal(): Journal {
    const copy = new Journal();
    Object.assign(copy.head, this.head, { code: this.earlierCode ?? this.head.code });
    for (const entry of this.entries) copy.entries.push({ ...entry });
    for (const reading of this.clock) copy.clock.push(reading);
    for (const [key, accesses] of this.accesses) copy.accesses.set(key, [...accesses]);
    copy.#nextOrder = this.#nextOrder;
    return copy;
  }

  /** Keeps the final report for whoever resumes the run. A very large raw result is left out of it. */
  finish(report: Report, delivered: boolean): void {
    const budget = { chars: MAX_RESULT_CHARS };
    snapshot(report.result, budget, -1);
    const result =
      budget.chars >= 0 ? report.result : { ...report.result, value: undefined, logs: [], calls: [], writes: [] };
    this.setHead({ report: { ...report, result }, delivered });
  }

  setHead(changes: Partial<Head>): void {
    Object.assign(this.head, changes);
    if (this.#unsaved) Object.assign(this.#unsaved.head, changes);
  }

  /** Adds a call that has not started. */
  add({ tool, path, sent }: MadeCall): Entry {
    this.#budget.chars -= ENTRY_CHARS;
    const input = this.#keep(sent);
    const entry: Entry = {
      at: this.entries.length,
      tool: tool ? qualifiedName(tool) : path,
      path,
      effect: effectOf(tool),
      status: 'unstarted',
      input,
      output: undefined,
      order: undefined,
      madeAfter: this.#nextOrder,
    };
    if (this.head.tooLarge) {
      entry.input = undefined;
      if (entry.effect === 'read') return entry;
      entry.briefInput = briefInput(sent);
    }
    this.entries.push(entry);
    this.#unsaved?.entries.add(entry);
    return entry;
  }

  update(entry: Entry, changes: Partial<Entry>): void {
    Object.assign(entry, changes);
    this.#touch(entry);
  }

  /** The script has made a call again that must run. It may have a later time in its arguments. */
  retry(entry: Entry, sent: unknown): void {
    this.update(entry, { input: snapshot(sent, { chars: Infinity }), madeAfter: this.#nextOrder });
  }

  /** From here until it ends, the call may have taken effect. */
  start(entry: Entry): void {
    entry.status = 'unknown';
    if (entry.order !== undefined) entry.order = entry.error = entry.errorData = undefined;
    this.#touch(entry);
  }

  /** Records a result, and returns what the script must be given: copying uses up an iterator. */
  succeed(entry: Entry, output: unknown, attachments?: readonly ContentBlock[]): unknown {
    this.#end(entry, 'ok');
    if (entry.effect !== 'write') entry.readAt = preciseNow();
    try {
      const copy = this.#keep(output);
      if (attachments) this.#keep(attachments);
      if (this.head.tooLarge) {
        // Reports need only this much of a result.
        entry.output = { error: errorTextIn(copy) };
        return copy;
      }
      if (attachments) entry.attachments = attachments;
      entry.output = copy;
      return copy;
    } catch (error) {
      entry.error = `${entry.path} ran, but its result cannot be passed to the script: ${messageOf(error)}.`;
      return output;
    }
  }

  fail(entry: Entry, status: 'error' | 'denied' | 'unknown', thrown: unknown): void {
    this.#end(entry, status);
    const { message, data } = (thrown ?? {}) as { message?: unknown; data?: unknown };
    // As in the sandbox, a thrown plain object is its own details.
    const isPlain = typeof thrown === 'object' && thrown !== null && !(thrown instanceof Error);
    entry.error = isPlain && typeof message !== 'string' ? 'The tool failed; see error.data.' : messageOf(thrown);
    try {
      const errorData = this.#keep(data ?? (isPlain ? thrown : undefined));
      if (!this.head.tooLarge) entry.errorData = errorData;
    } catch {
      // The script gets only the message of such an error too.
    }
  }

  addReadings(readings: readonly number[]): void {
    this.#keep(readings);
    if (this.head.tooLarge) return;
    for (const reading of readings) {
      this.clock.push(reading);
      this.#unsaved?.clock.push(reading);
    }
  }

  /** Forgets the accesses of `key` from position `at` on, and puts `access` there. */
  setAccess(key: string, at: number, access?: Access): void {
    this.#keep([key, access]);
    if (this.head.tooLarge) return;
    const list = this.accesses.get(key) ?? [];
    list.splice(at, list.length, ...(access ? [access] : []));
    this.accesses.set(key, list);
    this.#unsaved?.accesses.push({ key, at, access });
  }

  /** All that the journal holds, as JSON. Changes are tracked from here on. */
  serialise(): string {
    this.trackChanges();
    const accesses = [...this.accesses].flatMap(([key, list]) => list.map((access, at) => ({ key, at, access })));
    return toJson({ head: this.head, entries: this.entries, clock: this.clock, accesses });
  }

  trackChanges(): void {
    this.#unsaved = { head: {}, entries: new Set(), clock: [], accesses: [] };
  }

  /** What has changed since `serialise` or the last call, as JSON, or nothing when nothing has. */
  takeChange(): string | undefined {
    if (!this.#unsaved) return;
    const { head, entries, clock, accesses } = this.#unsaved;
    if (Object.keys(head).length + entries.size + clock.length + accesses.length === 0) return;
    this.trackChanges();
    return toJson({ head, entries: [...entries], clock, accesses });
  }

  /** Reads what `serialise` or `takeChange` gave. */
  apply(json: string): void {
    const { version, head, entries, clock, accesses } = JSON.parse(json) as Change;
    if (version !== FORMAT_VERSION) {
      throw new CodemodeError(
        'unreadable',
        `its journal has format ${version}, and this release reads ${FORMAT_VERSION}`,
      );
    }
    Object.assign(this.head, head);
    for (const entry of entries) {
      const known = this.entries[entry.at];
      this.#keep([known ? undefined : entry.input, entry.output, entry.attachments]);
      this.entries[entry.at] = entry;
      this.#nextOrder = Math.max(this.#nextOrder, (entry.order ?? -1) + 1);
    }
    this.addReadings(clock);
    for (const { key, at, access } of accesses) this.setAccess(key, at, access);
  }

  #end(entry: Entry, status: Entry['status']): void {
    entry.status = status;
    entry.order = this.#nextOrder++;
    if (entry.decision !== undefined) entry.decision = undefined;
    if (entry.mayRetry) entry.mayRetry = undefined;
    if (entry.error !== undefined) entry.error = entry.errorData = undefined;
    this.#touch(entry);
  }

  #touch(entry: Entry): void {
    if (this.#unsaved && this.entries[entry.at] === entry) this.#unsaved.entries.add(entry);
  }

  /** Copies a value and counts it against the size limit. */
  #keep(value: unknown): unknown {
    const copy = snapshot(value, this.#budget);
    if (this.#budget.chars < 0 && !this.head.tooLarge) this.setHead({ tooLarge: true });
    return copy;
  }
}

/** Like `Date.now`, which could not order the calls of one millisecond. */
export function preciseNow(): number {
  return performance.timeOrigin + performance.now();
}

function toJson(change: Omit<Change, 'version'>): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...change });
}

export function effectOf(tool: ToolDefinition | undefined): Entry['effect'] {
  const { readOnlyHint, destructiveHint, idempotentHint } = tool?.annotations ?? {};
  if (readOnlyHint === true) return 'read';
  return (readOnlyHint ?? destructiveHint ?? idempotentHint) === undefined ? 'unmarked' : 'write';
}

/** The call changed something, or may have. */
export function tookEffect({ effect, status }: Entry): boolean {
  return effect !== 'read' && (status === 'ok' || status === 'unknown');
}
