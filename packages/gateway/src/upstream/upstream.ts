import {
  type Tool,
  type ToolContext,
  type ToolDefinition,
  type ToolSource,
  unwrapMcpResult,
} from '@codemode-kit/schema';
import { unlessAborted, within } from '@codemode-kit/schema/internal';
import { introducesItselfAsCodemode } from '../config/self-reference.ts';
import { notesOn } from '../config/server-config.ts';
import { withDeadline } from '../deadline.ts';
import { Refusal, ServerUnavailableError } from '../errors.ts';
import { Redactor } from '../redactor.ts';
import type { ConnectContext, Connection, Log } from '../transport/connection.ts';
import { describeFailure, needsLogin, timedOut, wasAnswered } from '../transport/sdk-errors.ts';
import { type Call, makeCall } from './call.ts';
import { KnownTools } from './known-tools.ts';
import { ListCache } from './list-cache.ts';
import { resourceAccess } from './resources.ts';
import { ServerRequests, type ServerRequestsOptions } from './server-requests.ts';
import { type Caller, Session } from './session.ts';
import { WriteQueue, writesOwnData } from './write-queue.ts';

const DEFAULT_START_TIMEOUT_MS = 30_000;
/** Changes come in bursts, and some servers announce one whenever they are asked for the list. */
const RELIST_DELAY_MS = 200;
/** A server that is slow to list its tools again is used with the last good list. */
const RELIST_WAIT_MS = 2000;

interface UpstreamOptions extends ServerRequestsOptions {
  cache?: { folder: string; identify(): unknown };
  open(context: ConnectContext): Connection | Promise<Connection>;
  log: Log;
}

/** One server as a namespace. It connects when it is needed, and again when it is needed after a loss. */
export class Upstream {
  readonly source: ToolSource;
  readonly #options: UpstreamOptions;
  readonly #redactor: Redactor;
  readonly #requests: ServerRequests;
  readonly #cache: ListCache | undefined;
  readonly #closed = new AbortController();
  readonly #calls = new Set<Promise<unknown>>();
  readonly #retired = new Set<Session>();
  readonly #known: KnownTools;
  readonly #writes = new WriteQueue();
  /** Logged once, when the server is first used. */
  readonly #notes: string[];
  #isCodemode = false;
  #lastFailure: string | undefined;
  #session: Session | undefined;
  #connecting: Promise<Session | undefined> | undefined;
  #checking: Promise<unknown> | undefined;
  #relisting: Promise<unknown> | undefined;
  #relistTimer: NodeJS.Timeout | undefined;

