import type { RunResult, Sandbox } from '@codemode-kit/sandbox';
import type { Discovery } from '../discovery/discovery.ts';
import { Resources } from '../discovery/resources.ts';
import type { Shapes } from '../discovery/shapes.ts';
import type { Visible } from '../discovery/visibility.ts';
import { isDoubtful } from '../journal/error-text.ts';
import type { Journals } from '../journal/journals.ts';
import type { RecentWrites } from '../journal/recent-writes.ts';
import type { Recorder } from '../journal/recorder.ts';
import { noteSecretsIn } from '../journal/secrets.ts';
import { StoredValues } from '../journal/stored-values.ts';
import { describeCalls, describeDoubts } from '../report/calls.ts';
import { Images } from '../report/images.ts';
import { createPendingReport, type Pending } from '../report/pending.ts';
import { createReport } from '../report/report.ts';
import type { Report } from '../report/types.ts';
import { partyBehind } from '../secrets/outgoing.ts';
import { SeenSecrets } from '../secrets/seen-secrets.ts';
import { Memory } from '../store/memory.ts';
import { journalOwnersOf, ownersOf } from '../store/scopes.ts';
import type { Store } from '../store/types.ts';
import { Gate, type Policy } from './approval.ts';
import { type CallServices, Calls } from './calls.ts';
import type { UnansweredQuestions } from './questions.ts';
import type { RunOptions } from './types.ts';

/** Where OpenTelemetry registers its providers. Looking here spares loading its API when nobody traces. */
const OPEN_TELEMETRY = Symbol.for('opentelemetry.js.api.1');

/** What all runs of one agent share. */
export interface Services {
  sandbox: Sandbox;
  visible: Visible;
  savedScripts: (() => Record<string, string>) | undefined;
  policy: Policy;
  store: Store | undefined;
  /** Missing when the agent's runs cannot be resumed. */
  journals: Journals | undefined;
  /** Missing then too. */
  recentWrites: RecentWrites | undefined;
  shapes: Shapes;
  discover(): Promise<Discovery>;
  maxReportChars: number;
  abandonAfterMs: number;
}

/** One script in the sandbox, with the globals that the agent adds, and its reports. */
export class Execution {
  readonly #services: Services;
  readonly #options: RunOptions;
  readonly #recorder: Recorder;
  readonly #secrets = new SeenSecrets();
  readonly #memory: Memory;
  readonly #images: Images;
  readonly #logs: string[] = [];

  constructor(services: Services, options: RunOptions, recorder: Recorder) {
    const { store, journals } = services;
    this.#services = services;
    this.#options = options;
    this.#recorder = recorder;
    this.#images = new Images(options.knownImages);
    this.#memory = new Memory({
      store,
      owners: ownersOf(options),
      secrets: this.#secrets,
      journalled: new StoredValues(recorder),
      openJournal: async (id) => (await journals?.open(journalOwnersOf(options), id))?.journal,
    });
    // A report lists the calls of earlier scripts too, whether or not this one makes them again.
    noteSecretsIn(recorder.journal, this.#secrets);
  }

  async run(
    questions: UnansweredQuestions,
    signal: AbortSignal,
    onRehearsed?: CallServices['onRehearsed'],
  ): Promise<RunResult> {
    const { sandbox, visible, policy, recentWrites, shapes, discover } = this.#services;
    const [options, recorder, secrets, memory, images] = [
      this.#options,
      this.#recorder,
      this.#secrets,
      this.#memory,
      this.#images,
    ];
    const { journal } = recorder;
    const traced = (globalThis as { [OPEN_TELEMETRY]?: { trace?: unknown } })[OPEN_TELEMETRY]?.trace;
    const elicit = options.elicit && questions.elicitFor('a resource or prompt');
    const resources = new Resources(visible, secrets, { elicit, user: options.user });
    const calls = new Calls({
      options,
      recorder,
      questions,
      gate: new Gate({ policy, options, secrets, journal, questions }),
      recentWrites,
      onRehearsed,
      trace: traced && !onRehearsed ? new (await import('./tracing.ts')).RunTrace() : undefined,
      onResult({ tool }, output, attachments) {
        const party = partyBehind(tool, policy.upstream);
        secrets.note(output, party);
        for (const { text, resource } of attachments ?? []) if (text !== output) secrets.note(text ?? resource, party);
        shapes.learn(tool, output, options.shapesOf ?? options.user, attachments);
        resources.noteResult(tool.namespace, output, attachments);
      },
      onFailure: (thrown) => secrets.noteFailure(thrown),
    });
    let result: RunResult | undefined;
    try {
      result = await sandbox.execute(journal.head.code, {
        signal,
        scripts: this.#services.savedScripts,
        seed: journal.head.seed,
        clock: { readings: journal.clock, onReadings: (readings) => journal.addReadings(readings) },
        onLog: this.#services.journals && ((line) => void this.#logs.push(line)),
        // A rehearsal must show what the script does once an invalid call has been corrected.
        validate: !onRehearsed,
        gate: (call, context) => calls.gate(call, context),
        invoke: (call, context) => calls.invoke(call, context),
        onSettled: (call) => calls.settled(call),
        functions: {
          ...resources.functions,
          store: (key, value) => memory.store(key, value),
          load: (key) => memory.load(key),
          image(result) {
            images.show(result, () => this.contentOf(0));
          },
          redact: (value) => secrets.redact(value),
          async searchTools(query, limits) {
            return (await discover()).summaries(query, limits, this.note);
          },
          describeTool: async (name) => (await discover()).describe(name, options.shapesOf ?? options.user),
        },
      });
      const hints = calls.hints();
      const needsHints = hints.length > 0 && (!result.ok || journal.entries.some(isDoubtful));
      return needsHints ? { ...result, notes: [...result.notes, ...hints] } : result;
    } finally {
      calls.end(result);
      resources.end();
    }
  }

  report(result: RunResult): Report | Promise<Report> {
    const { journal, saved } = this.#recorder;
    const secrets = this.#secrets;
    const calls = (maxChars: number) => describeCalls(journal, { id: saved?.id, secrets, maxChars });
    const { maxReportChars } = this.#services;
    const doubts = result.ok && describeDoubts(journal, { id: saved?.id, secrets, maxChars: maxReportChars / 10 });
    // A refusal is a note too, for a script that catches it.
    const notes = result.notes.filter((note) => result.ok || !result.error.message.includes(note));
    const noted = { ...result, notes: doubts ? [doubts, ...notes] : notes };
    return createReport({ result: noted, images: this.#images, memory: this.#memory, secrets, calls }, maxReportChars);
  }

  reportSoFar(pending: Pending): Report {
    const { journal } = this.#recorder;
    const progress = { journal, logs: this.#logs, images: this.#images, secrets: this.#secrets };
    return { ...createPendingReport(pending, this.#services, progress), stored: this.#memory.stored };
  }
}
