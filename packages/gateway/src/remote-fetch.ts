import { Agent, EnvHttpProxyAgent, fetch, type RequestInit } from 'undici';
import { Refusal } from './connection.ts';
import { keepBigIntegers, LineReader, MAX_MESSAGE_BYTES, TOO_LARGE } from './lines.ts';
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
  /** `hide` sees the text of the response before the SDK does. */
  fetch(input: string | URL, init?: globalThis.RequestInit, hide?: (text: string) => string): Promise<Response>;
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
    async fetch(input, init, hide = (text) => text) {
      const response = await fetch(input, { ...(init as RequestInit), dispatcher });
      const rewrite = (line: string) => keepBigIntegers(hide(line));
      const body = response.body as ReadableStream<Uint8Array> | null;
      // The usual answer is read in one piece, which takes half the time of a second stream.
      if (body && response.ok && response.headers.get('content-type')?.startsWith('application/json')) {
        const json = async () => JSON.parse(rewrite(await readText(body)));
        return Object.assign(response as Response, { json });
      }
      return new Response(body?.pipeThrough(rewriteLines(rewrite)), {
        status: response.status,
        headers: [...response.headers],
      });
    },
    close: () => dispatcher.destroy(),
  };
}

async function readText(body: ReadableStream<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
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
