import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Snapshot } from './catalog.ts';
import type { Source } from './folder-index.ts';
import type { Member } from './gopls.ts';
import type { GoplsProcess } from './gopls-process.ts';
import { type Hit, isFile } from './hit.ts';
import type { Declaration, Kind } from './kinds.ts';
import { pathWithin, realPath } from './paths.ts';
import type { Query } from './query.ts';
import { findHits } from './ranking.ts';
import { encodeShard, openShard, partOf } from './shard.ts';
import { docAbove, docAfter, signatureOf } from './summary.ts';

type Range = { start: { line: number } };
type WorkspaceSymbol = { name: string; kind: number; location: { uri: string; range: Range } };
type DocumentSymbol = { name: string; kind: number; selectionRange: Range; children?: DocumentSymbol[] };

/** A symbol as gopls gives it: `name` is `package.Name` or `package.Type.Name`, and `line` counts from 0. */
type Found = { file: string; name: string; kind: number; line: number };

const LSP_KINDS: Record<number, Kind> = {
  6: 'method',
  8: 'field',
  11: 'interface',
  12: 'func',
  13: 'var',
  14: 'const',
  23: 'struct',
};
const MAX_MEMBER_NAMES = 3;

/** What gopls knows for the query, scored like the rows of the index. */
export async function findSymbols(
  gopls: GoplsProcess,
  query: Query,
  members: Member[],
  snapshot: Snapshot,
): Promise<Hit[]> {
  // gopls matches letters in order, so `json unmarshal` must lose its space.
  const asked = new Set([
    query.text.replace(/[^\p{L}\p{N}_.]+/gu, ''),
    ...members.slice(0, MAX_MEMBER_NAMES).map(({ name }) => name),
  ]);
  const answers = [...asked].map((query) => gopls.request<WorkspaceSymbol[] | null>('workspace/symbol', { query }));
  const found = (await Promise.all(answers)).flatMap((symbols) =>
    (symbols ?? []).map(({ name, kind, location }): Found => {
      return { file: realPath(fileURLToPath(location.uri)), name, kind, line: location.range.start.line };
    }),
  );
  // Its workspace leaves out packages that nothing imports, other modules and other platforms' files.
  const unseen = members.filter(
    ({ file, name }) => !found.some((symbol) => symbol.file === file && symbol.name === name),
  );
  for (const [file, [first]] of Map.groupBy(unseen, ({ file }) => file)) {
    found.push(...(await membersIn(gopls, file, first?.name.split('.')[0] ?? '')));
  }
  const hits: Hit[] = [];
  for (const [file, symbols] of Map.groupBy(found, ({ file }) => file)) {
    const home = homeOf(file, snapshot);
    if (!home) continue;
    const declarations = describe(await readSource(file), symbols);
    const parsed = { packageName: symbols[0]?.name.split('.')[0] ?? '', generated: home.generated, declarations };
    const shards = [openShard(encodeShard([partOf(home.path, parsed)]))];
    hits.push(...findHits(query, [{ source: home.source, shards }], (hit) => !isFile(hit)));
  }
  return hits;
}

async function membersIn(gopls: GoplsProcess, file: string, packageName: string): Promise<Found[]> {
  const textDocument = { uri: pathToFileURL(file).href };
  const types = await gopls
    .request<DocumentSymbol[] | null>('textDocument/documentSymbol', { textDocument })
    .catch(() => []);
  const inside = (owner: string, { name, children = [] }: DocumentSymbol): Found[] =>
    children.flatMap((child) => [
      { file, name: `${owner}.${name}.${child.name}`, kind: child.kind, line: child.selectionRange.start.line },
      ...inside(`${owner}.${name}`, child),
    ]);
  return (types ?? []).flatMap((type) => inside(packageName, type));
}

/** The source that a file belongs to. Files that the search leaves out, such as ignored ones, have none. */
function homeOf(
  file: string,
  { indexes, pending }: Snapshot,
): { source: Source; path: string; generated: boolean } | undefined {
  for (const { source, shards } of indexes) {
    const path = pathWithin(source.folder, file);
    const entry = path && shards.flatMap((shard) => shard?.files.find((entry) => entry.path === path) ?? [])[0];
    if (entry) return { source, path, generated: entry.generated === true };
  }
  for (const source of pending) {
    const path = pathWithin(source.folder, file);
    if (path && !path.endsWith('_test.go')) return { source, path, generated: false };
  }
  return undefined;
}

async function readSource(file: string): Promise<string> {
  return new TextDecoder().decode(await readFile(file).catch(() => undefined));
}

/** Each symbol is checked against the file as it is now, so that nothing stale gets through. */
function describe(text: string, symbols: Found[]): Declaration[] {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1), text.length + 1];
  return [...new Map(symbols.map((symbol) => [`${symbol.name}:${symbol.line}`, symbol])).values()].flatMap((symbol) => {
    const [start = 0, next = 0] = lineStarts.slice(symbol.line, symbol.line + 2);
    const source = text.slice(start, next - 1).trimEnd();
    const [name = '', receiver] = symbol.name.split('.').slice(1).reverse();
    if (!source.split(/[^\p{L}\p{N}_]+/u).includes(name)) return [];
    const code = source.replace(/\s*\/\/[^"`]*$/, '');
    const doc = docAbove(text, start) || docAfter(text, start + code.length);
    const signature = signatureOf(code.replace(/\s*\{$/, '').trim());
    return { name, receiver, kind: LSP_KINDS[symbol.kind] ?? 'type', line: symbol.line + 1, signature, doc };
  });
}
