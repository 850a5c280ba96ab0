import { readFileSync } from 'node:fs';
import nodeModule from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { messageOf } from '@codemode-kit/schema';
import type { Received } from './wire/frames.ts';
import { createSharedMemory, Mailbox, Side } from './wire/mailbox.ts';
import { RunFailure } from './wire/protocol.ts';
import { Spinner } from './wire/spinner.ts';

/** How long turns may follow each other before the host's event loop gets to run. */
const SLICE_MS = 2;

export interface ThreadListener {
  onFrames(frames: Received[]): void;
  onCrash(failure: RunFailure): void;
}

// Held here so that code which V8 has optimized outlives the worker that warmed it up.
let quickJs: WebAssembly.Module | undefined;
const spinner = new Spinner();
let sliceStart = 0;

/** The host's end of one worker. The worker has the first turn, and ends it when it is ready. */
export class Thread {
  readonly mailbox: Mailbox;
  listener: ThreadListener;
  /** True while the worker waits for us. */
  hasTurn = false;
  stopped = false;
  readonly #worker: Worker;

  constructor(listener: ThreadListener) {
    const memory = createSharedMemory();
    const { port1, port2 } = new MessageChannel();
    const compileCache = nodeModule.getCompileCacheDir?.();
    this.listener = listener;
    this.mailbox = new Mailbox(memory, port1, Side.host);
    this.#worker = new Worker(new URL('./worker.cjs', import.meta.url), {
      workerData: { memory, port: port2 },
      transferList: [port2],
      // The application's flags, preloads and output streams are none of the worker's business.
      execArgv: [],
      env: compileCache ? { NODE_COMPILE_CACHE: compileCache } : {},
      stdout: true,
      stderr: true,
      // The VM's own stack guard must trip before this stack ends.
      resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 },
    });
    this.#worker.on('error', (error) => this.#crash(messageOf(error)));
    this.#worker.on('exit', (status) => this.#crash(`it exited with status ${status}`));
    this.#worker.unref();
    quickJs ??= new WebAssembly.Module(readFileSync(new URL('./quickjs.wasm', import.meta.url)));
    this.#worker.postMessage(quickJs);
    this.mailbox.onTurn(this.#wake);
  }

  /** `soon`: nothing else needs the host, so it is worth watching for the reply. */
  send(soon: boolean): void {
    this.hasTurn = false;
    this.mailbox.send();
    if (soon && performance.now() - sliceStart < SLICE_MS) queueMicrotask(this.#watch);
    else this.mailbox.onTurn(this.#wake);
  }

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    // terminate() holds the process until the thread is gone, which is at once: it also ends waits and loops.
    void this.#worker.terminate();
    this.mailbox.close();
  }

  readonly #watch = (): void => {
    if (spinner.catchesTurn(this.mailbox)) this.#deliver();
    else if (!this.stopped) this.mailbox.onTurn(this.#wake);
  };

  readonly #wake = (): void => {
    sliceStart = performance.now();
    if (this.mailbox.hasTurn) this.#deliver();
    else if (!this.stopped) this.mailbox.onTurn(this.#wake);
  };

  #deliver(): void {
    if (this.stopped) return;
    this.hasTurn = true;
    this.listener.onFrames(this.mailbox.receive());
  }

  #crash(reason: string): void {
    if (this.stopped) return;
    this.listener.onCrash(new RunFailure('sandbox', `The sandbox's worker stopped: ${reason}`));
    this.stop();
  }
}
