interface Timer {
  due: number;
  callback: () => void;
  intervalMs: number | undefined;
}

const { now } = Date;
const timers = new Map<unknown, Timer>();
let lastId = 0;

function scheduler(repeats: boolean) {
  return (callback: (...args: unknown[]) => void, delay?: unknown, ...args: unknown[]): number => {
    if (typeof callback !== 'function') throw new TypeError('A timer needs a function to call.');
    const delayMs = Math.max(repeats ? 1 : 0, Math.ceil(Number(delay)) || 0);
    timers.set(++lastId, {
      due: now() + delayMs,
      callback: () => callback(...args),
      intervalMs: repeats ? delayMs : undefined,
    });
    return lastId;
  };
}

const clear = (id: unknown): void => void timers.delete(id);
const TIMER_GLOBALS = {
  setTimeout: scheduler(false),
  setInterval: scheduler(true),
  clearTimeout: clear,
  clearInterval: clear,
};

export function installTimers(): void {
  Object.assign(globalThis, TIMER_GLOBALS);
}

function earliest(): [unknown, Timer] | undefined {
  let first: [unknown, Timer] | undefined;
  for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
  return first;
}

export function msUntilNextTimer(): number {
  return timers.size === 0 ? Infinity : Math.max(0, (earliest()?.[1].due ?? 0) - now());
}

/** Intervals do not count: one that is never cleared would hold a finished script until its time limit. */
export function hasPendingTimeouts(): boolean {
  return timers.size > 0 && [...timers.values()].some((timer) => timer.intervalMs === undefined);
}

export function fireDueTimer(): void {
  const [id, timer] = earliest() ?? [];
  if (!timer || timer.due > now()) return;
  if (timer.intervalMs === undefined) timers.delete(id);
  else timer.due = now() + timer.intervalMs;
  timer.callback();
}
