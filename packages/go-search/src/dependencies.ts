import { join, posix } from 'node:path';
import { buildList } from './build-list.ts';
import type { Source } from './folder-index.ts';
import type { ModFile } from './go-mod.ts';
import type { GoSetup } from './go-tools.ts';
import { ancestorsOf, entriesOf, isGoFile, pathWithin, realPath } from './paths.ts';
import { Probe } from './probe.ts';
import { statOf } from './stamp.ts';

export interface Dependencies {
  /** The import path of the project's root. */
  importPath: string;
  sources: Source[];
  /** Required modules whose files are not on this machine. */
  missing: string[];
  /** The go.work that governs the root. */
  work: ModFile | undefined;
  probe: Probe;
}

/** Folders that the go command does not look into. */
const SKIPPED_FOLDER = /(?:^|\/)(?:testdata|vendor|[._][^/]*)\//;

/** What the modules in `root`, and the one around it, depend on. `files` is the project's listing. */
export function findDependencies(root: string, files: readonly string[], go: GoSetup): Dependencies {
  const probe = new Probe();
  const nearest = (folder: string, name: string) => {
    const home = ancestorsOf(folder).find((above) => probe.exists(join(above, name)));
    return home === undefined ? undefined : probe.modFile(join(home, name));
  };
  const workFor = (folder: string) =>
    go.workFile === 'off' ? undefined : go.workFile ? probe.modFile(go.workFile) : nearest(folder, 'go.work');

  const around = nearest(root, 'go.mod');
  const goMods = files.filter((path) => path.endsWith('/go.mod'));
  const nested = goMods.filter((path) => !SKIPPED_FOLDER.test(path));
  const own = [around, ...nested.map((path) => probe.modFile(join(root, path)))].filter((file) => file !== undefined);
  const sources = new Map<string, Source>();
  const missing = new Set<string>();
  const add = (source: Source) => {
    const folder = realPath(source.folder);
    const isOwn = folder === around?.folder || goMods.includes(`${pathWithin(root, folder)}/go.mod`);
    if (!isOwn && !sources.has(folder)) sources.set(folder, { ...source, folder });
  };

  // A build is a go.work with its modules, or a module that no go.work uses.
  const buildOf = (file: ModFile) => {
    const work = workFor(file.folder);
    return work?.uses.some((folder) => realPath(folder) === file.folder) ? work : file;
  };
  const rootBuild = around ? buildOf(around) : workFor(root);
  for (const build of new Set([rootBuild, ...own.map(buildOf)])) {
    if (!build) continue;
    const work = build.uses.length > 0 ? build : undefined;
    const mains = work?.uses.flatMap((folder) => probe.modFile(join(folder, 'go.mod')) ?? []) ?? [build];
    for (const { folder, module } of mains) {
      // gopls must start again when the checksums change.
      probe.exists(join(folder, 'go.sum'));
      add({ folder, importPath: module, role: 'required' });
    }
    const vendorList = probe.read(join(build.folder, 'vendor', 'modules.txt'));
    if (vendorList !== undefined) add({ folder: join(build.folder, 'vendor'), importPath: '', role: 'vendored' });
    for (const module of buildList(mains, work, go.moduleCache, probe)) {
      const { path, version, listed, folder, isLocal, partialMark } = module;
      if (vendorList !== undefined && (!listed || vendorList.includes(`# ${path} `))) continue;
      const isHere =
        probe.exists(isLocal ? join(folder, 'go.mod') : folder) && !(partialMark && probe.exists(partialMark));
      const role = listed === 'direct' ? 'required' : 'indirect';
      if (isHere) add({ folder, importPath: path, role, version: isLocal ? undefined : version });
      else if (listed) missing.add(isLocal ? `${path} (replaced by ${folder})` : `${path}@${version}`);
    }
  }

  if (go.goRoot && !own.some(({ module }) => module === 'std')) {
    const version = go.version.includes('devel') ? undefined : go.version;
    add({ folder: join(go.goRoot, 'src'), importPath: '', role: 'standard', version });
  }
  const importPath = around ? posix.join(around.module, root.slice(around.folder.length).replaceAll('\\', '/')) : '';
  return {
    importPath,
    sources: [...sources.values()],
    missing: [...missing],
    work: rootBuild === around ? undefined : rootBuild,
    probe,
  };
}

/** The project's files, less its vendor folders, which are indexed as dependencies. */
export function withoutVendored(root: string, files: string[]): string[] {
  const vendorFolders = files
    .filter((path) => /(?:^|\/)go\.(?:mod|work)$/.test(path) && !SKIPPED_FOLDER.test(path))
    .map((path) => posix.join(posix.dirname(path), 'vendor/'))
    .filter((folder) => statOf(join(root, folder, 'modules.txt')));
  return files.filter((path) => !vendorFolders.some((folder) => path.startsWith(folder)));
}

/** The Go files of a dependency that another module could use: no tests, test data or nested modules. */
export function listDependency({ folder, role }: Source): string[] {
  const files: string[] = [];
  const pending = [''];
  for (const path of pending) {
    const entries = entriesOf(join(folder, path));
    if (path && role !== 'vendored' && entries.some(({ name }) => name === 'go.mod')) continue;
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isDirectory() && !SKIPPED_FOLDER.test(`${name}/`)) pending.push(`${path}${name}/`);
      else if (entry.isFile() && isGoFile(name) && !name.endsWith('_test.go')) files.push(path + name);
    }
  }
  return files;
}
