import { writeSync } from 'node:fs';
import { HEADER_BYTES, Kind, type MessageKind, writeHeader } from '../messages.ts';

const STDOUT = 1;
const Field = { lock: 0, length: 1, flushes: 2 };
const Lock = { free: 0, held: 1, awaited: 2 };
const FIELD_BYTES = 12;
const CAPACITY = 64 * 1024;

/**
 * The messages that wait to be written to the host, so that a turn costs one write. Nothing can interrupt a script that
 * computes, so the buffer is shared with the watchdog's thread, which writes what has waited too long.
 */
export class SharedOutput {
  readonly memory: SharedArrayBuffer;
  readonly #fields: Int32Array;
  readonly #buffer: Buffer;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(FIELD_BYTES + CAPACITY)) {
    this.memory = memory;
    this.#fields = new Int32Array(memory, 0, FIELD_BYTES / 4);
    this.#buffer = Buffer.from(memory, FIELD_BYTES);
  }

  add(kind: MessageKind, body: Buffer, length: number = body.length): void {
    this.#lock();
    const wasEmpty = this.#length === 0;
    this.#append(kind, body, length);
    this.#unlock();
    if (wasEmpty) Atomics.notify(this.#fields, Field.length);
  }

  /** Adds the last frames of a turn, and writes all. */
  endTurn(frames: Buffer, length: number): void {
    this.#lock();
    if (length > 0) this.#append(Kind.frames, frames, length);
    this.#flush(Kind.endOfTurn);
    this.#unlock();
  }

  /** For the watchdog. Waits up to `idleMs` for a message, and writes it if it is still there after `delayMs`. */
  writeOverdue(idleMs: number, delayMs: number): void {
    const fields = this.#fields;
    if (Atomics.wait(fields, Field.length, 0, idleMs) === 'timed-out') return;
    const flushes = Atomics.load(fields, Field.flushes);
    Atomics.wait(fields, Field.flushes, flushes, delayMs);
    this.#lock();
    if (fields[Field.flushes] === flushes && this.#length > 0) this.#flush(Kind.stillComputing);
    this.#unlock();
  }

  get #length(): number {
    return this.#fields[Field.length] as number;
  }

  #addHeader(kind: MessageKind, length: number): void {
    if (this.#length + HEADER_BYTES > CAPACITY) this.#write();
    writeHeader(this.#buffer, Atomics.add(this.#fields, Field.length, HEADER_BYTES), kind, length);
  }

  #append(kind: MessageKind, body: Buffer, length: number): void {
    this.#addHeader(kind, length);
    for (let copied = 0; copied < length; ) {
      if (this.#length === CAPACITY) this.#write();
      const count = body.copy(this.#buffer, this.#length, copied, length);
      Atomics.add(this.#fields, Field.length, count);
      copied += count;
    }
  }

  #write(): void {
    for (let sent = 0; sent < this.#length; ) sent += writeSync(STDOUT, this.#buffer, sent, this.#length - sent);
    Atomics.store(this.#fields, Field.length, 0);
  }

  #flush(last: MessageKind): void {
    this.#addHeader(last, 0);
    this.#write();
    Atomics.add(this.#fields, Field.flushes, 1);
  }

  #lock(): void {
    const fields = this.#fields;
    if (Atomics.compareExchange(fields, Field.lock, Lock.free, Lock.held) === Lock.free) return;
    while (Atomics.exchange(fields, Field.lock, Lock.awaited) !== Lock.free)
      Atomics.wait(fields, Field.lock, Lock.awaited);
  }

  #unlock(): void {
    if (Atomics.exchange(this.#fields, Field.lock, Lock.free) === Lock.awaited)
      Atomics.notify(this.#fields, Field.lock);
  }
}
