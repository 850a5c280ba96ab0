import { type Hit, isMember, isStrong } from './hit.ts';
import { TOPIC_IN_DEPENDENCY } from './priors.ts';
import type { Query, Tolerance } from './query.ts';
import { type Searchable, scan } from './scan.ts';

/** A project with fewer rows is always searched loosely, which costs too little to notice. */
const SMALL_PROJECT_ROWS = 10_000;
/** An exact match with this score makes it unlikely that another name was meant. */
const MEANT_AS_TYPED = 80;
/** Puts a name that matches the gist exactly just after one that is a typo away. */
const GIST_WEIGHT = 0.85;

/**
 * Looks for the query as typed, then for typos and its gist unless such a name exists, then loosely unless something
 * fits well.
 */
export function findHits(query: Query, indexes: readonly Searchable[], keep: (hit: Hit) => boolean): Hit[] {
  if (query.words.length === 0) return [];
  const small = indexes.filter(isSmallProject);
  const large = indexes.filter((index) => !small.includes(index));
  const collect = (reading: Query, tolerance: Tolerance) =>
    [...scan(reading, small, { ...tolerance, loose: true }), ...scan(reading, large, tolerance)].filter(keep);
  const asTyped = collect(query, { typos: false, loose: false });
  const allowance = (hit: Hit) => (query.isTopic && hit.source.role !== 'project' ? TOPIC_IN_DEPENDENCY : 0);
  const isMeant = (hit: Hit) => hit.isExact && hit.score + allowance(hit) >= MEANT_AS_TYPED && !isMember(hit);
  if (asTyped.some(isMeant)) return asTyped;
  const byGist = query.gist ? collect(query.gist, { typos: false, loose: false }).map(weakened) : [];
  const withTypos = collect(query, { typos: true, loose: false });
  const fitsWell = withTypos.some(isStrong) || byGist.some(isStrong);
  return merged(fitsWell ? withTypos : collect(query, { typos: true, loose: true }), byGist);
}

function isSmallProject({ source, shards }: Searchable): boolean {
  return (
    source.role === 'project' && shards.reduce((rows, shard) => rows + (shard?.rowCount ?? 0), 0) < SMALL_PROJECT_ROWS
  );
}

function weakened(hit: Hit): Hit {
  return { ...hit, isExact: false, match: hit.match * GIST_WEIGHT, score: hit.score * GIST_WEIGHT };
}

/** A row that both readings find counts once, with the better score. */
function merged(first: Hit[], second: Hit[]): Hit[] {
  if (second.length === 0) return first;
  const worstFirst = [...first, ...second].sort((a, b) => a.score - b.score);
  const byFile = Map.groupBy(worstFirst, ({ file }) => file);
  return [...byFile.values()].flatMap((hits) => [...new Map(hits.map((hit) => [hit.row, hit])).values()]);
}
