import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { Bytes } from './bytes.ts';
import type { FrameType } from './protocol.ts';

export const Side = { worker: 0, host: 1 } as const;
type SideId = (typeof Side)[keyof typeof Side];

const TURN = 0;
const LENGTH = 1;
const CONTROL_BYTES = 64;
/** Larger batches travel through the port. Untouched pages cost nothing. */
const SHARED_BYTES = 4 * 1024 * 1024;
const HEADER_BYTES = 9;

export interface Received {
  type: FrameType;
  id: number;
  /** Valid until the next `send`. */
  payload: Buffer;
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
    this.#control = new Int32Array(memory, 0, 2);
    this.#shared = Buffer.from(memory, CONTROL_BYTES);
    this.#port = port;
    this.#other = side === Side.host ? Side.worker : Side.host;
  }

  /** Adds a frame whose payload is `content`, or whatever that appends. */
  add(type: FrameType, id: number, content: string | ((out: Bytes) => void) = ''): void {
    const { outbox } = this;
    const start = outbox.extend(HEADER_BYTES);
    try {
      if (typeof content === 'function') content(outbox);
      else if (content !== '') {
        const offset = outbox.extend(content.length * 3);
        outbox.length = offset + outbox.buffer.write(content, offset);
      }
    } catch (error) {
      outbox.length = start;
      throw error;
    }
    outbox.buffer[start] = type;
    outbox.buffer.writeUInt32LE(id, start + 1);
    outbox.buffer.writeUInt32LE(outbox.length - start - HEADER_BYTES, start + 5);
  }

  /** Hands over the frames and the turn. */
  send(): void {
    const { buffer, length } = this.outbox;
    if (length <= SHARED_BYTES) buffer.copy(this.#shared, 0, 0, length);
    else this.#port.postMessage(buffer.buffer, [buffer.buffer]);
    this.outbox.clear();
    this.#control[LENGTH] = length;
    Atomics.store(this.#control, TURN, this.#other);
    Atomics.notify(this.#control, TURN);
  }

  receive(): Received[] {
    const length = this.#control[LENGTH] as number;
    let batch = this.#shared;
    if (length > SHARED_BYTES) {
      this.#drainPort();
      batch = Buffer.from(this.#largeBatch as ArrayBuffer);
      this.#largeBatch = undefined;
    }
    const frames: Received[] = [];
    for (let start = 0; start < length; ) {
      const end = start + HEADER_BYTES + batch.readUInt32LE(start + 5);
      const payload = batch.subarray(start + HEADER_BYTES, end);
      frames.push({ type: batch[start] as FrameType, id: batch.readUInt32LE(start + 1), payload });
      start = end;
    }
    return frames;
  }

  /** Logs do not wait for a turn, so that they outlive a worker that is stopped. */
  log(line: string): void {
    this.#port.postMessage(line);
  }

  takeLogs(): string[] {
    this.#drainPort();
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
    return Atomics.load(this.#control, TURN) !== this.#other;
  }

  blockForTurn(): void {
    while (!this.hasTurn) Atomics.wait(this.#control, TURN, this.#other);
  }

  /** Calls back from the event loop when the turn may have come. */
  onTurn(callback: () => void): void {
    const waiting = Atomics.waitAsync(this.#control, TURN, this.#other);
    if (waiting.async) waiting.value.then(callback);
    else setImmediate(callback);
  }

  /** Releases `onTurn`, which would otherwise hold its callback for ever. */
  close(): void {
    Atomics.notify(this.#control, TURN);
    this.#port.close();
  }
}
