import type { WorkerModule } from '@codemode-kit/sandbox/internal/engine';
import type IsolatedVm from 'isolated-vm';
import { type Enter, type Outside, setUpContext } from './bridge.ts';

const MIB = 2 ** 20;
/** The least that isolated-vm accepts. */
const MIN_LIMIT_MIB = 8;
/** What isolated-vm adds to a limit for V8's young generation, less what a new context uses. */
const SLACK_MIB = 2;
const DEFAULT_LIMIT_MIB = 32;

export interface Parts {
  ivm: typeof IsolatedVm;
  worker: WorkerModule;
  prelude: string;
}

interface LimitedIsolate {
  isolate: IsolatedVm.Isolate;
  limitMib: number;
}

interface NewContext extends LimitedIsolate {
  context: IsolatedVm.Context;
}

interface ReadyContext extends NewContext {
  enter: IsolatedVm.Reference<Enter>;
}

/**
 * Gives each run a new context. Making one takes longer than most scripts do, and locks its isolate, so two isolates
 * take turns: while a script runs in one, another thread makes the next context in the other.
 */
export class Contexts {
  current: ReadyContext;
  #next: Promise<NewContext>;
  #limitMib = DEFAULT_LIMIT_MIB - SLACK_MIB;
  readonly #ivm: typeof IsolatedVm;
  readonly #callbacks: IsolatedVm.Callback[];
  /** A context in which the bridge and the prelude have run. */
  readonly #snapshot: IsolatedVm.ExternalCopy<ArrayBuffer>;

  constructor({ ivm, worker, prelude }: Parts, outside: Outside) {
    this.#ivm = ivm;
    this.#callbacks = [outside.call, outside.takeExtra].map((fn) => new ivm.Callback(fn));
    this.#snapshot = ivm.Isolate.createSnapshot([
      { code: `'use strict';(${setUpContext})(${JSON.stringify(worker.HOST_FUNCTIONS)})`, filename: 'bridge' },
      { code: prelude, filename: 'prelude' },
    ]);
    this.#next = this.#createSoon(this.#createIsolate());
    this.current = this.#createNow();
  }

  /** The current context must be unused, since an isolate's limit cannot change. */
  setMemoryLimit(bytes: number): void {
    this.#limitMib = Math.max(MIN_LIMIT_MIB, Math.ceil(bytes / MIB) - SLACK_MIB);
    if (this.#limitMib === this.current.limitMib) return;
    this.current.isolate.dispose();
    this.current = this.#createNow();
  }

  /** The wait also turns the event loop, to which isolated-vm leaves its cleaning up. */
  async replaceCurrent(): Promise<void> {
    const used = this.current;
    const next = this.#next;
    if (!used.isolate.isDisposed) for (const handle of [used.context, used.enter]) handle.release();
    this.#next = this.#createSoon(used.isolate.isDisposed ? this.#createIsolate() : used);
    this.current = this.#connect(await next);
  }

  #createIsolate(): LimitedIsolate {
    // The prelude reports unhandled rejections itself, and only when the script has ended.
    const options = { memoryLimit: this.#limitMib, snapshot: this.#snapshot, onUnhandledRejection() {} };
    return { isolate: new this.#ivm.Isolate(options), limitMib: this.#limitMib };
  }

  #createNow(): ReadyContext {
    const { isolate, limitMib } = this.#createIsolate();
    return this.#connect({ isolate, limitMib, context: isolate.createContextSync() });
  }

  async #createSoon({ isolate, limitMib }: LimitedIsolate): Promise<NewContext> {
    return { isolate, limitMib, context: await isolate.createContext() };
  }

  #connect(created: NewContext): ReadyContext {
    const options = { result: { reference: true } } as const;
    return { ...created, enter: created.context.evalClosureSync('return connect($0, $1)', this.#callbacks, options) };
  }
}
