import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  Bytes,
  type EngineWorker,
  PollingPolicy,
  readFrames,
  type WorkerListener,
} from '@codemode-kit/sandbox/internal/engine';
import { CANNOT_START, Kind, type Message, MessageReader, type Program, toMessage } from './messages.ts';

const KEPT_STDERR_CHARS = 2000;
/** What V8, isolated-vm or the watchdog print when they end a process for its memory. */
const OUT_OF_MEMORY = /out of memory|Last few GCs|invalid (array length|size|table size)/i;

function findChildProgram(): string {
  if (process.versions.bun || process.versions.deno || Number.parseInt(process.versions.node, 10) < 24) {
    throw new Error('The V8 engine needs Node.js 24 or later. Use that, or leave the engine out to run on QuickJS.');
  }
  // In a CommonJS bundle, `import.meta` is empty.
  const file = import.meta.url && join(dirname(fileURLToPath(import.meta.url)), 'v8-child.js');
  if (file && existsSync(file)) return file;
  throw new Error('The V8 engine has a native addon, and cannot be bundled. Mark @codemode-kit/v8 as external.');
}

/** The host's end of one child process. */
export class ChildProcessWorker implements EngineWorker {
  readonly outbox: Bytes = new Bytes();
  listener: WorkerListener;
  isWaiting = false;
  isStopped = false;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #reader = new MessageReader();
  readonly #frames = new Bytes();
  readonly #polling = new PollingPolicy();
  #nextPoll: NodeJS.Immediate | undefined;
  #logs: string[] = [];
  #stderr = '';

  constructor(listener: WorkerListener, loadBundle: (name: string) => Promise<string>) {
    const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    // Scripts format text as this process does, and a process can be told its locale only through a variable.
    const env = locale === 'en-US' ? {} : { LC_ALL: locale.replaceAll('-', '_') };
    const child = spawn(process.execPath, ['--no-node-snapshot', findChildProgram()], { env, windowsHide: true });
    this.listener = listener;
    this.#child = child;
    child.stdout.on('data', (chunk: Buffer) => this.#read(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      this.#stderr = `${this.#stderr}${chunk}`.slice(0, KEPT_STDERR_CHARS);
    });
    // A write fails when the child has ended, which `close` reports with the reason.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.#crash(error.message));
    child.on('close', (status, signal) => this.#onClose(status, signal));
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();
    Promise.all([loadBundle('worker'), loadBundle('prelude')]).then(
      ([worker, prelude]) => {
        const program: Program = { worker, prelude, timeZone };
        child.stdin.write(toMessage(Kind.program, Buffer.from(JSON.stringify(program))));
      },
      (error) => this.#crash(String(error)),
    );
  }

  get isComputing(): boolean {
    return !this.isWaiting;
  }

  send(mayPoll: boolean, isOpening = false): void {
    // As a run begins, the child needs a second core to make its next context.
    const isPolling = this.#polling.onSend(mayPoll && !isOpening);
    const frames = this.outbox.buffer.subarray(0, this.outbox.length);
    this.isWaiting = false;
    this.#child.stdin.write(toMessage(isPolling ? Kind.framesInBurst : Kind.frames, frames));
    this.outbox.clear();
    if (isPolling) this.#nextPoll ??= setImmediate(this.#poll);
  }

  takeLogs(): string[] {
    const logs = this.#logs;
    this.#logs = [];
    return logs;
  }

  stop(): void {
    this.isStopped = true;
    this.#child.kill('SIGKILL');
  }

  /** While an immediate is due, the event loop looks at the pipe without going to sleep. */
  readonly #poll = (): void => {
    this.#nextPoll = this.isComputing && this.#polling.isReplyDue ? setImmediate(this.#poll) : undefined;
  };

  #read(chunk: Buffer): void {
    this.#reader.received.append(chunk, 0, chunk.length);
    for (let message = this.#reader.next(); message && !this.isStopped; message = this.#reader.next()) {
      this.#handle(message);
    }
  }

  #handle({ kind, body }: Message): void {
    if (kind === Kind.log) this.#logs.push(body.toString('utf16le'));
    else if (kind === Kind.frames) this.#frames.append(body, 0, body.length);
    else {
      const frames = readFrames(this.#frames.buffer, this.#frames.length);
      this.#frames.clear();
      this.isWaiting = kind === Kind.endOfTurn;
      this.#polling.onReceive();
      if (this.isWaiting) this.listener.onTurn(frames);
      else this.listener.onEarlyFrames(frames);
    }
  }

  #onClose(status: number | null, signal: string | null): void {
    if (status === CANNOT_START) this.#crash(this.#stderr.trim());
    else if (OUT_OF_MEMORY.test(this.#stderr)) this.#crash('The script ran out of memory.', 'memory');
    else this.#crash(`The script's process ended with ${signal ?? `status ${status}`}. ${this.#stderr}`.trim());
  }

  #crash(message: string, kind: 'sandbox' | 'memory' = 'sandbox'): void {
    if (this.isStopped) return;
    this.stop();
    this.listener.onCrash({ kind, message });
  }
}
