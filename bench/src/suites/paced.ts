import { execute } from '@codemode-kit/sandbox';
import { createRunner } from 'run';
import { type Row, race } from '../harness.ts';
import { answerOf } from '../sandbox/engines.ts';
import { callsInARow, PACED, trivial } from '../sandbox/workloads.ts';

export default async function* paced(): AsyncIterable<Row> {
  const context = { signal: new AbortController().signal };
  for (const { workload, tools, script } of [trivial, callsInARow(20)]) {
    const functions = tools.map((tool) => [tool.name, (input: unknown) => tool.execute(input, context)]);
    const hostFunctions = { tools: Object.fromEntries(functions) };
    yield await race({
      workload: `${workload}, on a new sandbox after a pause`,
      ours: async (round) => answerOf(await execute(script(round), { tools })),
      peers: {
        async run(round) {
          const result = await createRunner().run({ source: script(round), hostFunctions });
          return result.status === 'completed' ? result.value : result;
        },
      },
      ...PACED,
      minRatio: 10,
    });
  }
}
