import type { ToolDefinition } from '@codemode-kit/schema';
import { type Row, race, type SuiteContext } from '../harness.ts';
import { type LabelledQuery, readCatalog, readQueries } from '../tool-search/data.ts';
import { quality } from '../tool-search/quality.ts';
import { ours, oursLazily, pi, plainWink, type Ranker } from '../tool-search/rankers.ts';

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
  const fromScratch = { 'pi-codemode': building(pi), 'plain wink': building(plainWink) };
  const fromCold = { rounds: isUsualSize ? 7 : 1, warmUps: isUsualSize ? 1 : 0 };
  yield await race({
    workload: `A single search with a lazy index, ${size}`,
    ours: building(oursLazily),
    peers: fromScratch,
    ...fromCold,
  });
  yield await race({
    workload: `Full index and first query, ${size}`,
    ours: building(ours),
    peers: fromScratch,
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
