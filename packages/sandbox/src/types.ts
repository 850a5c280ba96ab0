import type { Tool, ToolContext, ToolSource } from '@codemode-kit/schema';

export interface Limits {
  /** Wall time of one run. Waiting for a free worker or for `gate` does not count. */
  timeoutMs: number;
  memoryLimitBytes: number;
  maxSourceChars: number;
  maxCalls: number;
  /** Further calls of the same run wait their turn. */
  maxConcurrentCalls: number;
  /** Everything that a run prints. */
  maxOutputChars: number;
  maxOutputLines: number;
  /** The returned value, or one call's argument, as JSON. */
  maxResultChars: number;
  /** Runs of this sandbox that may wait for a worker. */
  maxQueuedRuns: number;
}

export interface SandboxOptions extends Partial<Limits> {
  tools?: readonly Tool[];
  /** Namespaces whose tools arrive late or change. Only a script that uses one waits for it. */
  sources?: readonly ToolSource[];
  /** The global for tools that name no namespace. */
  namespace?: string;
  /** Gives scripts `setTimeout` and `setInterval`. */
  timers?: boolean;
}

/** A call whose input has passed validation. */
export interface ToolCall {
  /** Counts from 0 in each run; the call's place in `RunResult.calls`. */
  index: number;
  tool: Tool;
  /** As the script spells it: `post_office.send_mail`. */
  path: string;
  /** With a Standard Schema's defaults and transforms applied. */
  input: unknown;
  /** The argument as the script sent it. */
  sent: unknown;
}

export interface GateContext extends ToolContext {
  /** Resolves when the script can get no further without this run's open calls, or has ended. */
  whenIdle(): Promise<void>;
}

export interface ExecuteOptions {
  signal?: AbortSignal;
  /**
   * Globals for this run. A script gets their results directly, with or without `await`, even
   * from asynchronous ones. They do not appear in `calls`.
   */
  functions?: Readonly<Record<string, (...args: never[]) => unknown>>;
  /**
   * Asked before each call; throw or reject to deny it. The clock stops while the script
   * waits for a promise from here.
   */
  gate?(call: ToolCall, context: GateContext): void | Promise<void>;
  /** Runs in place of `call.tool.execute`, to observe a call or to add to its context. */
  invoke?(call: ToolCall, context: ToolContext): unknown;
}

/** `denied`: the gate refused it. `unknown`: it was still under way when the run ended. */
export type CallStatus = 'ok' | 'error' | 'denied' | 'unknown';

export interface CallRecord {
  /** The tool's own name, after its namespace if it names one: `get-weather`, `github.get_me`. */
  tool: string;
  status: CallStatus;
}

/** A call to a tool that is not marked read-only, which a retry should not repeat. */
export interface Write {
  path: string;
  status: 'ok' | 'unknown';
  /** Brief JSON: long values are left out whole, never cut. */
  input: string;
}

export type ErrorKind = 'syntax' | 'script' | 'timeout' | 'memory' | 'limit' | 'aborted' | 'sandbox';

export interface RunError {
  kind: ErrorKind;
  /** The cause, then the line with its source and any hints, each on a line of its own. */
  message: string;
  /** In the script as it was sent. */
  line?: number;
}

export type RunResult = {
  logs: string[];
  calls: CallRecord[];
  /** Not enumerable after a success, where it is seldom wanted. */
  readonly writes: Write[];
} & ({ ok: true; value: unknown } | { ok: false; error: RunError });

export interface Sandbox extends AsyncDisposable {
  execute(code: string, options?: ExecuteOptions): Promise<RunResult>;
  /** Aborts the runs under way. Safe to call twice. */
  close(): Promise<void>;
}
