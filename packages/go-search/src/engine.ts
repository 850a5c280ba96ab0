import { resolve } from 'node:path';
import type { ReadInput, Workspace } from '@codemode-kit/repo';
import { CodemodeError } from '@codemode-kit/schema';
import { defaultCacheDir } from './cache.ts';
import { Catalog, type Snapshot } from './catalog.ts';
import { closedError } from './closed.ts';
import type { CodeSearchOptions } from './code-search.ts';
import { groupByFile, toFileMatch } from './file-matches.ts';
import { findGopls, type GoSetup, readGoSetup } from './go-tools.ts';
import { Gopls } from './gopls.ts';
import { absolutePathOf, bestFirst, declarationOf, type Hit, isMember, isStrong } from './hit.ts';
import { notesOn } from './notes.ts';
import { pathWithin, realPath } from './paths.ts';
import { parseQuery, type Query } from './query.ts';
import { findHits } from './ranking.ts';
import { readAllowed } from './read-file.ts';
import type { FileMatch } from './result.ts';
import { LOST_TEXT } from './shard-file.ts';
import { isCurrent, statOf } from './stamp.ts';

const INSTALL_GOPLS = 'Install it with `go install golang.org/x/tools/gopls@latest`.';
/** A server answers with what it has, since work goes on between queries. A single query has one chance. */
const SERVER_WAITS = { dependenciesMs: 15_000, goplsMs: 8_000 };
const SINGLE_WAITS = { dependenciesMs: undefined, goplsMs: 45_000 };

/** Answers queries from the index and, where that falls short, from gopls. */
export class Engine {
  private readonly go: Promise<GoSetup> = readGoSetup();
  private readonly root: string;
  private readonly goplsChoice: boolean | string;
  private readonly catalog: Catalog;
  private gopls: Gopls | undefined;
  private waits: { dependenciesMs?: number; goplsMs: number } = SINGLE_WAITS;
  private closed = false;

  constructor(workspace: Workspace, { gopls = true, cacheDir, onProgress }: CodeSearchOptions) {
    this.root = workspace.root;
    this.goplsChoice = gopls;
    this.catalog = new Catalog(workspace, this.go, resolve(cacheDir ?? defaultCacheDir()), onProgress);
  }

  warmUp(): void {
    if (this.waits === SERVER_WAITS) return;
    this.waits = SERVER_WAITS;
    // Whatever fails here fails again, and is reported, in a query.
    this.prepare().catch(() => {});
  }

  private async prepare(): Promise<void> {
    const snapshot = await this.catalog.refresh(0);
    if (snapshot.go) await this.goplsFor(snapshot.go)?.update(snapshot);
    // The second look sets up the watches.
    await this.catalog.refresh();
  }

  async search(text: string, limit: number, under?: string): Promise<{ files: FileMatch[]; notes: string[] }> {
    const query = parseQuery(text);
    const keep = this.scope(under);
    for (let attempt = 1; ; attempt++) {
      const snapshot = await this.catalog.refresh(this.waits.dependenciesMs);
      if (this.closed) throw closedError();
      try {
        const { hits, fromGopls, notes } = await this.find(query, snapshot, keep);
        const groups = groupByFile(hits, limit);
        // A write that no watch reports, such as one in the module cache, is caught here.
        const stale = attempt === 1 ? groups.map(([best]) => best).filter(isStale) : [];
        if (stale.length === 0) return { files: groups.map((group) => toFileMatch(group, fromGopls)), notes };
        for (const index of snapshot.indexes)
          if (stale.some(({ source }) => source.folder === index.source.folder)) index.distrust();
      } catch (error) {
        if ((error as CodemodeError).code !== LOST_TEXT) throw error;
        // Whatever took one file may have taken all. After this, none is needed again.
        for (const index of snapshot.indexes) index.distrust();
      }
    }
  }

  private async find(query: Query, snapshot: Snapshot, keep: (hit: Hit) => boolean) {
    const notes = notesOn(snapshot);
    let hits = findHits(query, snapshot.indexes, keep).sort(bestFirst);
    let fromGopls = new Set<Hit>();
    const gopls = snapshot.go && this.goplsFor(snapshot.go);
    if (gopls && query.words.length > 0 && needsGopls(hits, snapshot)) {
      const answer = await gopls.search(query, hits.filter(isMember), snapshot, this.waits.goplsMs);
      if (answer.note) notes.push(answer.note);
      fromGopls = new Set(withoutKnown(answer.hits.filter(keep), hits));
      hits = [...hits, ...fromGopls].sort(bestFirst);
    } else if (!gopls && this.goplsChoice !== false && snapshot.go?.goRoot) {
      const name = this.goplsChoice === true ? 'gopls' : `gopls (${this.goplsChoice})`;
      notes.push(`${name} was not found, so fields and interface methods were not searched. ${INSTALL_GOPLS}`);
    }
    return { hits, fromGopls, notes };
  }

  async read(input: ReadInput, signal?: AbortSignal): Promise<string> {
    return readAllowed(this.root, await this.go, input, signal);
  }

  async hasGopls(): Promise<boolean> {
    return this.goplsFor(await this.go) !== undefined;
  }

  private goplsFor(go: GoSetup): Gopls | undefined {
    if (this.goplsChoice === false || !go.goRoot || this.closed) return undefined;
    if (this.gopls) return this.gopls;
    const program = findGopls(this.goplsChoice, go);
    this.gopls = program === undefined ? undefined : new Gopls(program, this.root);
    return this.gopls;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.gopls?.close(), this.catalog.close(), this.go]);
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

function needsGopls([best]: Hit[], { pending }: Snapshot): boolean {
  return !best || !isStrong(best) || isMember(best) || (pending.length > 0 && !best.isExact);
}

function isStale(hit: Hit): boolean {
  return hit.file.stamp !== undefined && !isCurrent(absolutePathOf(hit), hit.file.stamp);
}

function withoutKnown(found: Hit[], known: Hit[]): Hit[] {
  const paths = new Set(found.map(({ file }) => file.path));
  const identify = (hit: Hit) => {
    const { name, receiver } = declarationOf(hit);
    return `${absolutePathOf(hit)}:${receiver}.${name}`;
  };
  const have = new Set(known.filter((hit) => paths.has(hit.file.path) && !isMember(hit)).map(identify));
  return found.filter((hit) => !have.has(identify(hit)));
}
