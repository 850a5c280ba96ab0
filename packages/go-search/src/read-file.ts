import { join, resolve } from 'node:path';
import { createWorkspace, type ReadInput } from '@codemode-kit/repo';
import { CodemodeError } from '@codemode-kit/schema';
import { isGoFile } from './go-layout.ts';
import type { GoSetup } from './modules/go-tools.ts';
import { pathWithin, realPath, statOf } from './paths.ts';

const SEARCHED_ONLY =
  'Folders that `replace` or go.work name are searched but not read, since a project must not widen what can be read. ' +
  'To read them, use a root that holds them too.';

/** Reads a file that, with its links resolved, is in the project, the module cache or GOROOT. */
export async function readAllowed(root: string, go: GoSetup, input: ReadInput, signal?: AbortSignal): Promise<string> {
  if (typeof input?.path !== 'string') throw new CodemodeError('invalid_path', 'A path must be a string.');
  const quoted = JSON.stringify(input.path);
  const given = resolve(root, input.path);
  // Some distributions link GOROOT/src to another folder.
  const goFolders = go.goRoot ? [go.goRoot, join(go.goRoot, 'src')].map(realPath) : [];
  const file = realPath(given);
  for (const folder of [root, go.moduleCache, ...goFolders]) {
    const path = pathWithin(folder, file);
    if (path === undefined || !statOf(folder)) continue;
    // The workspace's own message recommends a tool that code search does not have.
    if (statOf(file)?.isDirectory()) throw new CodemodeError('not_a_file', `${quoted} is a folder, not a file.`);
    return createWorkspace({ root: folder }).read({ ...input, path }, signal);
  }
  const problem = `${quoted} is outside the project (${root}), the Go module cache and GOROOT, so it cannot be read.`;
  throw new CodemodeError('path_not_allowed', isGoFile(given) ? `${problem} ${SEARCHED_ONLY}` : problem);
}
