import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { Bytes } from './bytes.ts';
import { type Received, readFrames } from './frames.ts';

export const Side = { worker: 0, host: 1 } as const;
type SideId = (typeof Side)[keyof typeof Side];

const Field = { turn: 0, length: 1, hostPolls: 2, hasLogs: 3, isClosed: 4, isTaken: 5 };
const CONTROL_BYTES = 64;
/** Larger batches travel through the port. Untouched pages cost nothing. */
const SHARED_BYTES = 4 * 1024 * 1024;

/** What a new thread gets from the host. */
export interface ThreadStart<Data> {
  memory: SharedArrayBuffer;
  port: MessagePort;
  data: Data;
  /** To be called once the code that every script needs has run. */
  onReady(): void;
}

export function createSharedMemory(): SharedArrayBuffer {
  return new SharedArrayBuffer(CONTROL_BYTES + SHARED_BYTES);
}

/** One end of the link between the host and a worker. Only the side whose turn it is may receive and send. */
export class Mailbox {
  readonly outbox: Bytes = new Bytes();
  readonly #control: Int32Array;
  readonly #shared: Buffer;
  readonly #port: MessagePort;
  readonly #other: SideId;
  #logs: string[] = [];
  #largeBatch: ArrayBuffer | undefined;

  constructor(memory: SharedArrayBuffer, port: MessagePort, side: SideId) {
    this.#control = new Int32Array(memory, 0, CONTROL_BYTES / 4);
    this.#shared = Buffer.from(memory, CONTROL_BYTES);
    this.#port = port;
    this.#other = side === Side.host ? Side.worker : Side.host;
  }

  /** Hands over the frames and the turn. */
  send(): void {
    const { buffer, length } = this.outbox;
    if (length <= SHARED_BYTES) buffer.copy(this.#shared, 0, 0, length);
    else this.#port.postMessage(buffer.buffer, [buffer.buffer]);
    this.outbox.clear();
    this.#control[Field.length] = length;
    this.#control[Field.isTaken] = 0;
    Atomics.store(this.#control, Field.turn, this.#other);
    Atomics.notify(this.#control, Field.turn);
  }

  receive(): Received[] {
    Atomics.store(this.#control, Field.isTaken, 1);
    const length = this.#control[Field.length] as number;
    let batch = this.#shared;
    if (length > SHARED_BYTES) {
      this.#drainPort();
      batch = Buffer.from(this.#largeBatch as ArrayBuffer);
      this.#largeBatch = undefined;
    }
    return readFrames(batch, length);
  }

  /** Logs do not wait for a turn, so that they outlive a worker that is stopped. */
  log(line: string): void {
    this.#port.postMessage(line);
    Atomics.store(this.#control, Field.hasLogs, 1);
  }

  takeLogs(): string[] {
    if (Atomics.exchange(this.#control, Field.hasLogs, 0) === 1) this.#drainPort();
    const logs = this.#logs;
    this.#logs = [];
    return logs;
  }

  #drainPort(): void {
    for (let next = receiveMessageOnPort(this.#port); next; next = receiveMessageOnPort(this.#port)) {
      if (typeof next.message === 'string') this.#logs.push(next.message);
      else this.#largeBatch = next.message;
    }
  }

  get hasTurn(): boolean {
    return Atomics.load(this.#control, Field.turn) !== this.#other;
  }

  /** True once the other side has received what this side last sent. */
  get isTurnTaken(): boolean {
    return Atomics.load(this.#control, Field.isTaken) === 1 || this.hasTurn;
  }

  /** True while the host stays awake for this worker. */
  get isHostPolling(): boolean {
    return Atomics.load(this.#control, Field.hostPolls) === 1;
  }

  set isHostPolling(isPolling: boolean) {
    Atomics.store(this.#control, Field.hostPolls, Number(isPolling));
  }

  /** Sleeps until the turn comes, or for `maxMs`. */
  sleep(maxMs: number): void {
    Atomics.wait(this.#control, Field.turn, this.#other, maxMs);
  }

  blockForTurn(): void {
    while (!this.hasTurn) {
      this.throwIfClosed();
      Atomics.wait(this.#control, Field.turn, this.#other);
    }
  }

  /** Bun and Deno cannot terminate a thread that runs WebAssembly, so the worker looks for itself. */
  throwIfClosed(): void {
    if (Atomics.load(this.#control, Field.isClosed) === 1) throw new Error('The host has stopped this worker.');
  }

  /** Calls back from the event loop when the turn may have come. */
  onTurn(callback: () => void): void {
    const waiting = Atomics.waitAsync(this.#control, Field.turn, this.#other);
    if (waiting.async) waiting.value.then(callback);
    else setImmediate(callback);
  }

  /** Releases `onTurn`, which would otherwise hold its callback for ever. */
  close(): void {
    Atomics.store(this.#control, Field.isClosed, 1);
    Atomics.notify(this.#control, Field.turn);
    this.#port.close();
  }
}
