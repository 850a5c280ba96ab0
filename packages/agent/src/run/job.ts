import type { RunResult } from '@codemode-kit/sandbox';
import { CodemodeError } from '@codemode-kit/schema';
import { messageOf } from '@codemode-kit/schema/internal';
import { isDoubtful } from '../journal/error-text.ts';
import type { Journal } from '../journal/journal.ts';
import type { Journals } from '../journal/journals.ts';
import { Recorder } from '../journal/recorder.ts';
import { decideRetries } from '../journal/retries.ts';
import type { SavedJournal } from '../journal/saved-journal.ts';
import { describeDuration } from '../report/pending.ts';
import type { OpenQuestion, Report } from '../report/types.ts';
import { type Caller, Callers, countsAsDelivered } from './callers.ts';
import { Execution, type Services } from './execution.ts';
import { UnansweredQuestions } from './questions.ts';
import { rehearse } from './rehearsal.ts';
import { serveFollowers } from './remote.ts';
import type { RunOptions } from './types.ts';

export const DEFAULT_ABANDON_AFTER_MS = 600_000;
const HEARTBEAT_MS = 1_000;

/** What a job tells the list of an agent's jobs. */
export interface JobListener {
  onId(job: Job, id: string): void;
  /** The job has begun to wait for approval with nobody there. */
  onWaiting(job: Job): void;
  onEnd(job: Job): void;
}

