import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspace, type ReadInput, upwardsFrom } from '@codemode-kit/repo';
import { CodemodeError } from '@codemode-kit/schema';
import { closedError } from './closed.ts';
import type { Engine } from './engine.ts';
import { entriesOf } from './paths.ts';
import type { OnProgress, SearchResult } from './result.ts';

export interface CodeSearchOptions {
  /** A module, a workspace, a folder in one, or any other folder. */
  root: string;
  /** `false` leaves gopls out, and a string names the program. By default it is used when it is installed. */
  gopls?: boolean | string;
  /** Where the index is kept. By default, `go-search` in `$CODEMODE_CACHE_DIR` or in the user's cache folder. */
  cacheDir?: string;
  /** Called while many Go files are being indexed. */
  onProgress?: OnProgress;
}

export interface QueryOptions {
  /** The most files to return; 50 by default. */
  limit?: number;
  /** Searches only this folder of the project, and no dependencies. */
  path?: string;
}

export interface CodeSearch extends AsyncDisposable {
  /** With symlinks resolved. */
  readonly root: string;
  query(text: string, options?: QueryOptions): Promise<SearchResult>;
  /** Reads a text file in the project, the module cache or GOROOT. */
  read(input: ReadInput, signal?: AbortSignal): Promise<string>;
  /**
   * For servers: starts indexing and gopls in the background, and lets queries answer with a note when those take long.
   * Unless a go.mod or go.work is at the root, above it or one folder down, that waits for the first use.
   */
  warmUp(): void;
  /** Whether gopls is wanted, and it and Go are installed. */
  hasGopls(): Promise<boolean>;
  /** Stops gopls, workers and watches. */
  close(): Promise<void>;
}

const DEFAULT_LIMIT = 50;

/** Does no work until it is first used. */
export function createCodeSearch(options: CodeSearchOptions): CodeSearch {
  const workspace = createWorkspace({ root: options?.root });
  let loading: Promise<Engine> | undefined;
  let closing: Promise<void> | undefined;
  let isServer = false;

  async function engine(): Promise<Engine> {
    if (closing) throw closedError();
    loading ??= import('./engine.ts').then(({ Engine }) => new Engine(workspace, options));
    const loaded = await loading;
    if (isServer) loaded.warmUp();
    return loaded;
  }

  function close(): Promise<void> {
    closing ??= loading?.then((loaded) => loaded.close()) ?? Promise.resolve();
    return closing;
  }

  return {
    root: workspace.root,
    async query(text, { limit = DEFAULT_LIMIT, path } = {}) {
      const start = performance.now();
      if (!Number.isInteger(limit) || limit < 1) {
        throw new CodemodeError('invalid_option', `limit must be a whole number of at least 1, not ${String(limit)}.`);
      }
      const { files, notes } = await (await engine()).search(text, limit, path);
      const ms = performance.now() - start;
      const duration = ms < 1000 ? `${Number(ms.toFixed(1))}ms` : `${Number((ms / 1000).toFixed(2))}s`;
      return { query: text, duration, count: files.length, files, ...(notes.length > 0 && { notes }) };
    },
    read: async (input, signal) => (await engine()).read(input, signal),
    warmUp() {
      isServer = true;
      // Whatever fails here fails again, and is reported, in the first query.
      if (isNearModule(workspace.root)) engine().catch(() => {});
    },
    hasGopls: async () => (await engine()).hasGopls(),
    close,
    [Symbol.asyncDispose]: close,
  };
}

function isNearModule(root: string): boolean {
  const folders = [...upwardsFrom(root), ...entriesOf(root).map(({ name }) => join(root, name))];
  return folders.some((folder) => existsSync(join(folder, 'go.mod')) || existsSync(join(folder, 'go.work')));
}
