import { type ContentBlock, type Validation, validateInput } from '@codemode-kit/schema';
import { isThenable, noteBigInts, outcomeOf, qualifiedName } from '@codemode-kit/schema/internal';
import type { CallRecord, ExecuteOptions, GateContext, SettledCall, ToolCall, Write } from '../types.ts';
import type { Reply } from './answers.ts';
import type { Attachments } from './attachments.ts';
import type { RecentResult } from './hints.ts';
import { type Abortable, controllerOf, withSignal } from './lazy-signal.ts';
import type { ToolResolver } from './tool-resolver.ts';
import { briefInput } from './writes.ts';

const RECENT_RESULTS = 4;

interface Request {
  id: number;
  /** What the VM knows the call by. It also counts requests that are no tool calls. */
  requestId: number;
  namespace: string;
  method: string;
  input: unknown;
}

export interface CallListener {
  readonly attachments: Attachments;
  readonly note: (text: string) => void;
  /** False while answers pile up faster than the script takes them. */
  canTakeAnswers(): boolean;
  onReply(reply: Reply): void;
  updateClocks(): void;
  whenIdle(): Promise<void>;
  timeLeftMs(): number;
}

interface UnderWay extends Abortable {
  request: Request;
  path: string;
  /** Its tool has been called. */
  hasStarted?: boolean;
  isWriting?: boolean;
}

/** The tool calls of one run: queues them, checks them, makes them and remembers how they went. */
export class Calls {
  readonly records: CallRecord[] = [];
  /** The latest result of each of the last few tools, for hints. */
  readonly recentResults: Map<string, RecentResult> = new Map();
  readonly underWay: Set<UnderWay> = new Set();
  openGates = 0;
  readonly #writes: { path: string; record: CallRecord; input: string }[] = [];
  readonly #resolver: ToolResolver;
  readonly #options: ExecuteOptions;
  readonly #listener: CallListener;
  readonly #maxConcurrent: number;
  readonly #whenIdle = (): Promise<void> => this.#listener.whenIdle();
  readonly #timeLeftMs = (): number => this.#listener.timeLeftMs();
  readonly #queue: (Request | undefined)[] = [];
  #lastValidation: Promise<Validation> | undefined;
  #next = 0;
  #starting = false;
  #closed = false;

  constructor(resolver: ToolResolver, options: ExecuteOptions, maxConcurrent: number, listener: CallListener) {
    this.#resolver = resolver;
    this.#options = options;
    this.#maxConcurrent = maxConcurrent;
    this.#listener = listener;
  }

  /** How many calls the script has made. */
  get count(): number {
    return this.#queue.length;
  }

  add(requestId: number, namespace: string, method: string, input: unknown): void {
    this.#queue.push({ id: this.#queue.length, requestId, namespace, method, input });
    this.startQueued();
  }

