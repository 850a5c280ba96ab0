import { createSandbox } from '@codemode-kit/sandbox';
import type { Tool } from '@codemode-kit/schema';
import { v8 } from '@codemode-kit/v8';
import ivm from 'isolated-vm';
import { type Row, race } from '../harness.ts';
import { digestRows } from '../sandbox/digest-rows.ts';
import { answerOf, type Engine, MEMORY_BYTES, TIMEOUT_MS } from '../sandbox/engines.ts';
import { callsAtOnce, callsInARow, PACED, trivial } from '../sandbox/workloads.ts';

const PEER = 'isolated-vm';
const DEFINE_TOOL = `(globalThis.tools ??= {})[$0] = (input) =>
  $1.apply(undefined, [input], { arguments: { copy: true }, result: { promise: true, copy: true } })`;

/** The least that running a script on isolated-vm takes. */
function bareIsolate(tools: Tool[]): Engine {
  const toolContext = { signal: new AbortController().signal };
  return async (script) => {
    const isolate = new ivm.Isolate({ memoryLimit: MEMORY_BYTES / 2 ** 20 });
    try {
      const context = isolate.createContextSync();
      for (const tool of tools) {
        const execute = new ivm.Reference((input: unknown) => tool.execute(input, toolContext));
        context.evalClosureSync(DEFINE_TOOL, [tool.name, execute]);
      }
      return await context.eval(`(async () => {${script}\n})()`, { promise: true, copy: true, timeout: TIMEOUT_MS });
    } finally {
      isolate.dispose();
    }
  };
}

function createSides(tools: Tool[]): { ours: Engine; peer: Engine } {
  const sandbox = createSandbox({ tools, engine: v8, timeoutMs: TIMEOUT_MS, memoryLimitBytes: MEMORY_BYTES });
  return { ours: async (script) => answerOf(await sandbox.execute(script)), peer: bareIsolate(tools) };
}

export default async function* v8Engine(): AsyncIterable<Row> {
  const series = [
    { suffix: ', on V8', pace: { rounds: 100, warmUps: 25 }, workloads: [trivial, callsInARow(200), callsAtOnce] },
    { suffix: ', on V8 after a pause', pace: PACED, workloads: [trivial, callsInARow(200)] },
  ];
  for (const { suffix, pace, workloads } of series) {
    for (const { workload, tools, script } of workloads) {
      const { ours, peer } = createSides(tools);
      yield await race({
        workload: workload + suffix,
        ours: (round) => ours(script(round)),
        peers: { [PEER]: (round) => peer(script(round)) },
        ...pace,
        minRatio: 2,
      });
    }
  }
  yield* digestRows({ peerName: PEER, createSides, rounds: 15, suffix: ', on V8', minRatioOfMean: 0.8 });
}
