import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@codemode-kit/schema';
import type { Snapshot } from './catalog.ts';
import { closedError } from './closed.ts';
import { within } from './deadline.ts';
import type { GoplsProcess } from './gopls-process.ts';
import { absolutePathOf, declarationOf, type Hit } from './hit.ts';
import type { Query } from './query.ts';
import type { Shard } from './shard.ts';
import { sameStamp } from './stamp.ts';

/** `name` is `package.Type.Name`. */
export type Member = { file: string; name: string };

interface GoplsAnswer {
  hits: Hit[];
  note?: string;
}

interface Session {
  process: GoplsProcess;
  /** The state of the go.mod files when it started. */
  modules: string;
  /** The shards that describe the files as it knows them, by folder. */
  known: Map<string, readonly (Shard | undefined)[]>;
}

const ChangeType = { created: 1, changed: 2, deleted: 3 } as const;
const MAX_MEMBERS = 10;
const WITHOUT = 'so fields and interface methods may be missing';

/** Starts gopls when it is needed, tells it of edits, and starts it again after a crash or a change of modules. */
export class Gopls {
  private readonly program: string;
  private readonly root: string;
  private session: Session | undefined;
  private stopping: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(program: string, root: string) {
    this.program = program;
    this.root = root;
  }

  /** `guesses` are the index's own notes of fields and interface methods, best first. */
  async search(query: Query, guesses: Hit[], snapshot: Snapshot, waitMs: number): Promise<GoplsAnswer> {
    const members = guesses.slice(0, MAX_MEMBERS).map((hit): Member => {
      const { receiver, name } = declarationOf(hit);
      return { file: absolutePathOf(hit), name: `${hit.file.packageName}.${receiver}.${name}` };
    });
    const attempt = async () => {
      const { findSymbols } = await import('./gopls-symbols.ts');
      const gopls = await this.update(snapshot);
      const hits = await findSymbols(gopls, query, members, snapshot);
      const error = gopls.loadError?.replace(/\s+/g, ' ').slice(0, 300);
      return { hits, note: error && `gopls could not load the project, ${WITHOUT}: ${error}` };
    };
    const answer = attempt()
      .catch(() => {
        this.stopSession();
        return attempt();
      })
      .catch((error) => ({ hits: [], note: `gopls failed, ${WITHOUT}: ${messageOf(error)}` }));
    return (
      (await within(waitMs, answer)) ?? { hits: [], note: `gopls is still loading, ${WITHOUT}. Search again soon.` }
    );
  }

  /** A gopls that is running and knows the files as they are in `snapshot`. */
  async update(snapshot: Snapshot): Promise<GoplsProcess> {
    const { GoplsProcess } = await import('./gopls-process.ts');
    if (this.closed) throw closedError();
    const modules = snapshot.dependencies?.probe.fingerprint() ?? '';
    const { known, modules: knownModules, process: running } = this.session ?? {};
    const changes = snapshot.indexes.flatMap(({ source, shards }) => {
      const before = known?.get(source.folder) ?? shards;
      return shards.flatMap((shard, at) => (shard === before[at] ? [] : changesIn(source.folder, before[at], shard)));
    });
    if (running?.hasExited || knownModules !== modules || changes.some(({ keepsTime }) => keepsTime))
      this.stopSession();
    this.session ??= { process: new GoplsProcess(this.program, this.root, snapshot), modules, known: new Map() };
    const { process } = this.session;
    for (const { source, shards } of snapshot.indexes) this.session.known.set(source.folder, [...shards]);
    if (process === running && changes.length > 0) {
      await process.notify('workspace/didChangeWatchedFiles', {
        changes: changes.map(({ uri, type }) => ({ uri, type })),
      });
    }
    return process;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.stopSession();
    await this.stopping;
  }

  private stopSession(): void {
    this.stopping = Promise.all([this.stopping, this.session?.process.stop()]);
    this.session = undefined;
  }
}

function changesIn(folder: string, before: Shard | undefined, after: Shard | undefined) {
  const goFiles = (shard?: Shard) =>
    new Map(shard?.files.filter((file) => file.stamp).map((file) => [file.path, file]));
  const [old, now] = [goFiles(before), goFiles(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((path) => {
    const [was, is] = [old.get(path), now.get(path)];
    if (was?.stamp && is?.stamp && !was.unsettled && sameStamp(was.stamp, is.stamp)) return [];
    const type = !was ? ChangeType.created : is ? ChangeType.changed : ChangeType.deleted;
    // gopls does not read a file again while its modification time is the same, whatever it is told.
    const keepsTime = was?.stamp?.[1] === is?.stamp?.[1] && was?.stamp?.[2] !== is?.stamp?.[2];
    return { uri: pathToFileURL(join(folder, path)).href, type, keepsTime };
  });
}
