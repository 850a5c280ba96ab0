import { STATUS_CODES } from 'node:http';
import { type ToolContext, ToolError, type ToolOutcome } from '@codemode-kit/schema';
import { type JsonObject, messageOf } from '@codemode-kit/schema/internal';
import {
  type Access,
  exchange,
  type HttpRequest,
  type HttpResponse,
  MAX_RESPONSE_MIB,
  requestFor,
} from '../http/exchange.ts';
import { isRead, type Plan } from '../operation/plan.ts';
import { buildRequest, type Destination } from './build.ts';
import { joinPages, listsIn, nextPageOf } from './pages.ts';
import { bodyOf, headersOf } from './response.ts';
import { read } from './retry.ts';

const MAX_PAGES = 1000;
const MAX_QUOTED_CHARS = 500;
/** The codes of errors in connecting, in the TLS handshake, or in the request itself. */
const BEFORE_SENDING = /^(ECONNREFUSED|UND_ERR_(CONNECT_TIMEOUT|INVALID_ARG))$|CERT|_VERIFY_|WRONG_VERSION/;

export async function call(
  plan: Plan,
  endpoint: Access & Destination,
  input: JsonObject | undefined,
  context: ToolContext | undefined,
): Promise<unknown> {
  const { credentials } = endpoint;
  let label = `${plan.method} ${plan.path}`;
  const expectsJson = plan.expectsJson && input?.$accept === undefined;

  function parse(response: HttpResponse): unknown {
    const { status } = response;
    const onMalformed = (body: string) => {
      // A failure is reported by its status, with whatever text it has.
      if (status >= 300) return;
      const message = `${label} answered ${status}, but its JSON is malformed. error.data.body has the text: `;
      const outcome = isRead(plan.method) ? 'failed' : 'unknown';
      throw new ToolError(message + body.slice(0, MAX_QUOTED_CHARS), { outcome, data: { status, body } });
    };
    return bodyOf(response, { expectsJson, credentials, note: context?.note, onMalformed });
  }

  function assertSuccess(response: HttpResponse, outcome: ToolOutcome = 'failed'): HttpResponse {
    const { status, headers } = response;
    // 304 answers a conditional request, which the script asked for.
    if (status < 300 || status === 304) return response;
    const body = parse(response);
    const details = [
      headers.location && `It points to ${credentials.hide(headers.location)}.`,
      headers['retry-after'] && `Retry-After: ${credentials.hide(headers['retry-after'])}.`,
      body !== null && (typeof body === 'string' ? body : JSON.stringify(body)).slice(0, MAX_QUOTED_CHARS),
    ];
    const message = [
      `${label} answered ${status} ${STATUS_CODES[status] ?? ''}`.trim(),
      details.filter(Boolean).join(' '),
    ];
    throw new ToolError(message.filter(Boolean).join(': '), { outcome, data: { status, body } });
  }

  /** A write is sent once, whatever the answer. */
  async function write(request: HttpRequest): Promise<HttpResponse> {
    const response = await exchange(request, endpoint, context?.signal);
    const { status, headers } = response;
    // 303 means that it is done, and where its result is.
    if (status === 303 && headers.location) {
      const result = await read(requestFor(headers.location, response, request), endpoint, context).catch(() => {});
      return result && result.status < 300 ? result : { ...response, bytes: Buffer.alloc(0) };
    }
    // A form's handler answers 302 after it has run.
    return assertSuccess(response, status === 302 || (status >= 500 && status !== 501) ? 'unknown' : 'failed');
  }

  async function readAllPages(first: HttpRequest): Promise<{ response: HttpResponse; body: unknown }> {
    const pages: unknown[] = [];
    const seen = new Set<string>();
    for (let request = first, bytes = 0; ; ) {
      seen.add(request.url.href);
      const response = assertSuccess(await read(request, endpoint, context));
      pages.push(parse(response));
      bytes += response.bytes.length;
      const next = nextPageOf(response);
      if (next === undefined) return { response, body: joinPages(pages) };
      request = requestFor(next, response, request);
      if (listsIn(pages[0]).length === 0) throw new Error('its pages hold no list to join');
      if (seen.has(request.url.href)) throw new Error(`page ${pages.length} links back to an earlier page`);
      if (pages.length >= MAX_PAGES) throw new Error('it has more than 1,000 pages. Ask for larger pages, or for less');
      if (bytes > MAX_RESPONSE_MIB * 2 ** 20) throw new Error(`its pages hold more than ${MAX_RESPONSE_MIB} MiB`);
    }
  }

  async function send(request: HttpRequest): Promise<{ response: HttpResponse; body: unknown }> {
    if (input?.$allPages === true && plan.method === 'GET') return readAllPages(request);
    const response = isRead(plan.method) ? assertSuccess(await read(request, endpoint, context)) : await write(request);
    return { response, body: parse(response) };
  }

  let request: HttpRequest | undefined;
  try {
    request = buildRequest(plan, endpoint, input ?? {});
    const path = request.url.pathname.slice(endpoint.server.pathname.replace(/\/$/, '').length);
    label = `${plan.method} ${credentials.hide(path)}`;
    const { response, body } = await send(request);
    return input?.$response === true
      ? { status: response.status, headers: headersOf(response, credentials), body }
      : body;
  } catch (error) {
    if (error instanceof ToolError) throw error;
    // The cause is left off, since a library's error may hold the request.
    const reason = credentials.hide(messageOf(error) || String((error as NodeJS.ErrnoException).code));
    if (request === undefined || neverConnected(error)) throw new ToolError(`${label} was not sent: ${reason}.`);
    throw new ToolError(`${label} failed: ${reason}.`, { outcome: isRead(plan.method) ? 'failed' : 'unknown' });
  }
}

function neverConnected(error: unknown): boolean {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException;
  return BEFORE_SENDING.test(code) || syscall === 'connect' || syscall === 'getaddrinfo';
}
