const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
/** Time for a preloaded trace exporter to flush, after which nothing may keep the process alive. */
const EXIT_DEADLINE_MS = 5_000;

/** Resolves at the next signal that asks the process to stop. The listeners stay, so none ends it before its children. */
export function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
}

export function exitSoon(): void {
  setTimeout(() => process.exit(), EXIT_DEADLINE_MS).unref();
}