/** A script under way in this process. Calls of `run` join it and leave it, and it may outlast them all. */
export class Job {
  readonly owner: string;
  readonly recorder: Recorder;
  /** Resolves when the script has ended and its journal is saved. */
  readonly ended: Promise<void>;
  readonly #services: Services;
  readonly #listener: JobListener;
  /** The first caller's options, with the hooks of the latest. */
  readonly #options: RunOptions;
  readonly #execution: Execution;
  readonly #stop = new AbortController();
  readonly #questions = new UnansweredQuestions(() => this.#review());
  readonly #callers = new Callers({
    onAbort: (reason) => this.#stop.abort(reason),
    onDeadline: (caller) => void this.#answerSoFar([caller]),
  });
  /** A `dropped` script leaves no report: whoever resumes the run replays it up to where it was. */
  #state: 'running' | 'dropped' | 'ended' = 'running';
  #stopMessage: string | undefined;
  #abandonment: NodeJS.Timeout | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(
    services: Services,
    listener: JobListener,
    run: { owner: string; journal: Journal; saved?: SavedJournal },
    options: RunOptions,
  ) {
    this.owner = run.owner;
    this.#services = services;
    this.#listener = listener;
    this.#options = { ...options };
    this.recorder = new Recorder(run.journal, run.saved, {
      create: async (journal) => this.#adopt(await (services.journals as Journals).save(run.owner, journal)),
      onQuiet: () => this.#review(),
      onLost: () => this.drop(),
    });
    this.#execution = new Execution(services, this.#options, this.recorder);
    if (run.saved) this.#adopt(run.saved);
    if (options.signal?.aborted) this.#stop.abort(options.signal.reason);
    this.ended = this.#run();
  }

  /** The script waits for approval, and has no write under way. */
  get isWaiting(): boolean {
    const question = this.isRunning ? this.#openQuestion() : undefined;
    return question !== undefined && !question.elicitation;
  }

  get isRunning(): boolean {
    return this.#state === 'running';
  }

  get hasCallers(): boolean {
    return this.#callers.size > 0;
  }

  /** Resolves with the next report, or with nothing when the run must be looked up again. */
  join(options: RunOptions, deadline: number | undefined): Promise<Report | undefined> {
    if (!this.isRunning) return this.ended.then(() => undefined);
    clearTimeout(this.#abandonment);
    return this.#callers.add(options, deadline);
  }

  /** Takes back the lease that a waiting script has released, or drops the script if another process has taken over. */
  async reclaim(): Promise<void> {
    const { saved } = this.recorder;
    if (this.isRunning && !saved?.hasLease) await saved?.save();
    if (saved?.lost) this.drop();
  }

  /** Like `join`, for a later call of `run`, which may bring an answer and hooks of its own. */
  rejoin(options: RunOptions, deadline: number | undefined): Promise<Report | undefined> {
    const report = this.join(options, deadline);
    const { approve, needsApproval, elicit, invoke, onCall, onProgress } = options;
    Object.assign(this.#options, { approve, needsApproval, elicit, invoke, onCall, onProgress });
    if (!this.#stop.signal.aborted) this.#questions.reopen(options.answer);
    this.#review();
    return report;
  }

  /** Ends the script with a report that gives this reason. */
  stop(message: string): void {
    this.#stopMessage ??= message;
    this.#stop.abort();
  }

  drop(): void {
    if (this.isRunning) this.#state = 'dropped';
    this.#stop.abort();
  }

  async #run(): Promise<void> {
    let callers: Caller[] = [];
    try {
      const result = await this.#execute();
      const isDropped = this.#state === 'dropped';
      this.#state = 'ended';
      callers = this.#callers.takeAll();
      const report = isDropped ? undefined : await this.#report(result, callers);
      if (this.recorder.hasId) await this.recorder.close(this.#services.journals as Journals);
      for (const caller of callers) caller.resolve(this.recorder.saved?.lost ? undefined : report);
    } catch (error) {
      this.#state = 'ended';
      callers.push(...this.#callers.takeAll());
      await this.recorder.saved?.release().catch(() => {});
      for (const caller of callers) caller.reject(error);
    }
    clearTimeout(this.#abandonment);
    clearTimeout(this.#heartbeat);
    this.#listener.onEnd(this);
  }

  async #execute(): Promise<RunResult> {
    const { wrapScript } = this.#options;
    const { journal } = this.recorder;
    const { signal } = this.#stop;
    const execute = async () => {
      if (journal.head.retryBefore > 0)
        await decideRetries(journal, (trial) => rehearse(trial, this.#services, this.#options, signal), signal);
      return this.#execution.run(this.#questions, signal);
    };
    if (!wrapScript) return execute();
    let started: Promise<RunResult> | undefined;
    await wrapScript(async () => {
      started = execute();
      await started;
    }, signal);
    if (started) return started;
    // A script that was stopped in the application's queue ends at once, with the usual report.
    if (signal.aborted) return execute();
    throw new CodemodeError('invalid_option', 'wrapScript resolved without calling start.');
  }

  async #report(result: RunResult, callers: Caller[]): Promise<Report> {
    const { recorder } = this;
    const { journal } = recorder;
    if (!result.ok && result.error.kind === 'aborted') result.error.message = this.#stopMessage ?? result.error.message;
    const canResume = this.#services.journals !== undefined && journal.entries.length > 0;
    if (recorder.hasId || (canResume && (!result.ok || journal.entries.some(isDoubtful)))) await recorder.giveId();
    let report = await this.#execution.report(result);
    if (report.isError && canResume && !recorder.hasId) {
      // The script succeeded, but its report is withheld, so the model will try again.
      await recorder.giveId();
      report = await this.#execution.report(result);
    }
    if (!recorder.saved) return report;
    report.resume = recorder.saved.id;
    journal.finish(
      report,
      callers.some(({ options }) => countsAsDelivered(options)),
    );
    return report;
  }

  /** The question to hand out. One for approval waits for the writes under way, so that the journal has their outcome. */
  #openQuestion(): OpenQuestion | undefined {
    const { putOff } = this.#questions;
    return putOff.find(({ elicitation }) => elicitation) ?? (this.recorder.isQuiet ? putOff[0] : undefined);
  }

  #review(): void {
    if (!this.isRunning || this.#stop.signal.aborted) return;
    this.#questions.putTo(this.hasCallers ? this.#options : undefined);
    this.recorder.setPaused(this.#questions.putOff.some(({ elicitation }) => !elicitation));
    if (!this.#openQuestion()) return;
    if (this.#services.journals) void this.#answerSoFar(this.#callers.takeAll());
    else this.stop('A question was put off, but this agent keeps no journal from which the script could go on.');
  }

  /** Lets these callers go while the script is still under way. */
  async #answerSoFar(callers: Caller[]): Promise<void> {
    try {
      const saved = await this.recorder.giveId();
      // When the store fails now, the heartbeat tries again.
      await (this.isWaiting && !this.hasCallers ? saved.release() : saved.saveIfHeld()).catch(() => {});
      const report = this.#execution.reportSoFar({ id: saved.id, question: this.#openQuestion() });
      if (!this.hasCallers && this.isRunning) this.#beAlone();
      for (const caller of callers) caller.resolve(report);
    } catch (error) {
      this.stop(`The run could not be put in its journal: ${messageOf(error)}`);
      for (const caller of callers) caller.reject(error);
    }
  }

  /** Starts the time after which a script that nobody waits for is given up. */
  #beAlone(): void {
    const { abandonAfterMs } = this.#services;
    // Without a whole journal, the script in memory is all there is to go on from.
    const isOnlyCopy = this.isWaiting && this.recorder.journal.head.tooLarge;
    const ms = isOnlyCopy ? Math.max(abandonAfterMs, DEFAULT_ABANDON_AFTER_MS) : abandonAfterMs;
    const abandon = () =>
      this.isWaiting
        ? this.drop()
        : this.stop(`The script was stopped, as nobody had asked about it for ${describeDuration(ms)}.`);
    clearTimeout(this.#abandonment);
    this.#abandonment = setTimeout(abandon, ms).unref();
    if (this.isWaiting) this.#listener.onWaiting(this);
  }

  #adopt(saved: SavedJournal): SavedJournal {
    this.#listener.onId(this, saved.id);
    const beat = async () => {
      await this.#beat(saved).catch(() => {});
      if (this.isRunning) this.#heartbeat?.refresh();
    };
    this.#heartbeat = setTimeout(beat, HEARTBEAT_MS).unref();
    return saved;
  }

  async #beat(saved: SavedJournal): Promise<void> {
    await saved.renew();
    if (this.isWaiting && !this.hasCallers) await saved.release();
    if (saved.lost) return this.drop();
    if (!saved.hasLease) return;
    await serveFollowers(saved, {
      stop: () => this.#stop.abort(),
      answer: (answer) => {
        this.#questions.reopen(answer);
        this.#review();
      },
      status: () => {
        if (!this.hasCallers && this.isRunning) this.#beAlone();
        return this.#execution.reportSoFar({ id: saved.id, question: this.#openQuestion() });
      },
    });
  }
}
