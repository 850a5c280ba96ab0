import { type Dirent, type FSWatcher, readdirSync, statfsSync, watch } from 'node:fs';
import { join, posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { statOf } from './stamp.ts';

/** ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS, F2FS and bcachefs. Network and shared folders miss others' writes. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010, 0xca451a4e,
]);
/** Watches are a resource that all of a user's programs share. */
const MAX_FOLDERS_WITHOUT_FILES = 4096;
/** Well below the size at which the kernel's queue drops events. */
const MAX_EVENTS = 1000;

/**
 * Tells which files changed without a look at each. Linux queues an event before the write returns, so once the queue
 * is drained, silence proves that nothing changed. No other system promises that, and there `start` gives nothing.
 */
export class Watcher {
  private readonly folder: string;
  private readonly inode: number | undefined;
  private readonly handles: FSWatcher[] = [];
  private touched = new Map<string, boolean>();
  private events = 0;

  private constructor(folder: string) {
    this.folder = folder;
    this.inode = statOf(folder)?.ino;
  }

  /** `files` is a recent listing. It only tells source folders from those that hold nothing of interest. */
  static start(folder: string, files: Iterable<string>): Watcher | undefined {
    if (process.platform !== 'linux') return undefined;
    const watcher = new Watcher(folder);
    if (watcher.watchAll(foldersOf(files))) return watcher;
    watcher.close();
    return undefined;
  }

  /** Those of `files` that were written since the last call, or nothing when the folder must be listed again. */
  async takeEdits(files: ReadonlySet<string>): Promise<string[] | undefined> {
    // The second turn is certain to come after a poll for events.
    await nextTurn();
    await nextTurn();
    const { touched, events } = this;
    this.touched = new Map();
    this.events = 0;
    if (events > MAX_EVENTS || statOf(this.folder)?.ino !== this.inode) return undefined;
    const edits: string[] = [];
    for (const [path, renamed] of touched) {
      if (/(?:^|\/)(?:\.gitignore|\.git\/(?:index|config|info\/exclude))$/.test(path)) return undefined;
      if (/(?:^|\/)\.git\//.test(path)) continue;
      const stats = statOf(join(this.folder, path));
      if (files.has(path) && stats?.isFile()) edits.push(path);
      else if (renamed || stats?.isDirectory()) return undefined;
    }
    return edits;
  }

  close(): void {
    for (const handle of this.handles.splice(0)) handle.close();
  }

  private watchAll(sourceFolders: ReadonlySet<string>): boolean {
    const pending = ['.'];
    let spare = MAX_FOLDERS_WITHOUT_FILES;
    for (const path of pending) {
      if (!sourceFolders.has(path) && spare-- === 0) return false;
      const entries = this.watchOne(path);
      if (!entries) return false;
      for (const entry of entries) {
        if (!entry.isDirectory()) continue;
        const child = posix.join(path, entry.name);
        const isBulk = entry.name === 'node_modules' || (posix.basename(path) === '.git' && entry.name !== 'info');
        if (!isBulk || sourceFolders.has(child)) pending.push(child);
      }
    }
    return true;
  }

  /** The folder's entries, or nothing when it cannot be watched. */
  private watchOne(path: string): Dirent[] | undefined {
    const folder = join(this.folder, path);
    try {
      if (!LOCAL_FILE_SYSTEMS.has(statfsSync(folder).type)) return undefined;
      const handle = watch(folder, { persistent: false }, (event, name) => this.record(path, name, event === 'rename'));
      this.handles.push(handle.on('error', () => this.record(path, null, true)));
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      // A folder that is gone or closed to us lists no files, and its parent's watch tells when that changes.
      return path !== '.' && /^(?:ENOENT|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '') ? [] : undefined;
    }
  }

  private record(folder: string, name: string | null, renamed: boolean): void {
    this.events += name === null ? MAX_EVENTS + 1 : 1;
    if (this.events > MAX_EVENTS) return;
    const path = posix.join(folder, name ?? '');
    this.touched.set(path, renamed || this.touched.get(path) === true);
  }
}

function foldersOf(files: Iterable<string>): Set<string> {
  const folders = new Set(['.']);
  for (const file of files) {
    for (let folder = posix.dirname(file); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  return folders;
}
