import type { Answer, FrameType, ThrownError } from '../wire/protocol.ts';
import { host } from './host.ts';

/** A request whose promise the script holds. */
export interface Pending {
  id: number;
  promise: Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  /** Made at the call, so that a rejection has the call's line. */
  error: Error;
  /** Held until the answer comes, so that queued arguments count against the script's memory. */
  json: string;
  answer: Answer | undefined;
}

let lastId = 0;
let pendingCount = 0;
const pendingById: Record<number, Pending> = Object.create(null);

export function hasPendingRequests(): boolean {
  return pendingCount > 0;
}

function fill(error: Error, { message, data }: ThrownError): Error {
  error.message = message;
  if (data !== undefined) (error as Error & { data: unknown }).data = data;
  return error;
}

export function requestNow(type: FrameType, json: string): unknown {
  host.send(type, ++lastId, json);
  const answer = host.wait(lastId);
  if (answer[1]) return answer[2];
  throw fill(new Error(), answer[2]);
}

export function requestLater(type: FrameType, json: string, error: Error): Pending {
  const pending = { id: ++lastId, error, json, answer: undefined } as Pending;
  pending.promise = new Promise((resolve, reject) => {
    pending.resolve = resolve;
    pending.reject = reject;
  });
  pendingById[lastId] = pending;
  pendingCount++;
  host.send(type, lastId, json);
  return pending;
}

export function settleRequest(answer: Answer): Pending {
  const pending = pendingById[answer[0]] as Pending;
  delete pendingById[answer[0]];
  pendingCount--;
  pending.answer = answer;
  pending.json = '';
  if (answer[1]) pending.resolve(answer[2]);
  else pending.reject(fill(pending.error, answer[2]));
  return pending;
}

/** Does what `await` would have done, by blocking. */
export function valueOfRequest(pending: Pending): unknown {
  if (!pending.answer) settleRequest(host.wait(pending.id));
  if (pending.answer?.[1]) return pending.answer[2];
  throw pending.error;
}
