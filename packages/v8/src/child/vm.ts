import type { Diagnosis, HostFunctions, Source, Vm, WorkerModule } from '@codemode-kit/sandbox/internal/engine';
import { type Encoded, encode, readValue } from '../values.ts';
import type { Outside } from './bridge.ts';
import { Contexts, type Parts } from './contexts.ts';

const RETIRE_BYTES = 512 * 2 ** 20;

/** V8 behind the sandbox's engine seam. A fresh VM is a new context. */
export class V8Vm implements Vm {
  readonly rewrites: [] = [];
  isOutOfMemory = false;
  readonly #worker: WorkerModule;
  readonly #contexts: Contexts;
  readonly #highestLimit: Uint32Array;
  #host: HostFunctions | undefined;
  #memoryLimitBytes = 0;
  #extras: unknown[] = [];
  /** What a host function threw. */
  #stopped: { error: unknown } | undefined;

  /** `highestLimit` tells the watchdog the highest memory limit of any run so far. */
  constructor(parts: Parts, highestLimit: Uint32Array) {
    this.#worker = parts.worker;
    this.#highestLimit = highestLimit;
    this.#contexts = new Contexts(parts, {
      call: (name, ...args) => this.#call(name as keyof HostFunctions, args),
      takeExtra: () => this.#extras.pop(),
    });
  }

  get shouldRetire(): boolean {
    return this.#memoryLimitBytes * 6 > RETIRE_BYTES && process.memoryUsage.rss() > RETIRE_BYTES;
  }

  open(host: HostFunctions, memoryLimitBytes: number): void {
    this.#host = host;
    this.#memoryLimitBytes = memoryLimitBytes;
    this.#highestLimit[0] = Math.max(this.#highestLimit[0] as number, memoryLimitBytes);
    this.#contexts.setMemoryLimit(memoryLimitBytes);
  }

  start(...[source, settings, randomState]: Parameters<Vm['start']>): void {
    const { SCRIPT_FILE } = this.#worker;
    const script = this.#guard(() =>
      this.#contexts.current.context.evalSync(source, { filename: SCRIPT_FILE, reference: true }),
    );
    this.#enter('start', script.derefInto({ release: true }), JSON.stringify(settings), ...randomState);
  }

  settle(answer: Buffer): number {
    return this.#enter('settle', this.#lend(readValue(answer)));
  }

  idle(): number {
    return this.#enter('idle');
  }

  tick(): void {
    this.#enter('tick');
  }

  diagnose(message: string): Diagnosis {
    return {
      message,
      isOutOfMemory: /^RangeError: (Array buffer allocation failed|Invalid string length)/.test(message),
      isStackOverflow: message.endsWith('Maximum call stack size exceeded'),
      undefinedName: /^ReferenceError: (.+) is not defined/.exec(message)?.[1],
    };
  }

  reset(): Promise<void> {
    this.isOutOfMemory = false;
    this.#stopped = this.#host = undefined;
    this.#extras = [];
    return this.#contexts.replaceCurrent();
  }

  #enter(entry: string, ...args: unknown[]): number {
    return this.#guard(() =>
      this.#contexts.current.enter.applySync(undefined, [entry, ...(args as never[])]),
    ) as number;
  }

  #guard<T>(useIsolate: () => T): T {
    try {
      const result = useIsolate();
      if (!this.#stopped) return result;
    } catch (error) {
      if (!this.#stopped) {
        this.isOutOfMemory = this.#contexts.current.isolate.isDisposed;
        // A syntax error has its place at the end of its message: `[script:1:5]`.
        const [, message, place] = /^(.*?)(?: \[(\S+)\])?$/s.exec(String(error)) as string[];
        throw Object.assign(new this.#worker.VmError(message), { stack: ` ${place ?? (error as Error).stack}` });
      }
    }
    throw this.#stopped.error;
  }

  /** Keeps the extras for the bridge to take, and gives the JSON. */
  #lend({ json, extras }: Encoded): string {
    this.#extras = extras.reverse();
    return json;
  }

  #call(name: keyof HostFunctions, args: unknown[]): ReturnType<Outside['call']> {
    if (this.#stopped || !this.#host) return undefined;
    try {
      const result = this.#host[name](...(args as never[]));
      return this.#toResult(name, result);
    } catch (error) {
      // A script could catch an exception. Only the end of its isolate stops it for certain.
      this.#stopped = { error };
      const { isolate } = this.#contexts.current;
      if (!isolate.isDisposed) isolate.dispose();
      return undefined;
    }
  }

  #toResult(name: keyof HostFunctions, result: unknown): ReturnType<Outside['call']> {
    const kind = this.#worker.HOST_FUNCTIONS[name];
    if (kind === 'answer') return this.#lend(readValue(result as Buffer));
    if (kind === 'source') return `${(result as Source).source}\n//# sourceURL=${(result as Source).fileName}`;
    if (result === undefined || typeof result === 'number') return result;
    const encoded = encode(result, this.#memoryLimitBytes, true);
    if (encoded) return this.#lend(encoded);
    this.isOutOfMemory = true;
    throw new this.#worker.VmError('out of memory');
  }
}