  constructor(options: UpstreamOptions) {
    const { namespace, server, cache } = options;
    this.#options = options;
    this.#notes = server ? notesOn(server) : [];
    this.#redactor = new Redactor(server);
    this.#requests = new ServerRequests(options, this.#redactor);
    this.#cache = cache && new ListCache(cache.folder, cache.identify, this.#redactor);
    const toTool = (definition: ToolDefinition): Tool => ({
      ...definition,
      namespace,
      execute: (input, context) => {
        const make = () =>
          this.#make({ name: definition.name, send: (...to) => this.#callTool(definition, input, ...to) }, context);
        return writesOwnData(definition) ? this.#writes.add(make, context.signal) : make();
      },
    });
    this.#known = new KnownTools(server, toTool, this.#cache);
    this.source = {
      namespace,
      current: () => this.#known.current.tools,
      about: () => {
        const { about } = this.#known.current;
        return about && { ...about, description: server?.description ?? about.description };
      },
      load: (signal) => this.#load(signal),
      ...resourceAccess((call, context) => this.#make(call, context)),
    };
  }

  async close(): Promise<void> {
    this.#closed.abort(new Refusal('the gateway is closed'));
    clearTimeout(this.#relistTimer);
    await this.#connecting?.catch(() => {});
    await Promise.all([this.#session, ...this.#retired].map((session) => session?.close()));
  }

  async #load(signal?: AbortSignal): Promise<readonly Tool[]> {
    const loading = this.#ready().then(() => (this.#relistTimer ? this.#relist() : this.#relisting));
    await unlessAborted(loading, signal, () => this.#unavailable('it is still starting'));
    return this.#known.current.tools;
  }

  async #make<T>(call: Call<T>, context: ToolContext): Promise<T> {
    const session = (await unlessAborted(this.#ready(), context.signal)) as Session;
    const { namespace, server } = this.#options;
    const target = { namespace, session, requests: this.#requests, redactor: this.#redactor };
    const result = makeCall({ ...target, timeoutMs: server?.callTimeoutMs }, call, context);
    this.#calls.add(result);
    return result.finally(() => this.#calls.delete(result));
  }

  /** The caller's definition may come from the cache or an earlier list. The live one decides. */
  async #callTool(chosen: ToolDefinition, input: unknown, session: Session, caller: Caller): Promise<unknown> {
    const live = this.#known.current.byName.get(chosen.name);
    if (!live) throw new Refusal('it no longer offers that tool');
    if (chosen.annotations?.readOnlyHint && !live.annotations?.readOnlyHint) {
      throw new Refusal('that tool is no longer marked read-only');
    }
    return unwrapMcpResult(await session.callTool(live, input, caller), caller.context);
  }

  async #ready(): Promise<Session | undefined> {
    // Listing is a request that may be repeated, so it is the one that finds out whether the session is still there.
    if (this.#session?.connection.isOpen() && this.#session.needsCheck()) this.#checking = this.#relist();
    await this.#checking;
    if (this.#closed.signal.aborted) throw this.#unavailable(this.#closed.signal.reason.message);
    if (this.#isCodemode || this.#session?.connection.isOpen()) return this.#session;
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  async #connect(): Promise<Session | undefined> {
    const { server, open, log } = this.#options;
    for (const note of this.#notes.splice(0)) log('warn', note, { isNote: true });
    // The old process may hold a port or a lock that the new one needs.
    await this.#session?.close();
    this.#session = undefined;
    let session: Session | undefined;
    try {
      await this.#inTime(async (signal) => {
        this.#cache?.noteConnecting();
        const requests = this.#requests;
        const { capabilities } = requests;
        const connection = await open({
          redactor: this.#redactor,
          log,
          signal,
          capabilities,
          answer: requests.answer.bind(requests),
        });
        session = new Session(connection, requests, () => this.#listChanged());
        this.#isCodemode = server !== undefined && introducesItselfAsCodemode(server, session.serverName);
        if (!this.#isCodemode) await this.#list(session, signal);
        await requests.whenRootsAreTakenUp();
        signal.throwIfAborted();
      });
    } catch (error) {
      const reason = session?.connection.explainLoss?.() ?? describeFailure(error, this.#redactor);
      const failure = new ServerUnavailableError(this.#options.namespace, reason, needsLogin(error));
      await session?.close();
      // Every search tries the server again.
      if (!this.#closed.signal.aborted && failure.message !== this.#lastFailure) log('warn', failure.message);
      this.#lastFailure = failure.message;
      throw failure;
    }
    this.#session = session;
    this.#lastFailure = undefined;
    if (this.#isCodemode) await session?.close();
    log(
      'info',
      this.#isCodemode ? 'Skipped: it is this program.' : `Connected, with ${this.source.current().length} tools.`,
    );
    return session;
  }

  #listChanged(): void {
    this.#relistTimer ??= setTimeout(() => void this.#relist(), RELIST_DELAY_MS).unref();
  }

  #relist(): Promise<unknown> {
    clearTimeout(this.#relistTimer);
    this.#relistTimer = undefined;
    const session = this.#session;
    if (!session?.connection.isOpen()) {
      if (this.#connecting) this.#listChanged();
      return Promise.resolve();
    }
    const listing = this.#inTime((signal) => this.#list(session, signal)).catch((error) => {
      if (session !== this.#session || !session.connection.isOpen() || this.#closed.signal.aborted) return;
      this.#options.log('warn', `Kept the last list of tools: ${describeFailure(error, this.#redactor)}.`);
      if (!wasAnswered(error) && !timedOut(error) && !(error instanceof Refusal)) void this.#retire(session);
    });
    this.#relisting = within(RELIST_WAIT_MS, listing);
    return this.#relisting;
  }

  #list(session: Session, signal: AbortSignal): Promise<void> {
    return this.#known.update(unlessAborted(session.listTools(signal, this.#options.log), signal));
  }

  #inTime(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    return withDeadline(this.#options.server?.startTimeoutMs ?? DEFAULT_START_TIMEOUT_MS, this.#closed.signal, work);
  }

  /** New calls get a new session, while those under way may still get their answers. */
  async #retire(session: Session): Promise<void> {
    this.#session = undefined;
    this.#retired.add(session);
    await Promise.allSettled(this.#calls);
    await session.close();
    this.#retired.delete(session);
  }

  #unavailable(reason: string): ServerUnavailableError {
    return new ServerUnavailableError(this.#options.namespace, reason);
  }
}
