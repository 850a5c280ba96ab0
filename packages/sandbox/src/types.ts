import type { ContentBlock, Tool, ToolContext, ToolSource } from '@codemode-kit/schema';
import type { EngineDriver } from './wire/driver.ts';
import type { ErrorKind, Limits, OptionNames } from './wire/limits.ts';

export type { ErrorKind, Limits };

/** What runs the scripts. The default is QuickJS; `@codemode-kit/v8` exports another. */
export interface Engine {
  readonly name: string;
  /** How the sandbox drives the engine. Any release may change it. */
  readonly driver: EngineDriver;
}

/** The options of `createSandbox`. Each of the `Limits` is an option too. */
export interface SandboxOptions extends Partial<Limits> {
  /** What scripts may call. */
  tools?: readonly Tool[];
  /** Namespaces whose tools arrive late or change. Only a script that uses one waits for it. */
  sources?: readonly ToolSource[];
  /** The global for tools that name no namespace. The default is `tools`. */
  namespace?: string;
  /** Gives scripts `setTimeout` and `setInterval`. */
  timers?: boolean;
  /** Whether a tool call gives a promise (`async`) or its result (`sync`). By default, each script's syntax decides. */
  calls?: 'auto' | 'async' | 'sync';
  /** What runs the scripts. The default is QuickJS, on worker threads. */
  engine?: Engine;
  /**
   * What error messages call an option, when your users set it under another name.
   *
   * @example
   * createSandbox({ timeoutMs, optionNames: { timeoutMs: '--timeout' } });
   */
  optionNames?: OptionNames;
}

/** A call whose input has passed validation. */
export interface ToolCall {
  /** Counts from 0 in each run, in the order that the script makes its calls. */
  id: number;
  /** The call's place in `RunResult.calls`. */
  index: number;
  tool: Tool;
  /** As the script spells it: `post_office.send_mail`. */
  path: string;
  /** With a Standard Schema's defaults and transforms applied. */
  input: unknown;
  /** The argument as the script sent it. */
  sent: unknown;
}

/** How a call ended, whether or not it got as far as its tool. */
export interface SettledCall extends Pick<ToolCall, 'id' | 'path'> {
  /** Absent when there is no such tool, or when its source has yet to list it. */
  tool?: Tool;
  /** The argument as the script sent it. */
  input: unknown;
  /** `unstarted`: the run ended before the call was refused or its tool was called. */
  status: CallStatus | 'unstarted';
  /** The tool's result, or what was thrown. Absent when the run ended first. */
  value?: unknown;
}

/** Lets one run read the same times from `Date` as an earlier one did. */
export interface RunClock {
  /** All that an earlier run gave to `onReadings`, joined. When they are used up, the script reads the real time. */
  readings?: readonly number[];
  /** Gets the times that the script has newly read, before any call that follows them: `[time, how often, …]`. */
  onReadings?(readings: number[]): void;
}

/** What `gate` gets beside the call. */
export interface GateContext extends ToolContext {
  /** Resolves when the script can get no further without this run's open calls, or has ended. */
  whenIdle(): Promise<void>;
}

/** The `this` of one of `ExecuteOptions.functions`. */
export interface FunctionContext {
  /** The content blocks that came with the tool result which the script passed as this argument. Empty if none did. */
  contentOf(argumentIndex: number): readonly ContentBlock[];
  /** Adds a sentence to `RunResult.notes`. */
  note(text: string): void;
}

/** The options of one run. */
export interface ExecuteOptions {
  /** Aborts the run and its tools. */
  signal?: AbortSignal;
  /**
   * Globals for this run. A script gets their results directly, with or without `await`, even
   * from asynchronous ones. They do not appear in `calls`.
   */
  functions?: Readonly<Record<string, (this: FunctionContext, ...args: never[]) => unknown>>;
  /**
   * Saved scripts by name, which the script can run as `scripts.NAME(input)`. Their calls are calls of this run.
   * A function is asked when the script first uses a name, so it can offer one that the same run has saved.
   *
   * @example
   * await sandbox.execute('return await scripts.twice(21)', { scripts: { twice: 'return input * 2' } });
   */
  scripts?: Readonly<Record<string, string>> | (() => Readonly<Record<string, string>>);
  /**
   * Asked before each call; throw or reject to deny it. The clock stops while the script
   * waits for a promise from here.
   */
  gate?(call: ToolCall, context: GateContext): void | Promise<void>;
  /** Runs in place of `call.tool.execute`, to observe a call or to add to its context. */
  invoke?(call: ToolCall, context: ToolContext): unknown;
  /** With `false`, a call's input goes to `gate` and `invoke` unchecked. For an `invoke` that calls no tool. */
  validate?: boolean;
  /** Told once for every call how it ended, before the run's result is given. Like `onLog`, it must not throw. */
  onSettled?(call: SettledCall): void;
  /** Gets each printed line, at the latest when the script next waits or ends. */
  onLog?(line: string): void;
  /** Runs with the same seed draw the same random numbers and bytes. Use a secret such as `crypto.randomUUID()`. */
  seed?: string;
  clock?: RunClock;
}

/** `denied`: the gate refused it. `unknown`: it was still under way when the run ended. */
export type CallStatus = 'ok' | 'error' | 'denied' | 'unknown';

/** How one call went. */
export interface CallRecord {
  /** The tool's own name, after its namespace if it names one: `get-weather`, `github.get_me`. */
  tool: string;
  status: CallStatus;
}

/** A call to a tool that is not marked read-only, which a retry should not repeat. */
export interface Write {
  /** As the script spells it: `post_office.send_mail`. */
  path: string;
  status: 'ok' | 'unknown';
  /** Brief JSON: long values are left out whole, never cut. */
  input: string;
}

/** Why a run failed. */
export interface RunError {
  kind: ErrorKind;
  /** The cause, then the line with its source and any hints, each on a line of its own. */
  message: string;
  /** In the script as it was sent. */
  line?: number;
  /** The limit that the script ran into, if an option sets it. */
  limit?: keyof Limits;
}

/** What came of a run: a `value` or an `error`, and in both cases what the script printed and called. */
export type RunResult = {
  logs: string[];
  calls: CallRecord[];
  writes: Write[];
  /** Signs that the answer may be wrong though nothing threw, such as a read of a key that a result lacks. */
  notes: string[];
} & ({ ok: true; value: unknown } | { ok: false; error: RunError });

/** Runs scripts against one set of tools, each script in a fresh VM. */
export interface Sandbox extends AsyncDisposable {
  /** A script's failure is a result. The promise rejects only for a mistake of the caller's. */
  execute(code: string, options?: ExecuteOptions): Promise<RunResult>;
  /** Aborts the runs under way. Safe to call twice. */
  close(): Promise<void>;
}
