import { type Stats, statfsSync, statSync } from 'node:fs';

/** How a file or folder looked. Adding, removing or renaming an entry changes its folder's stamp. */
export interface Stamp {
  path: string;
  inode: number | undefined;
  changedMs: number | undefined;
}

/** NFS, SMB, CIFS, SMB2, FUSE, 9P, VirtualBox and Ceph mounts, whose folder times can be cached or made up. */
const REMOTE_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x65735546, 0x01021997, 0x786f4256, 0xc36400];
const FINE_TICK_MS = 50;
const COARSE_TICK_MS = 2000;

export function hasReliableTimes(root: string): boolean {
  if (process.platform === 'linux') return !REMOTE_FILE_SYSTEMS.includes(statfsSync(root).type >>> 0);
  // Elsewhere the type is not a stable number. The disk that macOS keeps its users on is always local.
  return process.platform === 'darwin' && statSync(root).dev === look('/Users')?.dev;
}

/**
 * Gives nothing if one of them changed since `sinceMs` or within a tick of the file system's clock before it:
 * a further change in the same tick would leave the same stamp.
 */
export function takeStamps(paths: readonly string[], sinceMs: number): Stamp[] | undefined {
  const stamps: Stamp[] = [];
  for (const path of paths) {
    const stats = look(path);
    if (stats && stats.ctimeMs > sinceMs - (stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS)) return;
    stamps.push({ path, inode: stats?.ino, changedMs: stats?.ctimeMs });
  }
  return stamps;
}

export function isUnchanged({ path, inode, changedMs }: Stamp): boolean {
  const stats = look(path);
  // The change time, unlike the modification time, cannot be set back.
  return stats?.ino === inode && stats?.ctimeMs === changedMs;
}

function look(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
