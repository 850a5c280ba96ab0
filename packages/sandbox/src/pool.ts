// One pool serves every sandbox in the process: a worker keeps nothing of a run.
import { availableParallelism } from 'node:os';
import { messageOf } from '@codemode-kit/schema';
import { Thread } from './thread.ts';
import { RunFailure } from './wire/protocol.ts';

const MAX_THREADS = 128;
/** A run that takes longer than this may be stuck, so nobody waits for its thread. */
const PATIENCE_MS = 10;
const STALL_MS = 50;
const IDLE_MS = 30_000;
const CORES = availableParallelism();

export interface Waiter {
  onThread(thread: Thread): void;
  onCrash(failure: RunFailure): void;
}

const waiters = new Set<Waiter>();
const starting = new Set<Thread>();
const busySince = new Map<Thread, number>();
/** The most recently used thread is last, and is used first. */
const idle: { thread: Thread; since: number }[] = [];
let lastBriskEnd = -Infinity;
let growthTimer: NodeJS.Timeout | undefined;
let shrinkTimer: NodeJS.Timeout | undefined;

function failWaiters(failure: RunFailure): void {
  // With other threads at work, one of them will serve the queue.
  if (busySince.size + starting.size === 0) for (const waiter of [...waiters]) waiter.onCrash(failure);
}

function startThread(): void {
  try {
    const thread: Thread = new Thread({
      onFrames() {
        starting.delete(thread);
        release(thread);
      },
      onCrash(failure) {
        starting.delete(thread);
        failWaiters(failure);
      },
    });
    starting.add(thread);
  } catch (error) {
    const advice = 'If the application is bundled, mark @codemode-kit/sandbox as external.';
    failWaiters(new RunFailure('sandbox', `The sandbox could not start: ${messageOf(error)}. ${advice}`));
  }
}

/** Short runs share one thread for each core. Runs that are slow or wait for tools get one each. */
function grow(): void {
  growthTimer = undefined;
  if (waiters.size === 0) return;
  const now = performance.now();
  // While short runs keep ending, or a reply lies unread, a slow run means a busy machine: threads would add to that.
  const stalled = now - lastBriskEnd > STALL_MS;
  const held = [...busySince].filter(
    ([thread, since]) => thread.hasTurn || (stalled && now - since > PATIENCE_MS && !thread.mailbox.hasTurn),
  ).length;
  const brisk = busySince.size - held;
  const room = Math.min(waiters.size, MAX_THREADS - busySince.size, Math.max(CORES, held) - brisk);
  for (let count = starting.size; count < room; count++) startThread();
  // The timer also keeps the process alive while runs wait.
  if (waiters.size > 0) growthTimer = setTimeout(grow, PATIENCE_MS);
}

function shrink(): void {
  const now = performance.now();
  while (idle.length > 1 && now - (idle[0]?.since ?? now) >= IDLE_MS) idle.shift()?.thread.stop();
  shrinkTimer = idle.length > 1 ? setTimeout(shrink, IDLE_MS).unref() : undefined;
}

function assign(thread: Thread, waiter: Waiter): void {
  busySince.set(thread, performance.now());
  waiter.onThread(thread);
}

/** Starts a worker now, so that it is ready by the time of the first run. */
export function warmUp(): void {
  if (idle.length + starting.size + busySince.size === 0) startThread();
}

/** True when a new run would have to wait behind others. */
export function isCrowded(): boolean {
  return idle.length === 0 && waiters.size + busySince.size >= CORES;
}

export function hasFreeCore(): boolean {
  return busySince.size + starting.size < CORES;
}

export function acquire(waiter: Waiter): void {
  for (let spare = idle.pop(); spare; spare = idle.pop()) {
    if (spare.thread.stopped) continue;
    assign(spare.thread, waiter);
    return;
  }
  waiters.add(waiter);
  if (!growthTimer) grow();
}

export function withdraw(waiter: Waiter): void {
  waiters.delete(waiter);
  if (waiters.size > 0) return;
  clearTimeout(growthTimer);
  growthTimer = undefined;
}

const NOBODY = { onFrames() {}, onCrash() {} };

export function release(thread: Thread): void {
  const now = performance.now();
  if (now - (busySince.get(thread) ?? -Infinity) < PATIENCE_MS) lastBriskEnd = now;
  busySince.delete(thread);
  thread.listener = NOBODY;
  if (thread.stopped) return;
  const [next] = waiters;
  if (next) {
    withdraw(next);
    assign(thread, next);
  } else if (idle.push({ thread, since: now }) > 1 && !shrinkTimer) shrink();
}
