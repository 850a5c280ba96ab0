import { setImmediate } from 'node:timers';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Bytes } from '../wire/bytes.ts';
import type { EngineWorker, WorkerListener } from '../wire/driver.ts';
import { createSharedMemory, Mailbox, Side } from '../wire/mailbox.ts';
import { RUNTIME_NEEDS } from '../wire/runtimes.ts';
import { seesTurnTaken, spin } from '../wire/spin.ts';
import { CodeCache } from './code-cache.ts';
import { PollingPolicy } from './polling.ts';

/** How long turns may follow each other before the host's event loop gets to run. */
const SLICE_MS = 2;

/** A thread starts from this text, not from a file, which a bundled application would not have. */
const BOOTSTRAP = `
const { parentPort } = require('node:worker_threads');
parentPort.once('message', ({ source, cachedData, ...start }) => {
  const exports = {};
  const { Script } = require('node:vm');
  const script = new Script('(function (exports, require) {' + source + '\\n})', { cachedData });
  script.runInThisContext()(exports, require);
  exports.main({ ...start, onReady: () => script.cachedDataRejected && parentPort.postMessage(script.createCachedData()) });
});`;

/** The source of a CommonJS module that exports `main(start: ThreadStart)`, and the data for that. */
export interface Program {
  source: string;
  sourceHash: string;
  data: unknown;
}

let sliceStart = 0;

function cannotStart(cause: Error): string {
  return `The sandbox could not start: ${cause.message.replace(/\.?$/, '.')} ${RUNTIME_NEEDS}`;
}

/** The program is loaded while the thread boots. */
export function startThread(listener: WorkerListener, loadProgram: () => Promise<Program>): EngineWorker {
  try {
    return new Thread(listener, loadProgram);
  } catch (error) {
    throw new Error(cannotStart(error as Error));
  }
}

/** The host's end of a worker thread. */
class Thread implements EngineWorker {
  listener: WorkerListener;
  isWaiting = false;
  isStopped = false;
  readonly #mailbox: Mailbox;
  readonly #worker: Worker;
  readonly #polling = new PollingPolicy();
  readonly #seesTurnTaken = (): boolean => seesTurnTaken(this.#mailbox);
  #hasStarted = false;
  #idleCheck: NodeJS.Immediate | undefined;

  constructor(listener: WorkerListener, loadProgram: () => Promise<Program>) {
    const memory = createSharedMemory();
    const { port1, port2: port } = new MessageChannel();
    this.listener = listener;
    this.#mailbox = new Mailbox(memory, port1, Side.host);
    this.#worker = new Worker(BOOTSTRAP, {
      eval: true,
      // The application's flags, preloads, environment and output streams are none of the worker's business.
      execArgv: [],
      env: {},
      stdout: true,
      stderr: true,
      // The VM's own stack guard must trip before this stack ends.
      resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 },
    });
    this.#worker.on('error', this.#crash);
    this.#worker.on('exit', (status) => this.#crash(new Error(`it exited with status ${status}`)));
    this.#worker.unref();
    loadProgram()
      .then(({ source, sourceHash, data }) => {
        const cache = CodeCache.open(sourceHash);
        // A listener makes the worker hold the process again.
        if (cache) this.#worker.on('message', (code) => cache.write(code)).unref();
        this.#worker.postMessage({ source, cachedData: cache?.read(), data, memory, port }, [port]);
      })
      .catch(this.#crash);
    this.#mailbox.onTurn(this.#wake);
  }

  get outbox(): Bytes {
    return this.#mailbox.outbox;
  }

  get isComputing(): boolean {
    return !this.#mailbox.hasTurn;
  }

  takeLogs(): string[] {
    return this.#mailbox.takeLogs();
  }

  send(mayPoll: boolean): void {
    const mailbox = this.#mailbox;
    this.isWaiting = false;
    // A worker that takes over this core must not poll for a host that cannot run.
    mailbox.isHostPolling = false;
    mailbox.send();
    mailbox.isHostPolling = this.#polling.onSend(mayPoll, this.#seesTurnTaken);
    if (!mailbox.isHostPolling) mailbox.onTurn(this.#wake);
    else if (performance.now() - sliceStart < SLICE_MS) queueMicrotask(this.#poll);
    else setImmediate(this.#pollInNewSlice);
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    // terminate() holds the process until the thread is gone, which is at once: it also ends waits and loops.
    void this.#worker.terminate();
    this.#mailbox.close();
  }

  readonly #poll = (): void => {
    if (this.isStopped) return;
    if (spin(this.#mailbox)) this.#deliver();
    else if (this.#polling.isReplyDue) setImmediate(this.#pollInNewSlice);
    else {
      this.#mailbox.isHostPolling = false;
      this.#mailbox.onTurn(this.#wake);
    }
  };

  readonly #pollInNewSlice = (): void => {
    sliceStart = performance.now();
    this.#poll();
  };

  /** If the host still has the turn when its event loop gets to run, it waits for something slow. */
  readonly #letWorkerSleepIfIdle = (): void => {
    this.#idleCheck = undefined;
    if (this.isWaiting) this.#mailbox.isHostPolling = false;
  };

  readonly #wake = (): void => {
    sliceStart = performance.now();
    if (this.#mailbox.hasTurn) this.#deliver();
    else if (!this.isStopped) this.#mailbox.onTurn(this.#wake);
  };

  #deliver(): void {
    if (this.isStopped) return;
    this.isWaiting = this.#hasStarted = true;
    this.#polling.onReceive();
    if (this.#mailbox.isHostPolling) this.#idleCheck ??= setImmediate(this.#letWorkerSleepIfIdle);
    this.listener.onTurn(this.#mailbox.receive());
  }

  readonly #crash = (cause: NodeJS.ErrnoException): void => {
    if (this.isStopped) return;
    const isHeapFull = cause.code === 'ERR_WORKER_OUT_OF_MEMORY';
    const message = this.#hasStarted ? `The sandbox's worker stopped: ${cause.message}` : cannotStart(cause);
    this.listener.onCrash({ kind: isHeapFull ? 'memory' : 'sandbox', message });
    this.stop();
  };
}
