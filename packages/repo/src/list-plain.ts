import { readFileSync } from 'node:fs';
import type { Ignore } from 'ignore';
import { FolderReader, type Listing } from './folders.ts';
import { absolute, childOf, isInGitFolder, isWithin, type RelativePath } from './paths.ts';

interface Rules {
  folder: RelativePath;
  matcher: Ignore;
}

/** Lists a folder that git does not manage, honouring the .gitignore files in it. */
export async function listPlain(root: string, under: RelativePath, signal?: AbortSignal): Promise<Listing> {
  const reader = new FolderReader(root, signal);
  const paths: RelativePath[] = [];
  const links: RelativePath[] = [];
  const settings: string[] = [];

  async function visit(folder: RelativePath, inherited: readonly Rules[]): Promise<void> {
    await reader.pause();
    const entries = reader.entriesOf(folder);
    let rules = inherited;
    if (entries.get('.gitignore')?.isFile()) {
      const file = absolute(root, childOf(folder, '.gitignore'));
      const { default: ignore } = await import('ignore');
      const matcher = ignore({ ignoreCase: false, allowRelativePaths: true });
      rules = [{ folder, matcher: matcher.add(new TextDecoder().decode(readFileSync(file))) }, ...inherited];
      settings.push(file);
    }
    for (const name of entries.keys()) {
      const path = childOf(folder, name);
      if (isInGitFolder(name) || !(isWithin(path, under) || isWithin(under, path))) continue;
      const entry = reader.entryAt(path);
      if (entry === undefined || isIgnored(entry.isDirectory() ? `${path}/` : path, rules)) continue;
      if (entry.isDirectory()) await visit(path, rules);
      if (entry.isFile() || entry.isSymbolicLink()) paths.push(path);
      if (entry.isSymbolicLink()) links.push(path);
    }
  }

  await visit('', []);
  return { paths, links, repositories: [], folders: reader.folders, settings };
}

/** The nearest .gitignore that mentions the path decides. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { folder, matcher } of rules) {
    const { ignored, unignored } = matcher.test(folder === '' ? path : path.slice(folder.length + 1));
    if (ignored || unignored) return ignored;
  }
  return false;
}
