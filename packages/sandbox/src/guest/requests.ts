import { type Answer, type FrameType, SCRIPT_FILE, type ThrownError } from '../wire/protocol.ts';
import { host } from './host.ts';

const withResolvers = Promise.withResolvers.bind(Promise);

/** A request whose promise the script holds. */
export interface Pending {
  id: number;
  /** The call's line, or an error made at the call. A rejection leaves its own error here. */
  origin: Error | number;
  /** Held until the answer comes, so that queued arguments count against the script's memory. */
  json: string;
  /** Dropped with the answer. The promise may point here, and a cycle would keep its result alive. */
  resolvers: PromiseWithResolvers<unknown> | undefined;
  answer: Answer | undefined;
}

/** A request's id is its index. */
const requests: (Pending | undefined)[] = [];
let pendingCount = 0;

export function hasPendingRequests(): boolean {
  return pendingCount > 0;
}

function fill(error: Error, { message, data }: ThrownError): Error {
  error.message = message;
  if (data !== undefined) (error as Error & { data: unknown }).data = data;
  return error;
}

function errorAt(line: number): Error {
  const error = new Error();
  error.stack = `    at ${SCRIPT_FILE}:${line}:1\n`;
  return error;
}

export function requestNow(type: FrameType, json: string): unknown {
  const id = requests.length;
  requests[id] = undefined;
  host.send(type, id, json);
  const answer = host.wait(id);
  if (answer[1]) return answer[2];
  throw fill(new Error(), answer[2]);
}

export function requestLater(type: FrameType, json: string, origin: Error | number): Pending {
  const id = requests.length;
  const pending = { id, origin, json, resolvers: withResolvers(), answer: undefined };
  requests[id] = pending;
  pendingCount++;
  host.send(type, id, json);
  return pending;
}

export function settleRequest(answer: Answer, onRejection?: (promise: Promise<unknown>, error: Error) => void): void {
  const pending = requests[answer[0]] as Pending;
  const resolvers = pending.resolvers as PromiseWithResolvers<unknown>;
  requests[answer[0]] = pending.resolvers = undefined;
  pendingCount--;
  pending.answer = answer;
  pending.json = '';
  if (answer[1]) resolvers.resolve(answer[2]);
  else {
    pending.origin = fill(typeof pending.origin === 'number' ? errorAt(pending.origin) : pending.origin, answer[2]);
    resolvers.reject(pending.origin);
    onRejection?.(resolvers.promise, pending.origin);
  }
}

/** Does what `await` would have done, by blocking. */
export function valueOfRequest(pending: Pending): unknown {
  if (!pending.answer) settleRequest(host.wait(pending.id));
  if (pending.answer?.[1]) return pending.answer[2];
  throw pending.origin;
}
