import { statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CodemodeError } from '@codemode-kit/schema';
import type { Listing } from './folders.ts';
import { type Checkout, findCheckout, ignoredAmong } from './git.ts';
import { listGit } from './list-git.ts';
import { listPlain } from './list-plain.ts';
import { absolute, childOf, confine, isWithin, type RelativePath, withSlashes } from './paths.ts';
import { hasReliableTimes, isUnchanged, type Stamp, takeStamps } from './stamps.ts';

export interface FileSet {
  /** Sorted. */
  paths: RelativePath[];
  /** Where the symlinks among them lead. */
  targets: Map<RelativePath, RelativePath>;
}

interface Snapshot {
  listing: Listing;
  top: string | undefined;
  /** One for each of the listing's folders, in their order, then one for each setting. */
  stamps: Stamp[];
}

/**
 * Lists the workspace. The last whole listing answers again only after every folder and setting
 * that it rests on has been looked at and found unchanged, so it is never stale.
 */
export function createLister(root: string): (under: RelativePath, signal?: AbortSignal) => Promise<FileSet> {
  let snapshot: Snapshot | undefined;

  async function currentListing(under: RelativePath, signal?: AbortSignal): Promise<Listing> {
    const checkout = findCheckout(root);
    const inner = checkout && findCheckout(join(root, under))?.top;
    if (inner && inner.length > root.length) return listInner(root, inner, under, signal);
    if (snapshot && snapshot.top === checkout?.top && isCurrent(snapshot, under)) return snapshot.listing;
    const startMs = Date.now();
    const listing = await list(root, checkout, under, signal);
    listing.paths.sort();
    if (under === '' && hasReliableTimes(root)) {
      const folders = listing.folders.map((folder) => absolute(root, folder));
      const stamps = takeStamps([...folders, ...listing.settings], startMs);
      snapshot = stamps && { listing, top: checkout?.top, stamps };
    }
    return listing;
  }

  return async (under, signal) => {
    signal?.throwIfAborted();
    const listing = await currentListing(under, signal);
    const targets = new Map<RelativePath, RelativePath>();
    const leftOut = new Set<RelativePath>();
    for (const link of listing.links.filter((path) => isWithin(path, under))) {
      const target = fileBehind(root, link);
      if (target === undefined) leftOut.add(link);
      else targets.set(link, target);
    }
    const isListed = (path: RelativePath) => isWithin(path, under) && (leftOut.size === 0 || !leftOut.has(path));
    return { paths: listing.paths.filter(isListed), targets };
  };
}

function isCurrent({ listing, stamps }: Snapshot, under: RelativePath): boolean {
  return stamps.every((stamp, index) => {
    const folder = listing.folders[index] ?? '';
    return !(isWithin(folder, under) || isWithin(under, folder)) || isUnchanged(stamp);
  });
}

async function list(root: string, checkout: Checkout | undefined, under: RelativePath, signal?: AbortSignal) {
  try {
    if (checkout && !(await isIgnoredRoot(checkout, signal))) return await listGit(checkout, under, signal);
  } catch (error) {
    if (!(error instanceof CodemodeError && error.code === 'not_a_repository')) throw error;
  }
  return listPlain(root, under, signal);
}

/** Someone who opens a folder that git ignores, such as a dependency, wants to see what is in it. */
async function isIgnoredRoot({ folder, top }: Checkout, signal?: AbortSignal): Promise<boolean> {
  if (folder === top) return false;
  const path = withSlashes(relative(top, folder));
  return (await ignoredAmong({ folder: top, top }, [path], signal)).size > 0;
}

/** Git does not enter a submodule or a nested repository, so that one is asked in its place. */
async function listInner(root: string, top: string, under: RelativePath, signal?: AbortSignal): Promise<Listing> {
  const repository = withSlashes(relative(root, top));
  const listing = await list(top, { folder: top, top }, under.slice(repository.length + 1), signal);
  const fromRoot = (path: RelativePath) => childOf(repository, path);
  return { ...listing, paths: listing.paths.sort().map(fromRoot), links: listing.links.map(fromRoot) };
}

function fileBehind(root: string, link: RelativePath): RelativePath | undefined {
  try {
    const target = confine(root, link);
    return statSync(absolute(root, target)).isFile() ? target : undefined;
  } catch {
    return undefined;
  }
}
