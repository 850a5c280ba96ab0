import type { Stats } from 'node:fs';
import { statOf } from './paths.ts';

/** Changes whenever a file does, even when its size and modification time are put back. Empty for a missing file. */
export type Stamp = readonly [] | readonly [size: number, modified: number, changed: number, inode: number];

export function stampOf(stats: Stats | undefined): Stamp {
  return stats ? [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino] : [];
}

export function sameStamp(a: Stamp, b: Stamp): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
}

export function isCurrent(path: string, stamp: Stamp): boolean {
  return sameStamp(stamp, stampOf(statOf(path)));
}

/** Whether a write from now on could still fall in the same tick of the file system's clock as the last one. */
export function isUnsettled(stats: Stats | undefined): boolean {
  if (!stats) return false;
  const now = Date.now();
  return [stats.mtimeMs, stats.ctimeMs].some((time) => Math.abs(now - time) < (time % 1000 === 0 ? 2100 : 100));
}
