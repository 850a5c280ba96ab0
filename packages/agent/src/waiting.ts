/** The promise's value, or `undefined` once the time is up. The work itself goes on. */
export function within<T>(ms: number, promise: Promise<T>): Promise<{ value: T } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(ms, 0), undefined);
    promise.then((value) => resolve({ value }), reject).finally(() => clearTimeout(timer));
  });
}

/** Stops waiting when the signal fires. The work goes on, since others may share it. */
export function unlessAborted<T>(signal: AbortSignal | undefined, promise: Promise<T>): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
