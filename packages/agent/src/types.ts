import type { CallStatus, Limits, RunResult, ToolCall } from '@codemode-kit/sandbox';
import type { Tool, ToolContext, ToolSource } from '@codemode-kit/schema';

export interface AgentOptions {
  tools?: readonly Tool[];
  sources?: readonly ToolSource[];
  /** Globs over `server.tool`, with `*` and `?`, for writes that run without a question. */
  allow?: readonly string[];
  /** Globs for tools to hide from calls, discovery and suggestions. They win over `allow`. */
  deny?: readonly string[];
  /** Gives scripts `setTimeout` and `setInterval`. */
  timers?: boolean;
  limits?: Partial<Limits>;
  /** The middle of a longer report is cut. 20,000 by default. */
  maxReportChars?: number;
  /** In this process by default. `false` when no script will follow: nothing is kept and no key is offered. */
  store?: Store | false;
  /** Where learned shapes outlive the process: a folder, or `true` for the user's cache folder. Off by default. */
  shapeCache?: string | boolean;
  /** The name under which the model can call `Agent.searchTools` outside scripts, for the prompt to mention. */
  searchToolName?: string;
  /** Past this, the prompt lists the names of `tools` in place of their declarations. 800 by default. */
  maxDeclarationTokens?: number;
  /** Those of `tools` that the prompt only names, leaving their declarations to discovery. */
  undeclared?: readonly Tool[];
}

export interface Agent extends AsyncDisposable {
  /** The fixed prompt: how to write a script, then `tools` and the namespaces of `sources`. */
  readonly instructions: string;
  /** The part of the prompt that presents the tools, and whether it declares all of them. */
  readonly toolList: { text: string; complete: boolean };
  run(code: string, options?: RunOptions): Promise<Report>;
  /** Declarations within a budget, guarded and ready for a model. */
  searchTools(request?: SearchRequest, options?: Pick<RunOptions, 'signal' | 'user'>): Promise<string>;
  /** Aborts the runs under way and saves learned shapes. Leaves `sources` and `store` open. */
  close(): Promise<void>;
}

/** With neither `query` nor `names`, the answer is an overview of the namespaces. */
export interface SearchRequest {
  query?: string;
  /** Tools as `server.tool` or `tool`, or whole namespaces. */
  names?: readonly string[];
  limit?: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Whose learned shapes the script adds to and sees, since a key in a shape can be data. */
  user?: string;
  /** Whose stored values and kept results the script sees. */
  scope?: string;
  /** Further scopes of the same user, which `load` tries in turn. */
  olderScopes?: readonly string[];
  /** Without it, a call that needs approval is refused, naming the glob that would allow it. */
  approve?: Approve;
  /** Replaces the rule that a tool needs approval unless it is marked read-only. `allow` still applies. */
  needsApproval?(call: ToolCall): boolean | Promise<boolean>;
  /** Runs in place of `call.tool.execute`, to add to its context. */
  invoke?(call: ToolCall, context: ToolContext): unknown;
  /** Base64 texts that tools have returned as images, with their MIME types. It may grow during the run. */
  knownImages?: ReadonlyMap<string, string>;
  /** Told when a call starts and when it ends or is denied. Unguarded: for the application. */
  onCall?(event: CallEvent, call: ToolCall): void;
  /** Progress as each tool reports it, so the numbers of different calls are unrelated. */
  onProgress?(progress: { tool: string; index: number; progress: number; total?: number; message?: string }): void;
}

/**
 * Asked one question at a time in each run. `script` also approves this run's later calls of the same
 * tool, and of no other. A rejection denies the call, and the script sees its message.
 */
export type Approve = (request: ApprovalRequest) => Promise<'once' | 'script' | 'deny'>;

export interface ApprovalRequest {
  /** The qualified name: `github.create_issue`. */
  tool: string;
  /** What the tool will receive. */
  input: unknown;
  /** The call's place in `RunResult.calls`. */
  index: number;
  /** The tool and its whole input as text for a person, with control characters escaped. */
  question: string;
  /** Fires when the run no longer needs the answer. */
  signal: AbortSignal;
}

export interface CallEvent {
  index: number;
  /** The qualified name. */
  tool: string;
  input: unknown;
  status: 'running' | CallStatus;
  output?: unknown;
  error?: string;
}

export interface Image {
  /** Base64. */
  data: string;
  mimeType: string;
}

export interface Report {
  /** For the model: guarded, then cut. */
  text: string;
  /** The script failed or its report was withheld. */
  isError: boolean;
  /** The secret rule that matched. */
  withheld?: string;
  images: Image[];
  /** The run left something in its scope for a later script to load. */
  stored?: boolean;
  /** Unguarded: for the application, never for the model. `reportToJson` gives a guarded form. */
  result: RunResult;
}

/** Text by scope and key. Scopes and keys are any strings, and no scope sees another's keys. */
export interface Store {
  get(scope: string, key: string): Promise<string | undefined>;
  /**
   * Resolves `true` once the value is held, or `false`, having changed nothing, when the quota refuses
   * it. The check and the write are one atomic step. `undefined` deletes the key. A store that is full rejects.
   */
  set(scope: string, key: string, value: string | undefined, quota: Quota): Promise<boolean>;
}

/** The bounds of one scope. */
export interface Quota {
  /** All its values together, as UTF-8. */
  maxBytes: number;
  maxKeys: number;
  /** The scope is forgotten this long after its last `set`. */
  ttlMs: number;
  /** `evict` drops the keys set longest ago to make room; a value over `maxBytes` is still refused. */
  whenFull: 'refuse' | 'evict';
}
