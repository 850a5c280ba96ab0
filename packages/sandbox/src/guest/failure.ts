import { Frame } from '../wire/protocol.ts';
import { type GuestFailure, host } from './host.ts';

const { stringify } = JSON;
const { assign, create } = Object;

export function sendFailure(failure: GuestFailure): void {
  host.send(Frame.failed, 0, stringify(assign(create(null), failure)));
}

/** Fails the run on the spot. A `catch` around the mistake would turn it into a wrong answer. */
export function halt(failure: GuestFailure): never {
  sendFailure({ stack: new Error().stack, ...failure });
  return host.halt();
}
