import { Agent, EnvHttpProxyAgent, fetch, type RequestInit } from 'undici';
import { Refusal } from './connection.ts';
import { keepBigIntegers, LineReader, TOO_LARGE } from './lines.ts';
import { isLoopback } from './ourselves.ts';
import type { RemoteServerConfig } from './server-config.ts';

export interface Endpoint {
  url: URL;
  headers: Headers;
}

export function endpointOf(server: RemoteServerConfig): Endpoint {
  const url = URL.parse(server.url);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Refusal('its "url" must start with http:// or https://');
  const headers = new Headers();
  if (url.username || url.password) {
    const credentials = decodeURIComponent(`${url.username}:${url.password}`);
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
  }
  for (const [name, value] of Object.entries(server.headers ?? {})) {
    try {
      headers.set(name, value);
    } catch {
      throw new Refusal(`its header "${name.split(/[:\s]/, 1)[0]}" has a character that HTTP does not allow`);
    }
  }
  return { url: Object.assign(url, { username: '', password: '', hash: '' }), headers };
}

export interface Network {
  /** `hidden` is taken out of the response. */
  fetch(input: string | URL, init?: globalThis.RequestInit, hidden?: string): Promise<Response>;
  close(): Promise<void>;
}

/**
 * Node's own `fetch` gives up on a response after five silent minutes, whatever the script's clock says, and
 * ignores `HTTPS_PROXY`.
 */
export function openNetwork(url: URL): Network {
  const timeouts = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher = isLoopback(url) ? new Agent(timeouts) : new EnvHttpProxyAgent(timeouts);
  return {
    async fetch(input, init, hidden) {
      const response = await fetch(input, { ...(init as RequestInit), dispatcher });
      const rewrite = (line: string) => keepBigIntegers(hidden ? line.replaceAll(hidden, '[hidden]') : line);
      const body = (response.body as ReadableStream<Uint8Array> | null)?.pipeThrough(rewriteLines(rewrite));
      return new Response(body, { status: response.status, headers: [...response.headers] });
    },
    close: () => dispatcher.destroy(),
  };
}

function rewriteLines(rewrite: (line: string) => string): TransformStream<Uint8Array, Uint8Array> {
  const ready: string[] = [];
  const lines = new LineReader((line) => ready.push(rewrite(line), '\n'));
  const pass = (controller: TransformStreamDefaultController<Uint8Array>) => {
    if (ready.length > 0) controller.enqueue(Buffer.from(ready.splice(0).join('')));
  };
  return new TransformStream({
    transform(chunk, controller) {
      if (!lines.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length))) throw new Error(TOO_LARGE);
      pass(controller);
    },
    flush(controller) {
      lines.flush();
      pass(controller);
    },
  });
}
