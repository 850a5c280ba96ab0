import { join } from 'node:path';
import { CodemodeError } from '@codemode-kit/schema';
import { inBatches } from './batches.ts';
import { isLargeBinary, isTextFile } from './bytes.ts';
import type { Folder } from './folders.ts';
import { runGit } from './git.ts';
import type { MatchCollector } from './matches.ts';
import { parentOf, type RelativePath } from './paths.ts';
import type { Translation } from './pattern.ts';
import { runProgram } from './program.ts';

export interface Search {
  root: string;
  folders: readonly Folder[];
  ignoreCase: boolean;
  collector: MatchCollector;
  signal: AbortSignal | undefined;
}

/** Git compares every file with every path that it is given. */
const MAX_FILES_PER_GIT = 300;
/** The files of a larger one are shared among the processes. */
const MAX_FILES_PER_FOLDER = 100;

const RIPGREP_FLAGS = [
  ...['--no-config', '--no-ignore', '--no-messages', '--no-mmap', '--threads=1', '--encoding=none'],
  ...['--max-depth=1', '--hidden', '--binary', '--path-separator=/'],
  ...['--with-filename', '--no-heading', '--null', '--line-number', '--column', '--field-match-separator=\\x00'],
];
const GIT_FLAGS = ['--no-index', '--extended-regexp', '--text', '--null', '--line-number', '--column', '--no-color'];

/** Ripgrep is told what to read, so its own ideas of what to skip never apply. False if it cannot do the job. */
export async function searchWithRipgrep(
  { root, folders, ignoreCase, collector, signal }: Search,
  { regex, doubt, matchesNul }: Translation,
  paths: readonly RelativePath[],
): Promise<boolean> {
  // There is no build of it for some systems.
  const ripgrep = await import('@vscode/ripgrep').catch(() => undefined);
  if (ripgrep === undefined) return false;
  const flags = [...RIPGREP_FLAGS];
  if (ignoreCase) flags.push('--ignore-case');
  if (doubt === 'all') flags.push('--max-count=1');
  // Otherwise it breaks lines at each NUL, even late in a file, where git takes one for text.
  if (matchesNul) flags.push('--text');
  collector.isText = matchesNul ? (path) => isTextFile(root, path) : undefined;
  let isAccepted = true;
  const files = matchesNul ? paths.filter((path) => !isLargeBinary(root, path)) : paths;
  await inBatches(withWholeFolders(files, folders), { fileCount: files.length, signal }, async (batch, signal) => {
    const args = [...flags, `--regexp=${regex}`, '--', ...batch];
    const exit = await runProgram(ripgrep.rgPath, args, { cwd: root, signal, onOutput: collector.createReader() });
    // It keeps quiet about files that it cannot open, so any message is about the pattern, such as its size.
    if (exit.errors !== '' || exit.status === null) isAccepted = false;
  });
  return isAccepted;
}

/** Names a folder in place of all its files, since ripgrep looks at each named path three times before it opens it. */
function withWholeFolders(files: readonly RelativePath[], folders: readonly Folder[]): RelativePath[] {
  const groups = Map.groupBy(files, parentOf);
  for (const [path, { fileCount = 0 }] of folders) {
    // Ripgrep would take "-" for its standard input.
    const canName = path !== '' && path !== '-' && fileCount <= MAX_FILES_PER_FOLDER;
    if (canName && groups.get(path)?.length === fileCount) groups.set(path, [path]);
  }
  return [...groups.values()].flat();
}

export async function searchWithGit(search: Search, pattern: string, paths: readonly RelativePath[]): Promise<void> {
  await inBatches(paths, { maxPaths: MAX_FILES_PER_GIT, signal: search.signal }, (batch, signal) =>
    gitGrep({ ...search, signal }, pattern, batch),
  );
}

/** Throws git's own account of a bad pattern. */
export function checkPattern(search: Search, pattern: string): Promise<void> {
  return gitGrep(search, pattern, ['.git/nothing']);
}

async function gitGrep({ root, ignoreCase, collector, signal }: Search, pattern: string, paths: readonly string[]) {
  // With no repository, git reads none of its config.
  const general = [`--git-dir=${join(process.execPath, 'none')}`, '--literal-pathspecs'];
  // The parentheses make git go line by line. Otherwise it finds an empty line after the last one.
  const query = [...(ignoreCase ? ['--ignore-case'] : []), '(', '-e', pattern, ')'];
  const args = [...general, 'grep', ...GIT_FLAGS, ...query, '--', ...paths];
  const { status, errors } = await runGit(args, { cwd: root, signal, onOutput: collector.createReader() });
  if (status === 0 || status === 1) return;
  if (!errors.includes('-e option')) throw new CodemodeError('program_failed', `git grep failed: ${errors}`);
  const reason = errors.slice(errors.lastIndexOf(': ') + 2);
  throw new CodemodeError(
    'invalid_pattern',
    `Invalid pattern ${JSON.stringify(pattern)}: ${reason}. It must be a POSIX extended regular expression, as for ` +
      '`git grep -E`: put a backslash before a literal ( [ { * + or ?. There is no (?:...) or lookaround, ' +
      'and ignoreCase replaces (?i).',
  );
}
