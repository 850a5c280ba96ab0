import { randomUUID } from 'node:crypto';
import type { ClientCapabilities, RequestId, Server } from '@modelcontextprotocol/server';
import { HttpError } from './http-exchange.ts';
import type { Relay } from './relay.ts';
import type { Elicit } from './served-tool.ts';
import { acceptsForms } from './server.ts';

/** A request body before the SDK has checked it. */
export interface Message {
  id?: RequestId;
  method?: string;
  params?: { capabilities?: ClientCapabilities; requestId?: RequestId; requestState?: unknown };
  result?: unknown;
  error?: unknown;
}

const CAN_BE_ASKED = 'forms-';

/**
 * A 2025 client's session, of which no replica keeps a record. The id itself says whether the client can be
 * asked, and answers and cancellations, which arrive as requests of their own, travel through the relay.
 */
export class LegacySession {
  readonly #relay: Relay;
  readonly #id: string;
  readonly #address: readonly string[];

  static idFor(initialize: Message): string {
    return `${acceptsForms(initialize.params?.capabilities) ? CAN_BE_ASKED : ''}${randomUUID()}`;
  }

  /** The user is part of every address, so knowing another's session id gives nothing. */
  constructor(relay: Relay, user: string, id: string) {
    this.#relay = relay;
    this.#id = id;
    this.#address = [user, id];
  }

  /** Passes on an answer or a cancellation. Resolves `false` for any other message. */
  async deliver(message: Message): Promise<boolean> {
    if (message.method === 'notifications/cancelled') {
      await this.#relay.post(['cancelled', ...this.#address, message.params?.requestId], null);
      return true;
    }
    if (!isAnswer(message)) return false;
    if (await this.#relay.post(['answer', ...this.#address, message.id], message)) return true;
    throw new HttpError(409, 'No script here waits for this answer, so it ran nothing.');
  }

  /** Returns the function that stops listening. */
  onCancelled(requestId: RequestId, cancel: () => void): () => void {
    return this.#relay.listen(['cancelled', ...this.#address, requestId], cancel);
  }

  /** Asks on the stream of the request being served. */
  elicitThrough(server: Server, relatedRequestId: RequestId): Elicit | undefined {
    if (!this.#id.startsWith(CAN_BE_ASKED)) return undefined;
    return async (params, signal) => {
      // The SDK would number the questions of every per-request server from 0.
      const id = randomUUID();
      const answer = Promise.withResolvers<Message>();
      const stopListening = this.#relay.listen(['answer', ...this.#address, id], answer.resolve);
      const giveUp = () => answer.resolve({});
      signal.addEventListener('abort', giveUp);
      try {
        await server.transport?.send(
          { jsonrpc: '2.0', id, method: 'elicitation/create', params },
          { relatedRequestId },
        );
        const { result } = await answer.promise;
        if (result === undefined) throw new Error('The client gave no answer.');
        return result;
      } finally {
        stopListening();
        signal.removeEventListener('abort', giveUp);
      }
    };
  }
}

function isAnswer({ method, result, error }: Message): boolean {
  return method === undefined && (result !== undefined || error !== undefined);
}
