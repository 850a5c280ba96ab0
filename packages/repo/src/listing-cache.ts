import type { Listing } from './folders.ts';
import { absolute, isWithin, parentOf, type RelativePath } from './paths.ts';
import { isUnchanged, type Stamp, takeStamp } from './stamps.ts';

/** A listing of the whole workspace, with how everything looked that it rests on. */
export interface Snapshot extends Pick<Listing, 'paths' | 'links'> {
  /** What else it rests on, which no stamp shows. */
  context: string;
  folders: (readonly [RelativePath, Stamp])[];
  settings: Stamp[];
}

const VARIABLES = ['HOME', 'XDG_CONFIG_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM'];

/** The snapshot if it was taken in the same repository and environment, and otherwise an empty one. */
export function reusable(snapshot: Snapshot | undefined, root: string, top: string | undefined): Snapshot {
  const context = JSON.stringify([root, top, ...VARIABLES.map((name) => process.env[name])]);
  return snapshot?.context === context ? snapshot : { context, paths: [], links: [], folders: [], settings: [] };
}

/** The deepest folder that holds every change which matters to `under`. Nothing if there is none. */
export function findChange({ folders, settings }: Snapshot, under: RelativePath): RelativePath | undefined {
  if (folders.length === 0 || !settings.every(isUnchanged)) return '';
  let changed: RelativePath | undefined;
  for (const [folder, stamp] of folders) {
    if (changed !== undefined && isWithin(folder, changed)) continue;
    if (!(isWithin(folder, under) || isWithin(under, folder)) || isUnchanged(stamp)) continue;
    changed ??= folder;
    while (!isWithin(folder, changed)) changed = parentOf(changed);
  }
  return changed;
}

/** Puts a listing of `folder`, begun at `startMs`, in the place of what the snapshot says about it. */
export function update(old: Snapshot, root: string, folder: RelativePath, fresh: Listing, startMs: number): Snapshot {
  const isKept = (path: RelativePath) => !isWithin(path, folder);
  const folders = fresh.folders
    .filter((path) => !isKept(path))
    .map((path) => [path, takeStamp(absolute(root, path), startMs)] as const);
  const settings = folder === '' ? [] : old.settings;
  const known = new Set(settings.map(({ path }) => path));
  return {
    context: old.context,
    paths: old.paths.filter(isKept).concat(fresh.paths).sort(),
    links: old.links.filter(isKept).concat(fresh.links),
    folders: old.folders.filter(([path]) => isKept(path)).concat(folders),
    settings: settings.concat(
      fresh.settings.filter((path) => !known.has(path)).map((path) => takeStamp(path, startMs)),
    ),
  };
}
