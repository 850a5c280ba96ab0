import { resolve } from 'node:path';
import type { ReadInput, Workspace } from '@codemode-kit/repo';
import { CodemodeError } from '@codemode-kit/schema';
import { closedError } from './closed.ts';
import type { CodeSearchOptions } from './code-search.ts';
import { groupByFile, toFileMatch } from './file-matches.ts';
import { SecondSource } from './gopls/second-source.ts';
import { type GoSetup, readGoSetup } from './modules/go-tools.ts';
import { notesOn } from './notes.ts';
import { pathWithin, realPath, statOf } from './paths.ts';
import { absolutePathOf, bestFirst, type Hit } from './rank/hit.ts';
import { parseQuery, type Query } from './rank/query.ts';
import { findHits } from './rank/ranking.ts';
import { readAllowed } from './read-file.ts';
import type { FileMatch } from './result.ts';
import { isCurrent } from './stamp.ts';
import { defaultCacheDir } from './store/cache.ts';
import { Catalog, type Corpus } from './store/catalog.ts';
import { LOST_TEXT } from './store/shard-file.ts';

/** A server answers with what it has, since work goes on between queries. A single query has one chance. */
const SERVER_WAITS = { dependenciesMs: 15_000, goplsMs: 8_000 };
const SINGLE_WAITS = { dependenciesMs: undefined, goplsMs: 45_000 };

/** Answers queries from the index and, where that falls short, from gopls. */
export class Engine {
  private readonly go: Promise<GoSetup> = readGoSetup();
  private readonly root: string;
  private readonly catalog: Catalog;
  private readonly gopls: SecondSource;
  private waits: { dependenciesMs?: number; goplsMs: number } = SINGLE_WAITS;
  private closed = false;

  constructor(workspace: Workspace, { gopls = true, cacheDir, onProgress }: CodeSearchOptions) {
    this.root = workspace.root;
    this.gopls = new SecondSource(gopls, this.root);
    this.catalog = new Catalog(workspace, this.go, resolve(cacheDir ?? defaultCacheDir()), onProgress);
  }

  warmUp(): void {
    if (this.waits === SERVER_WAITS) return;
    this.waits = SERVER_WAITS;
    // Whatever fails here fails again, and is reported, in a query.
    this.prepare().catch(() => {});
  }

  private async prepare(): Promise<void> {
    await this.gopls.start(await this.catalog.refresh(0));
    // The second look sets up the watches.
    await this.catalog.refresh();
  }

  async search(text: string, limit: number, under?: string): Promise<{ files: FileMatch[]; notes: string[] }> {
    const query = parseQuery(text);
    const keep = this.scope(under);
    for (let attempt = 1; ; attempt++) {
      const corpus = await this.catalog.refresh(this.waits.dependenciesMs);
      if (this.closed) throw closedError();
      try {
        const { hits, fromGopls, notes } = await this.find(query, corpus, keep);
        const groups = groupByFile(hits, limit);
        // A write that no watch reports, such as one in the module cache, is caught here.
        const stale = attempt === 1 ? groups.map(([best]) => best).filter(isStale) : [];
        if (stale.length === 0) return { files: groups.map((group) => toFileMatch(group, fromGopls)), notes };
        for (const index of corpus.indexes)
          if (stale.some(({ source }) => source.folder === index.source.folder)) index.distrust();
      } catch (error) {
        if ((error as CodemodeError).code !== LOST_TEXT) throw error;
        // Whatever took one file may have taken all. After this, none is needed again.
        for (const index of corpus.indexes) index.distrust();
      }
    }
  }

  private async find(query: Query, corpus: Corpus, keep: (hit: Hit) => boolean) {
    const known = findHits(query, corpus.indexes, keep).sort(bestFirst);
    const added = await this.gopls.add(query, known, corpus, this.waits.goplsMs);
    const fromGopls = new Set(added.hits.filter(keep));
    const hits = fromGopls.size > 0 ? [...known, ...fromGopls].sort(bestFirst) : known;
    return { hits, fromGopls, notes: notesOn(corpus).concat(added.note ?? []) };
  }

  async read(input: ReadInput, signal?: AbortSignal): Promise<string> {
    return readAllowed(this.root, await this.go, input, signal);
  }

  async hasGopls(): Promise<boolean> {
    return this.gopls.isAvailable(await this.go);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.gopls.close(), this.catalog.close(), this.go]);
  }

  private scope(under: string | undefined): (hit: Hit) => boolean {
    const folder = realPath(resolve(this.root, under ?? ''));
    const prefix = pathWithin(this.root, folder);
    if (prefix === undefined || !statOf(folder)) {
      throw new CodemodeError('invalid_path', `${JSON.stringify(under ?? '.')} is not a folder in ${this.root}.`);
    }
    return ({ source, file }) =>
      prefix === '' || (source.role === 'project' && `${file.path}/`.startsWith(`${prefix}/`));
  }
}

function isStale(hit: Hit): boolean {
  return hit.file.stamp !== undefined && !isCurrent(absolutePathOf(hit), hit.file.stamp);
}
