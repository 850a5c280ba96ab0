// What the host and a child process write to each other's pipes: a kind, a length, and that many bytes.
import { Bytes } from '@codemode-kit/sandbox/internal/engine';

export const Kind = {
  /** To the child, first of all: a `Program` as JSON. */
  program: 0,
  /** The sandbox's frames. The host sends those of a turn in one message, which ends its turn. */
  frames: 1,
  /** To the host: a printed line, in UTF-16 so that lone surrogates survive. */
  log: 2,
  /** To the host: act on the frames so far, and answer. */
  endOfTurn: 3,
  /** To the host: act on the frames so far, while the script goes on computing. */
  stillComputing: 4,
  /** To the child: `frames`, from a host that stays awake for the reply, and will probably answer that at once. */
  framesInBurst: 5,
} as const;

export type MessageKind = (typeof Kind)[keyof typeof Kind];

export interface Message {
  kind: MessageKind;
  body: Buffer;
}

/** The child gets the sandbox's code from the host, so that both are sure to be of one version. */
export interface Program {
  /** The source of the module that runs scripts. */
  worker: string;
  /** The source that sets up each new context. */
  prelude: string;
  timeZone: string;
}

/** The child ends with this status when it cannot work on this machine. Its stderr then says why. */
export const CANNOT_START = 78;

export const HEADER_BYTES = 5;

export function writeHeader(target: Buffer, start: number, kind: MessageKind, bodyBytes: number): void {
  target[start] = kind;
  target.writeUInt32LE(bodyBytes, start + 1);
}

export function toMessage(kind: MessageKind, body: Buffer): Buffer {
  const message = Buffer.allocUnsafe(HEADER_BYTES + body.length);
  writeHeader(message, 0, kind, body.length);
  body.copy(message, HEADER_BYTES);
  return message;
}

/** Finds the messages in a stream of bytes. */
export class MessageReader {
  readonly received: Bytes = new Bytes();
  #start = 0;

  /** How many more bytes the next message needs at least. */
  get missing(): number {
    const { buffer, length } = this.received;
    const bodyBytes = length - this.#start >= HEADER_BYTES ? buffer.readUInt32LE(this.#start + 1) : 0;
    return this.#start + HEADER_BYTES + bodyBytes - length;
  }

  /** The next whole message. Its body is valid until more bytes are received. */
  next(): Message | undefined {
    if (this.missing > 0) return undefined;
    const { buffer, length } = this.received;
    const kind = buffer[this.#start] as MessageKind;
    const body = buffer.subarray(this.#start + HEADER_BYTES, length + this.missing);
    this.#start += HEADER_BYTES + body.length;
    if (this.#start === length) {
      this.#start = 0;
      this.received.clear();
    }
    return { kind, body };
  }
}
