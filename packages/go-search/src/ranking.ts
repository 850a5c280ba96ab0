import { join } from 'node:path';
import { type Declaration, FILE, MEMBER } from './kinds.ts';
import { TOPIC_IN_DEPENDENCY } from './priors.ts';
import type { Query, Tolerance } from './query.ts';
import { Cell, decodeRow, kindOf } from './record.ts';
import type { CodeSymbol, FileMatch } from './result.ts';
import { type Hit, type Searchable, scan } from './scan.ts';

/** A name in which every word of the query starts a word matches at least this well. */
const STRONG_MATCH = 52;
/** A project with fewer rows is always searched loosely, which costs too little to notice. */
const SMALL_PROJECT_ROWS = 10_000;
/** An exact match with this score makes it unlikely that another name was meant. */
const MEANT_AS_TYPED = 80;
const MAX_SYMBOLS = 5;
/** A file lists only the symbols that come near its best one. */
const NEAR_BEST = 0.6;

const kindOfHit = ({ shard, row }: Hit) => kindOf(shard.cells[row + Cell.shape] as number);

export const isMember = (hit: Hit): boolean => kindOfHit(hit) === MEMBER;
export const isStrong = (hit: Hit): boolean => hit.match >= STRONG_MATCH;

export function declarationOf({ shard, file, row }: Hit): Declaration {
  return decodeRow(shard.bytes, shard.cells, file.start, row);
}

export function absolutePathOf({ source, file }: Hit): string {
  return join(source.folder, file.path);
}

/** Looks for the query as typed, then for typos unless such a name exists, then loosely unless something fits well. */
export function findHits(query: Query, indexes: readonly Searchable[], keep: (hit: Hit) => boolean): Hit[] {
  const small = indexes.filter(isSmallProject);
  const large = indexes.filter((index) => !small.includes(index));
  const collect = (tolerance: Tolerance) => {
    const hits: Hit[] = [];
    scan(query, small, { ...tolerance, loose: true }, hits);
    scan(query, large, tolerance, hits);
    return hits.filter(keep);
  };
  const asTyped = collect({ typos: false, loose: false });
  const allowance = (hit: Hit) => (query.isTopic && hit.source.role !== 'project' ? TOPIC_IN_DEPENDENCY : 0);
  const isMeant = (hit: Hit) => hit.isExact && hit.score + allowance(hit) >= MEANT_AS_TYPED && !isMember(hit);
  if (asTyped.some(isMeant)) return asTyped;
  const withTypos = collect({ typos: true, loose: false });
  return withTypos.some(isStrong) ? withTypos : collect({ typos: true, loose: true });
}

function isSmallProject({ source, shards }: Searchable): boolean {
  return (
    source.role === 'project' && shards.reduce((rows, shard) => rows + (shard?.rowCount ?? 0), 0) < SMALL_PROJECT_ROWS
  );
}

export function bestFirst(a: Hit, b: Hit): number {
  return b.score - a.score || (a.file.path < b.file.path ? -1 : Number(a.file.path > b.file.path));
}

/** The hits of the `limit` best files. */
export function groupByFile(hits: readonly Hit[], limit: number): Hit[][] {
  const groups = new Map<string, Hit[]>();
  const lowest = () => Math.min(...[...groups.values()].map((group) => (group[0] as Hit).score)) * NEAR_BEST;
  let floor = 0;
  for (const hit of hits) {
    if (hit.score < floor) break;
    if (isMember(hit)) continue;
    const key = `${hit.source.folder}/${hit.file.path}`;
    const group = groups.get(key);
    if (group) {
      if (group.length < MAX_SYMBOLS && hit.score >= (group[0] as Hit).score * NEAR_BEST) group.push(hit);
    } else if (groups.size < limit && groups.set(key, [hit]).size === limit) floor = lowest();
  }
  return [...groups.values()];
}

export function toFileMatch(group: readonly Hit[], fromGopls: ReadonlySet<Hit>): FileMatch {
  const best = group[0] as Hit;
  const isDependency = best.source.role !== 'project';
  const reasons = new Set<string>();
  const symbols: CodeSymbol[] = [];
  for (const hit of group) {
    if (kindOfHit(hit) === FILE) {
      reasons.add(hit.isExact ? 'exact-file' : 'file-name');
      continue;
    }
    const symbol = declarationOf(hit) as CodeSymbol;
    const name = symbol.receiver ? `${symbol.receiver}.${symbol.name}` : symbol.name;
    reasons.add(`${fromGopls.has(hit) ? 'gopls' : symbol.kind}:${name}`);
    symbols.push(symbol);
  }
  return {
    path: isDependency ? absolutePathOf(best) : best.file.path,
    score: Math.max(1, Math.round(best.score)),
    reasons: [...reasons],
    is_dependency: isDependency,
    symbols,
  };
}
