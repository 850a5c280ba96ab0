import { type Stats, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** How a file or folder looked. Adding, removing or renaming an entry changes its folder's stamp. */
export interface Stamp {
  path: string;
  inode: number | undefined;
  /** NaN, which equals nothing, if the stamp cannot be trusted. */
  changedMs: number | undefined;
}

/** ext4, XFS, Btrfs, F2FS and overlays. */
const DISK_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x794c7630];
/** tmpfs and ZFS. Network and FUSE mounts can cache their times or make them up. */
const OTHER_LOCAL_FILE_SYSTEMS = [0x01021994, 0x2fc12fc1];
const FINE_TICK_MS = 50;
const COARSE_TICK_MS = 2000;

function typeOf(folder: string): number {
  try {
    return process.platform === 'linux' ? statfsSync(folder).type >>> 0 : 0;
  } catch {
    return 0;
  }
}

export function hasReliableFolderTimes(root: string): boolean {
  // There the type is not a stable number, but the disk that holds the users is always local.
  if (process.platform === 'darwin') return look(root)?.dev === look('/Users')?.dev;
  return [...DISK_FILE_SYSTEMS, ...OTHER_LOCAL_FILE_SYSTEMS].includes(typeOf(root));
}

/** Whether every write to a flushed file changes its stamp, even a write through a memory map. */
export function hasReliableFileTimes(root: string): boolean {
  return DISK_FILE_SYSTEMS.includes(typeOf(root));
}

/**
 * Vouches for what was read from `path` after `sinceMs`. It cannot if the path changed since then, or within
 * a tick of the file system's clock before: a further change in the same tick would leave the same stamp.
 */
export function takeStamp(path: string, sinceMs: number): Stamp {
  const stats = look(path);
  // A missing file may have gone just now, which its folder would show.
  const lastMs = stats?.ctimeMs ?? lastChangeAbove(path);
  const isSettled = lastMs < sinceMs - (lastMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS);
  return { path, inode: stats?.ino, changedMs: isSettled ? stats?.ctimeMs : Number.NaN };
}

export function isUnchanged({ path, inode, changedMs }: Stamp): boolean {
  const stats = look(path);
  // The change time, unlike the modification time, cannot be set back.
  return stats?.ino === inode && stats?.ctimeMs === changedMs;
}

function lastChangeAbove(path: string): number {
  const folder = dirname(path);
  return folder === path ? 0 : (look(folder)?.ctimeMs ?? lastChangeAbove(folder));
}

const QUIET = { throwIfNoEntry: false };

function look(path: string): Stats | undefined {
  try {
    return statSync(path, QUIET);
  } catch {
    return undefined;
  }
}
