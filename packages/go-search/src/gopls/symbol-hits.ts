import { readFile } from 'node:fs/promises';
import { isGoTest } from '../go-layout.ts';
import type { Declaration, Kind } from '../parse/kinds.ts';
import { docAbove, docAfter, signatureOf } from '../parse/summary.ts';
import { pathWithin } from '../paths.ts';
import { type Hit, isFile } from '../rank/hit.ts';
import type { Query } from '../rank/query.ts';
import { findHits } from '../rank/ranking.ts';
import type { Source } from '../source.ts';
import type { Corpus } from '../store/catalog.ts';
import { encodeShard, openShard, partOf } from '../store/shard.ts';
import type { Found } from './gopls-symbols.ts';

const LSP_KINDS: Record<number, Kind> = {
  6: 'method',
  8: 'field',
  11: 'interface',
  12: 'func',
  13: 'var',
  14: 'const',
  23: 'struct',
};

/** Scores the symbols of gopls like the rows of the index. */
export async function hitsAmong(found: Found[], query: Query, corpus: Corpus): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (const [file, symbols] of Map.groupBy(found, ({ file }) => file)) {
    const home = homeOf(file, corpus);
    if (!home) continue;
    const declarations = describe(await readSource(file), symbols);
    const parsed = { packageName: symbols[0]?.name.split('.')[0] ?? '', generated: home.generated, declarations };
    const shards = [openShard(encodeShard([partOf(home.path, parsed)]))];
    hits.push(...findHits(query, [{ source: home.source, shards }], (hit) => !isFile(hit)));
  }
  return hits;
}

/** The source that a file belongs to. Files that the search leaves out, such as ignored ones, have none. */
function homeOf(
  file: string,
  { indexes, pending }: Corpus,
): { source: Source; path: string; generated: boolean } | undefined {
  for (const { source, shards } of indexes) {
    const path = pathWithin(source.folder, file);
    const entry = path && shards.flatMap((shard) => shard?.files.find((entry) => entry.path === path) ?? [])[0];
    if (entry) return { source, path, generated: entry.generated === true };
  }
  for (const source of pending) {
    const path = pathWithin(source.folder, file);
    if (path && !isGoTest(path)) return { source, path, generated: false };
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
