// The host's half of the engine seam. The worker's half is `Vm`, in worker/vm.ts.
import type { Bytes } from './bytes.ts';
import type { Received } from './frames.ts';
import type { Failure } from './protocol.ts';

export interface EngineDriver {
  /** True when a script that runs out of time computing would do better on the V8 engine. */
  readonly isInterpreter: boolean;
  readonly maxWorkers: number;
  /** Appends a value converted by `toDataLevel` at each level, in the form that the VM reads. False if it is larger than `maxBytes`. */
  encode(out: Bytes, value: unknown, maxBytes: number): boolean;
  /** The new worker has the first turn, and ends it when it is ready. `loadBundle` gives the sandbox's code. */
  startWorker(listener: WorkerListener, loadBundle: (name: string) => Promise<string>): EngineWorker;
}

export interface WorkerListener {
  /** The worker has ended its turn with these frames. */
  onTurn(frames: Received[]): void;
  /** The worker has sent these frames, and goes on computing. */
  onEarlyFrames(frames: Received[]): void;
  onCrash(failure: Failure): void;
}

/** The host's end of a thread or process that runs one script at a time. The two take turns. */
export interface EngineWorker {
  listener: WorkerListener;
  /** The frames for the worker's next turn. */
  readonly outbox: Bytes;
  /** True from `send` until the worker ends its turn. */
  readonly isComputing: boolean;
  /** True from `onTurn` until `send`. */
  readonly isWaiting: boolean;
  readonly isStopped: boolean;
  /**
   * Hands over the outbox and the turn. `mayPoll`: the host has nothing better to do than look for the reply.
   * `isOpening`: the outbox starts or resumes a run.
   */
  send(mayPoll: boolean, isOpening?: boolean): void;
  /** What the script has printed since the last call. */
  takeLogs(): string[];
  stop(): void;
}
