import { readSync } from 'node:fs';

const STDIN = 0;
/** A host that answers at all quickly does so within this time. */
const MAX_POLL_MS = 0.5;

/** Node has no public way to make a pipe block. Windows cannot read one without blocking, so there nothing polls. */
const handle = process.platform === 'win32' ? undefined : (process.stdin as unknown as { _handle: Pipe })._handle;

interface Pipe {
  setBlocking(isBlocking: boolean): void;
}

let isBlocking = false;

/** Waits for bytes on stdin. Waking a process takes longer than most turns do, so with `mayPoll` it stays awake a while. */
export function readInput(buffer: Buffer, start: number, room: number, mayPoll: boolean): number {
  const pollUntil = mayPoll ? performance.now() + MAX_POLL_MS : 0;
  for (;;) {
    const shouldBlock = performance.now() > pollUntil;
    if (shouldBlock !== isBlocking) handle?.setBlocking(shouldBlock);
    isBlocking = shouldBlock;
    const { stackTraceLimit } = Error;
    // Each look at an empty pipe throws.
    Error.stackTraceLimit = 0;
    try {
      return readSync(STDIN, buffer, start, room, null);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
}
