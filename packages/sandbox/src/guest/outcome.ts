import type { GuestFailure } from './host.ts';
import { findLateChange } from './late-changes.ts';

export interface Outcome {
  returned?: { value: unknown; lateChange?(): GuestFailure | undefined };
  thrown?: { error: unknown };
}

/** How the script's own function has ended, if it has. */
export const outcome: Outcome = { returned: undefined, thrown: undefined };

export function onValue(value: unknown): void {
  outcome.returned = { value, lateChange: findLateChange() };
}

export function onError(error: unknown): void {
  outcome.thrown ??= { error };
}

/** For a callback that has no caller to throw to. */
export function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    onError(error);
  }
}
