// Waking a thread takes longer than most turns do, so a side that has sent its turn may poll for the reply. The host
// decides when, and the worker stays awake only as long as the host does.
import type { Mailbox } from './mailbox.ts';

/** Neither side polls for longer than this. It is long enough for the system to move one of them to a free core. */
export const MAX_POLL_MS = 4;
const SPIN_MS = 0.1;
/** How long a sleeping worker may take to wake on another core. */
const WAKE_MS = 0.2;
/** A longer time between two looks at the clock means that this thread was taken off its core. */
const MAX_GAP_MS = 0.05;

/** True if the other side takes the turn while this thread keeps running, which shows that each has a core. */
export function seesTurnTaken(mailbox: Mailbox): boolean {
  const sentAt = performance.now();
  for (let last = sentAt; ; ) {
    const isTaken = mailbox.isTurnTaken;
    const now = performance.now();
    if (now - last > MAX_GAP_MS || now - sentAt > WAKE_MS) return false;
    if (isTaken) return true;
    last = now;
  }
}

/** True if the turn comes within a moment. */
export function spin(mailbox: Mailbox): boolean {
  const end = performance.now() + SPIN_MS;
  do {
    for (let look = 0; look < 32; look++) if (mailbox.hasTurn) return true;
  } while (performance.now() < end);
  return false;
}

export function spinWhileHostPolls(mailbox: Mailbox): void {
  const end = performance.now() + MAX_POLL_MS;
  while (mailbox.isHostPolling && !spin(mailbox) && performance.now() < end);
}
