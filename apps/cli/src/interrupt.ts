// As a shell reports a process that the signal ended.
const STATUS_BY_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Turns Ctrl-C or a request to stop into an abort, so that `work` can stop its children. A second one exits at once. */
export async function interruptible(work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const controller = new AbortController();
  let status: number | undefined;
  function stop(signal: keyof typeof STATUS_BY_SIGNAL): void {
    if (status !== undefined) process.exit(status);
    status = STATUS_BY_SIGNAL[signal];
    controller.abort(new Error('Interrupted.'));
  }
  for (const signal in STATUS_BY_SIGNAL) process.on(signal, stop);
  try {
    const own = await work(controller.signal);
    return status ?? own;
  } catch (error) {
    if (status === undefined) throw error;
    return status;
  } finally {
    for (const signal in STATUS_BY_SIGNAL) process.off(signal, stop);
  }
}
