import { Bytes } from '../wire/bytes.ts';
import type { EngineWorker, WorkerListener } from '../wire/driver.ts';
import { addFrame, type Received } from '../wire/frames.ts';
import { type Failure, Frame } from '../wire/protocol.ts';
import type { Pool, Waiter } from './pool.ts';

/** Past this, scripts that wait keep their workers, and new ones queue. */
const MAX_SUSPENDED_BYTES = 256 * 1024 * 1024;
let suspendedBytes = 0;

export interface ConnectionListener extends WorkerListener {
  /** The script has begun or ceased to wait for a worker. */
  onQueueChange(): void;
  onLogs(lines: string[]): void;
}

/**
 * Connects a run to its script, wherever that is: queued for a worker, on a worker, or suspended.
 * A suspended script is a copy of its VM, kept here while it waits, so that its worker can serve others.
 */
export class WorkerConnection implements Waiter, WorkerListener {
  /** True while the script waits for the host. */
  isWaiting = true;
  isQueued = false;
  readonly #pool: Pool;
  readonly #listener: ConnectionListener;
  readonly #settings: string;
  /** What the next worker starts from: the script, or its suspended VM. */
  #opening: string | Buffer;
  #worker: EngineWorker | undefined;
  #outboxWhileSuspended: Bytes | undefined;
  #canSuspend = false;
  #isSuspending = false;
  #keepWorker = true;

  constructor(pool: Pool, settings: string, script: string, listener: ConnectionListener) {
    this.#pool = pool;
    this.#settings = settings;
    this.#opening = script;
    this.#listener = listener;
  }

  /** The answers for the script's next turn. */
  get outbox(): Bytes {
    if (this.#worker) return this.#worker.outbox;
    this.#outboxWhileSuspended ??= new Bytes();
    return this.#outboxWhileSuspended;
  }

  /** Gives the script its turn. `isHostFree`: no call is under way that needs the host meanwhile. */
  send(isHostFree: boolean): void {
    this.isWaiting = false;
    if (!this.#worker) this.#queue();
    else if (!this.#isSuspending) {
      this.#pool.forbidReclaim(this.#worker);
      this.#worker.send(isHostFree && this.#pool.hasFreeCore);
    }
  }

  /** For when there is nothing to send, so that another script may have the worker. */
  offerWorker(): void {
    if (!this.#worker || !this.#canSuspend || suspendedBytes >= MAX_SUSPENDED_BYTES) return;
    this.#pool.allowReclaim(this.#worker, () => this.#askToSuspend());
  }

  /** Unless the script has ended by itself, its worker may be in the middle of anything, and is stopped. */
  close({ hasEnded }: { hasEnded: boolean }): void {
    if (this.isQueued) this.#pool.withdraw(this);
    this.#forgetOpening();
    this.#keepWorker &&= hasEnded;
    this.#releaseWorker();
  }

  onWorker(worker: EngineWorker): void {
    const { outbox } = worker;
    const answers = this.#outboxWhileSuspended;
    this.isQueued = false;
    this.#worker = worker;
    worker.listener = this;
    addFrame(outbox, Frame.settings, 0, this.#settings);
    addFrame(outbox, typeof this.#opening === 'string' ? Frame.script : Frame.resume, 0, this.#opening);
    if (answers) outbox.append(answers.buffer, 0, answers.length);
    this.#forgetOpening();
    worker.send(this.#pool.hasFreeCore, true);
    this.#listener.onQueueChange();
  }

  onTurn(frames: Received[]): void {
    this.#passLogs();
    if (frames[0]?.type === Frame.suspended) {
      this.#onSuspended(frames[0].payload);
      return;
    }
    this.isWaiting = true;
    // These two frames are about the worker, not the script, and stand at the end of a batch.
    this.#canSuspend = frames.at(-1)?.type === Frame.canSuspend;
    this.#keepWorker = frames.at(-1)?.type !== Frame.retire;
    if (this.#canSuspend || !this.#keepWorker) frames.pop();
    this.#listener.onTurn(frames);
  }

  onEarlyFrames(frames: Received[]): void {
    this.#passLogs();
    this.#listener.onEarlyFrames(frames);
  }

  onCrash(failure: Failure): void {
    this.#listener.onCrash(failure);
  }

  #passLogs(): void {
    const lines = this.#worker?.takeLogs();
    if (lines?.length) this.#listener.onLogs(lines);
  }

  #queue(): void {
    this.isQueued = true;
    this.#pool.acquire(this, { hasBegun: typeof this.#opening !== 'string' });
    if (this.isQueued) this.#listener.onQueueChange();
  }

  #askToSuspend(): void {
    // Answers in the outbox are about to be sent, so the script's wait is over.
    if (this.outbox.length > 0) return;
    this.#isSuspending = true;
    addFrame(this.outbox, Frame.suspend, 0);
    this.#worker?.send(false);
  }

  #onSuspended(vm: Buffer): void {
    const { buffer, length } = this.outbox;
    this.#outboxWhileSuspended = new Bytes();
    this.#outboxWhileSuspended.append(buffer, 0, length);
    this.#opening = Buffer.from(vm);
    suspendedBytes += vm.length;
    this.#isSuspending = false;
    this.#releaseWorker();
    if (!this.isWaiting) this.#queue();
  }

  #forgetOpening(): void {
    if (typeof this.#opening !== 'string') suspendedBytes -= this.#opening.length;
    this.#opening = '';
    this.#outboxWhileSuspended = undefined;
  }

  #releaseWorker(): void {
    const worker = this.#worker;
    if (!worker) return;
    this.#passLogs();
    this.#worker = undefined;
    worker.outbox.clear();
    if (!this.#keepWorker) worker.stop();
    this.#pool.release(worker);
  }
}
