import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { FolderReader, type Listing } from './folders.ts';
import { askGit, type Checkout, ignoredAmong, splitRecords, upwardsFrom } from './git.ts';
import { absolute, childOf, isInGitFolder, type RelativePath } from './paths.ts';

/**
 * Takes git's word for what is tracked or not ignored, and the disk's for what is there.
 * `folders` and `settings` are complete only for a listing of the whole root.
 */
export async function listGit(checkout: Checkout, under: RelativePath, signal?: AbortSignal): Promise<Listing> {
  const reader = new FolderReader(checkout.folder, signal);
  const listing: Listing = { paths: [], links: [], folders: [], settings: [] };
  const repositories = new Set<RelativePath>();

  async function collect(...selection: string[]): Promise<void> {
    const scope = under === '' ? [] : ['--', `:(literal)${under}`];
    const records = splitRecords(await askGit(checkout, ['ls-files', '-z', ...selection, ...scope], { signal }));
    for (const [index, record] of records.entries()) {
      if (index % 256 === 0) await reader.pause();
      // A file with a merge conflict is listed once for each side.
      if (record === records[index - 1] || isInGitFolder(record)) continue;
      const path = record.endsWith('/') ? record.slice(0, -1) : record;
      const entry = reader.entryAt(path);
      if (entry?.isFile() || entry?.isSymbolicLink()) listing.paths.push(path);
      if (entry?.isSymbolicLink()) listing.links.push(path);
      if (entry?.isDirectory() && reader.entriesOf(path).has('.git')) repositories.add(path);
    }
  }

  // Two processes, so that the tracked files are checked while git looks for the others.
  const [settings] = await Promise.all([
    under === '' ? findSettings(checkout, signal) : [],
    collect('--cached'),
    collect('--others', '--exclude-standard'),
  ]);
  if (under === '') await readUnlistedFolders(checkout, reader, repositories, signal);
  listing.folders = reader.folders;
  const ruleFolders = listing.folders.filter((folder) => reader.entriesOf(folder).has('.gitignore'));
  const ruleFiles = ruleFolders.map((folder) => absolute(checkout.folder, childOf(folder, '.gitignore')));
  listing.settings = [...settings, ...ruleFiles];
  return listing;
}

/** A folder with nothing to list today can gain a file tomorrow, unless it is ignored. */
async function readUnlistedFolders(
  checkout: Checkout,
  reader: FolderReader,
  repositories: ReadonlySet<RelativePath>,
  signal?: AbortSignal,
): Promise<void> {
  reader.entriesOf('');
  const known = new Set(reader.folders);
  let level = reader.folders;
  while (true) {
    const unlisted: RelativePath[] = [];
    for (const folder of level) {
      if (repositories.has(folder)) continue;
      for (const entry of reader.entriesOf(folder).values()) {
        if (!entry.isDirectory() || isInGitFolder(entry.name)) continue;
        const path = childOf(folder, entry.name);
        if (!known.has(path)) unlisted.push(path);
      }
    }
    if (unlisted.length === 0) return;
    const ignored = await ignoredAmong(checkout, unlisted, signal);
    level = unlisted.filter((folder) => !ignored.has(folder));
  }
}

/** The index, and the ignore and config files that lie outside the workspace. */
async function findSettings(checkout: Checkout, signal?: AbortSignal): Promise<string[]> {
  const gitPaths = ['index', 'HEAD', 'info/exclude', 'config', 'config.worktree'].flatMap((name) => [
    '--git-path',
    name,
  ]);
  const [ownFiles, config] = await Promise.all([
    askGit(checkout, ['rev-parse', ...gitPaths], { signal }),
    askGit(checkout, ['config', '--list', '--show-origin', '-z'], { signal }),
  ]);
  const userFolder = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
  const named = splitRecords(config).flatMap(
    (record) => /^(?:file:|core\.excludesfile\n)(.+)/s.exec(record)?.[1] ?? [],
  );
  const ancestors = upwardsFrom(checkout.folder).filter((folder) => folder.length >= checkout.top.length);
  return [
    ...ownFiles
      .trimEnd()
      .split('\n')
      .map((file) => resolve(checkout.folder, file)),
    ...new Set(named.map((file) => resolve(checkout.top, file.replace(/^~(?=\/)/, homedir)))),
    ...ancestors.map((folder) => join(folder, '.gitignore')),
    process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), '.gitconfig'),
    join(userFolder, 'config'),
    join(userFolder, 'ignore'),
  ];
}
