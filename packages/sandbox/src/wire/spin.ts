// Waking a thread takes longer than most turns do, and often puts it on the waker's core. So while turns
// follow each other closely, neither side sleeps.
import type { Mailbox } from './mailbox.ts';

/** Long enough for the system to move one of two threads to a free core. */
export const MAX_WATCH_MS = 4;
const SPIN_MS = 0.1;

/** True if the turn comes within a moment. */
export function spin(mailbox: Mailbox): boolean {
  const end = performance.now() + SPIN_MS;
  do {
    for (let look = 0; look < 32; look++) if (mailbox.hasTurn) return true;
  } while (performance.now() < end);
  return false;
}

/** The worker stays awake for as long as the host does. */
export function spinWhileWatched(mailbox: Mailbox): void {
  const end = performance.now() + MAX_WATCH_MS;
  while (mailbox.isWatched && !spin(mailbox) && performance.now() < end);
}