  startQueued(): void {
    // A synchronous tool ends inside this loop, which must not start a second one.
    if (this.#starting) return;
    this.#starting = true;
    while (this.#next < this.#queue.length && this.underWay.size < this.#maxConcurrent) {
      if (!this.#listener.canTakeAnswers()) break;
      const request = this.#queue[this.#next] as Request;
      this.#queue[this.#next++] = undefined;
      void this.#start(request);
    }
    this.#starting = false;
  }

  /** Starts nothing more, and aborts what is under way. */
  close(reason: () => Error, { spareWrites }: { spareWrites: boolean }): void {
    this.#closed = true;
    for (const call of this.underWay) {
      if (spareWrites && call.isWriting) continue;
      this.underWay.delete(call);
      controllerOf(call).abort(reason());
      this.#announce(call.request, call.hasStarted ? 'unknown' : 'unstarted');
    }
    for (const request of this.#queue.splice(this.#next)) this.#announce(request as Request, 'unstarted');
  }

  writes(): Write[] {
    return this.#writes.flatMap(({ path, input, record: { status } }) =>
      status === 'ok' || status === 'unknown' ? [{ path, status, input }] : [],
    );
  }

  async #start(request: Request): Promise<void> {
    const call: UnderWay = { request, path: `${request.namespace}.${request.method}` };
    let attached: readonly ContentBlock[] | undefined;
    const context = withSignal<GateContext>(call, {
      note: this.#listener.note,
      attach(blocks) {
        attached = blocks;
      },
      whenIdle: this.#whenIdle,
      timeLeftMs: this.#timeLeftMs,
    });
    this.underWay.add(call);
    let ok = false;
    let value: unknown;
    let record: CallRecord | undefined;
    try {
      // Each step awaits only a real promise, so a synchronous tool is answered in the same turn.
      const loading = this.#resolver.load(request.namespace, context);
      const named = (isThenable(loading) ? await loading : loading).get(request.method);
      if (this.#closed) return;
      if (!named) throw new Error(this.#resolver.describeMissing(request.namespace, request.method));
      const tool = named.definition;
      const path = `${request.namespace}.${named.method}`;
      record = { tool: qualifiedName(tool), status: 'error' };
      const index = this.records.push(record) - 1;
      // Taken now, because the tool may change its input.
      const write = tool.annotations?.readOnlyHint === true ? undefined : briefInput(request.input);

      const validating: Validation | Promise<Validation> =
        this.#options.validate === false
          ? { ok: true, value: request.input }
          : this.#inOrder(validateInput(tool, request.input, path));
      const validation = isThenable(validating) ? await validating : validating;
      if (this.#closed) return;
      if (!validation.ok) throw new Error(validation.message);
      const checked: ToolCall = { id: request.id, index, tool, path, input: validation.value, sent: request.input };

      record.status = 'denied';
      const gate = this.#options.gate?.(checked, context);
      if (isThenable(gate)) await this.#waitAt(gate);
      if (this.#closed) return;

      record.status = 'unknown';
      call.hasStarted = true;
      call.isWriting = write !== undefined;
      if (write !== undefined) this.#writes.push({ path, record, input: write });
      value = this.#options.invoke ? this.#options.invoke(checked, context) : tool.execute(checked.input, context);
      if (isThenable(value)) value = await value;
      ok = true;
      noteBigInts(value, context.note);
      this.#remember(path, { tool, value, blocks: attached });
      if (attached) this.#listener.attachments.add(request.requestId, value, attached);
    } catch (error) {
      value = error;
    }
    // After an abort the result has gone to the caller, and must not change.
    if (!this.underWay.delete(call)) return;
    const stillUnknown = !ok && outcomeOf(value) === 'unknown';
    if (record?.status === 'unknown' && !stillUnknown) record.status = ok ? 'ok' : 'error';
    this.#announce(request, record?.status ?? 'error', value);
    this.#listener.onReply({ id: request.requestId, ok, value, path: call.path });
    this.startQueued();
  }

  /** Keeps a call from overtaking an earlier one whose schema is checked asynchronously. */
  #inOrder(validating: Validation | Promise<Validation>): Validation | Promise<Validation> {
    if (!this.#lastValidation && !isThenable(validating)) return validating;
    const own = Promise.all([validating, this.#lastValidation]).then(([validation]) => {
      if (this.#lastValidation === own) this.#lastValidation = undefined;
      return validation;
    });
    this.#lastValidation = own;
    return own;
  }

  #announce({ id, namespace, method, input }: Request, status: SettledCall['status'], value?: unknown): void {
    if (!this.#options.onSettled) return;
    const named = this.#resolver.current(namespace).get(method);
    const path = `${namespace}.${named?.method ?? method}`;
    this.#options.onSettled({ id, path, tool: named?.definition, input, status, value });
  }

  async #waitAt(gate: PromiseLike<unknown>): Promise<void> {
    this.openGates++;
    this.#listener.updateClocks();
    try {
      await gate;
    } finally {
      this.openGates--;
      this.#listener.updateClocks();
    }
  }

  #remember(path: string, result: RecentResult): void {
    const recent = this.recentResults;
    if (!recent.has(path) && recent.size === RECENT_RESULTS) recent.delete(recent.keys().next().value as string);
    recent.set(path, result);
  }
}
