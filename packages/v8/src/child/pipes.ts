import { Bytes, type Channel, type Received, readFrames } from '@codemode-kit/sandbox/internal/engine';
import { Kind, MessageReader } from '../messages.ts';
import { readInput } from './input.ts';
import type { SharedOutput } from './shared-output.ts';

const MIN_READ_BYTES = 8192;

/** The child's end of its pipes. It blocks on them, which is what lets a script call tools without `await`. */
export class Pipes implements Channel {
  readonly outbox: Bytes = new Bytes();
  readonly #reader = new MessageReader();
  readonly #output: SharedOutput;
  #isInBurst = false;

  constructor(output: SharedOutput) {
    this.#output = output;
  }

  /** The body of the host's next message. When the host is gone, so is this process. */
  read(): Buffer {
    const { received } = this.#reader;
    for (;;) {
      const message = this.#reader.next();
      if (message) {
        this.#isInBurst = message.kind === Kind.framesInBurst;
        return message.body;
      }
      const room = Math.max(this.#reader.missing, MIN_READ_BYTES);
      const start = received.extend(room);
      const count = readInput(received.buffer, start, room, this.#isInBurst);
      if (count === 0) process.kill(process.pid, 'SIGKILL');
      received.length = start + count;
    }
  }

  receive(): Received[] {
    const body = this.read();
    return readFrames(body, body.length);
  }

  send(): void {
    this.#output.endTurn(this.outbox.buffer, this.outbox.length);
    this.outbox.clear();
  }

  sendEarly(): void {
    this.#output.add(Kind.frames, this.outbox.buffer, this.outbox.length);
    this.outbox.clear();
  }

  log(line: string): void {
    this.#output.add(Kind.log, Buffer.from(line, 'utf16le'));
  }
}
