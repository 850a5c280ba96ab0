/** A mistake by the caller or in the set-up. A script's failure is a result, never one of these. */
export class CodemodeError extends Error {
  override readonly name: string = 'CodemodeError';
  /** Stable and snake_case, such as `invalid_option`; the message may change. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}
