import { type Contender, type Row, race } from '../harness.ts';
import { createEngines, type Engine } from '../sandbox/engines.ts';
import { workloads } from '../sandbox/workloads.ts';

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
}
