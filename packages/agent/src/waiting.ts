/** The promise's value, or `undefined` once the time is up. The work itself goes on. */
export function within<T>(ms: number, promise: Promise<T>): Promise<{ value: T } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(ms, 0), undefined);
    promise.then((value) => resolve({ value }), reject).finally(() => clearTimeout(timer));
  });
}
