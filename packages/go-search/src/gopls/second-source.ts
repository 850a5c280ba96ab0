import { closedError } from '../closed.ts';
import { findGopls, type GoSetup } from '../modules/go-tools.ts';
import { absolutePathOf, declarationOf, type Hit, isMember, isStrong } from '../rank/hit.ts';
import type { Query } from '../rank/query.ts';
import type { Corpus } from '../store/catalog.ts';
import type { Gopls, GoplsAnswer } from './gopls.ts';

const INSTALL_GOPLS = 'Install it with `go install golang.org/x/tools/gopls@latest`.';

/** Decides whether to ask gopls, and keeps what its answer adds to that of the index. */
export class SecondSource {
  private readonly choice: boolean | string;
  private readonly root: string;
  private program: string | undefined;
  private gopls: Gopls | undefined;
  private closed = false;

  constructor(choice: boolean | string, root: string) {
    this.choice = choice;
    this.root = root;
  }

  isAvailable(go: GoSetup | undefined): boolean {
    if (this.choice === false || !go?.goRoot) return false;
    this.program ??= findGopls(this.choice, go);
    return this.program !== undefined;
  }

  async start(corpus: Corpus): Promise<void> {
    if (this.isAvailable(corpus.go)) await (await this.load()).update(corpus);
  }

  /** `known` are the hits of the index, best first. */
  async add(query: Query, known: Hit[], corpus: Corpus, waitMs: number): Promise<GoplsAnswer> {
    if (this.choice === false || !corpus.go?.goRoot) return { hits: [] };
    if (!this.isAvailable(corpus.go)) {
      const name = this.choice === true ? 'gopls' : `gopls (${this.choice})`;
      return {
        hits: [],
        note: `${name} was not found, so fields and interface methods were not searched. ${INSTALL_GOPLS}`,
      };
    }
    if (query.words.length === 0 || !needsGopls(known, corpus)) return { hits: [] };
    const { hits, note } = await (await this.load()).search(query, known.filter(isMember), corpus, waitMs);
    return { hits: withoutKnown(hits, known), note };
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.gopls?.close();
  }

  /** Most commands never need the LSP client, and are spared loading it. */
  private async load(): Promise<Gopls> {
    const { Gopls } = await import('./gopls.ts');
    if (this.closed) throw closedError();
    this.gopls ??= new Gopls(this.program as string, this.root);
    return this.gopls;
  }
}

function needsGopls([best]: Hit[], { pending }: Corpus): boolean {
  return !best || !isStrong(best) || isMember(best) || (pending.length > 0 && !best.isExact);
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
