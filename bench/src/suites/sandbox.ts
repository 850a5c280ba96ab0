import { setTimeout } from 'node:timers/promises';
import { type Contender, type Row, race } from '../harness.ts';
import { createEngines, type Engine } from '../sandbox/engines.ts';
import { workloads } from '../sandbox/workloads.ts';

/** Every script waits for a slow tool, as most do behind a real server. */
function crowd(size: number): Promise<Row> {
  const { ours, peers } = createEngines([{ name: 'slow', execute: ({ id }) => setTimeout(200, id) }]);
  const together = (engine: Engine) => (round: number) =>
    Promise.all(
      Array.from({ length: size }, (_, id) => engine(`return await tools.slow({ id: ${round * size + id} })`)),
    );
  return race({
    workload: `${size} scripts at once, each waiting 200 ms for a tool`,
    ours: together(ours),
    peers: { 'pi-codemode': together(peers['pi-codemode'] as Engine) },
    rounds: 3,
  });
}

export default async function* sandbox(): AsyncIterable<Row> {
  for (const { tools, script, ...rest } of workloads) {
    const { ours, peers } = createEngines(tools);
    const contend =
      (engine: Engine): Contender =>
      (round) =>
        engine(script(round));
    yield await race({
      ...rest,
      warmUps: Math.ceil(rest.rounds / 4),
      ours: contend(ours),
      peers: Object.fromEntries(Object.entries(peers).map(([name, engine]) => [name, contend(engine)])),
    });
  }
  yield crowd(100);
}
