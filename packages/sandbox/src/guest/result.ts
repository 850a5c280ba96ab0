import { Frame } from '../wire/protocol.ts';
import { type GuestFailure, host } from './host.ts';
import { type Policy, refuseCycle, toJson } from './json.ts';
import { type Outcome, onError } from './outcome.ts';
import { listen } from './promises.ts';

const values = new Map<Promise<unknown>, unknown>();
let unsettled = 0;

/** True while a promise in the result has yet to settle. */
export function isResultPending(): boolean {
  return unsettled > 0;
}

/** Sends the result, unless it holds promises that must be waited for first. */
export function sendResult({ value, lateChange }: NonNullable<Outcome['returned']>): GuestFailure | undefined {
  if (typeof value === 'function') {
    throw new TypeError('The script returned a function. Call it, and return what it gives.');
  }
  const policy: Policy = {
    onFunction: () => undefined,
    onCycle: refuseCycle,
    onPromise(promise) {
      if (values.has(promise)) return values.get(promise);
      values.set(promise, undefined);
      unsettled++;
      const onValue = (settled: unknown): void => {
        values.set(promise, settled);
        unsettled--;
      };
      return void listen(promise, onValue, onError);
    },
  };
  const json = toJson(value, policy);
  if (unsettled > 0) return undefined;
  // Asked last, because a promise in the result counts as awaited.
  return lateChange?.() ?? void host.send(Frame.done, 0, json === undefined ? '[]' : `[${json}]`);
}
