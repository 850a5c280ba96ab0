// Some tools report a failure as an ordinary result, so a script goes on as if its write had been made. Only the tool
// knows whether it was, so such a call still counts as completed, and the model is told.
import type { Entry } from './types.ts';

/** `Error:`, `Database error:`, `ValueError:`, `Error executing query:` or `Failed to send:`. */
const ERROR_LABEL = /^(?:(?:\w{1,20} )?\w{0,30}error|(?:error|failed) [^\n:]{1,60}):/i;

/** The text of a result that reads like an error. Python servers send a text as `{ result }`. */
export function errorTextIn(output: unknown): string | undefined {
  const { error, result = output } = (output ?? {}) as { error?: unknown; result?: unknown };
  if (typeof error === 'string' && error !== '') return error;
  return typeof result === 'string' && ERROR_LABEL.test(result) ? result : undefined;
}

/** A write that reported success, and may have failed. */
export function isDoubtful({ effect, status, output, replaced }: Entry): boolean {
  return effect !== 'read' && status === 'ok' && !replaced && errorTextIn(output) !== undefined;
}
