import type { ToolDefinition } from '@codemode-kit/schema';
import { type Row, race, type SuiteContext } from '../harness.ts';
import { type LabelledQuery, readCatalog, readQueries } from '../tool-search/data.ts';
import { ours, oursLazily, pi, plainWink, type Ranker } from '../tool-search/rankers.ts';

const CATALOG_OF_QUERIES = { livemcp: 'livemcp', 'livemcp-tasks': 'livemcp', bfcl: 'bfcl', metatool: 'metatool' };
const PEERS = { 'pi-codemode': pi, 'plain wink': plainWink };

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

function ndcg(answer: string[], { relevant }: LabelledQuery): number {
  const gain = (hits: boolean[]): number => sum(hits.slice(0, 5).map((hit, at) => (hit ? 1 / Math.log2(at + 2) : 0)));
  return gain(answer.map((label) => relevant.includes(label))) / gain(relevant.map(() => true));
}

function* quality(data: string): Iterable<Row> {
  const sets = Object.entries(CATALOG_OF_QUERIES).map(([name, catalog]) => {
    const tools = readCatalog(data, catalog);
    const queries = readQueries(data, name);
    const scoresOf = (ranker: Ranker): number[] => {
      const search = ranker(tools);
      return queries.map((labelled) => ndcg(search(labelled.query), labelled));
    };
    const peers = Object.entries(PEERS).map(([peer, ranker]) => ({ name: peer, scores: scoresOf(ranker) }));
    return { name, own: scoresOf(ours), peers };
  });
  const row = (workload: string, of: typeof sets, peer: number, keep = (_at: number) => true): Row => {
    const score = (lists: number[][]): number => mean(lists.map((list) => mean(list.filter((_, at) => keep(at)))));
    const value = score(of.map(({ peers }) => peers[peer]?.scores ?? []));
    const name = Object.keys(PEERS)[peer] ?? '';
    return {
      workload,
      unit: 'nDCG@5',
      higherIsBetter: true,
      ours: score(of.map(({ own }) => own)),
      peer: { name, value },
    };
  };
  for (const peer of [0, 1]) yield { ...row('Ranking, mean of four query sets', sets, peer), minValue: 0.58 };
  // The weights were chosen without looking at every third query.
  yield row('Ranking, the third of the queries not tuned on', sets, 1, (at) => at % 3 === 2);
  for (const set of sets) yield row(`Ranking, ${set.name}`, [set], 1);
}

async function* speed(tools: ToolDefinition[], queries: LabelledQuery[], isUsualSize: boolean): AsyncIterable<Row> {
  const size = `${tools.length.toLocaleString('en-US')} tools`;
  // Rankers differ by design, so all that can be checked here is that each fills its list.
  const asking = (ranker: Ranker) => {
    const search = ranker(tools);
    return (round: number) => search(queries[round]?.query ?? '').length;
  };
  const building = (ranker: Ranker) => (round: number) => asking(ranker)(round);
  const [own, rounds] = [asking(ours), isUsualSize ? 20 : 3];
  const workload = `One query, ${size}`;
  yield await race({ workload, ours: own, peers: { 'pi-codemode': asking(pi) }, rounds, minRatio: 50 });
  if (isUsualSize) yield await race({ workload, ours: own, peers: { 'plain wink': asking(plainWink) }, rounds });
  const fromCold = { rounds: isUsualSize ? 7 : 1, warmUps: isUsualSize ? 1 : 0 };
  yield await race({
    workload: `A single search with a lazy index, ${size}`,
    ours: building(oursLazily),
    peers: { 'pi-codemode': building(pi), 'plain wink': building(plainWink) },
    ...fromCold,
  });
  yield await race({
    workload: `Full index and first query, ${size}`,
    ours: building(ours),
    peers: { 'plain wink': building(plainWink) },
    ...fromCold,
  });
}

export default async function* toolSearch({ dataFolder }: SuiteContext): AsyncIterable<Row> {
  const data = dataFolder();
  yield* quality(data);
  const tools = ['github', 'livemcp', 'toucan'].flatMap((name) => readCatalog(data, name));
  const queries = readQueries(data, 'livemcp-tasks');
  yield* speed(tools, queries, true);
  const copies = Array.from({ length: 10 }, (_, copy) =>
    tools.map((tool) => ({ ...tool, namespace: `${tool.namespace}-${copy}` })),
  );
  yield* speed(copies.flat(), queries, false);
}
