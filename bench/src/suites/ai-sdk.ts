import { experimental_codeModeTool as codeModeTool } from '@ai-sdk/code-mode';
import { codeable } from '@codemode-kit/ai-sdk';
import { generateText, type ToolSet, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { z } from 'zod';
import { type Row, race } from '../harness.ts';

const stock = tool({
  description: 'Get the units in stock of a product.',
  inputSchema: z.object({ id: z.number() }),
  outputSchema: z.object({ id: z.number(), units: z.number() }),
  execute: async ({ id }) => ({ id, units: id * 2 }),
});

const inARow = (calls: number, round: number) =>
  `let units = 0; for (let i = 0; i < ${calls}; i++) units += (await tools.stock({ id: i + ${round} })).units; return units;`;

const atOnce = (calls: number, round: number) =>
  `const all = await Promise.all(Array.from({ length: ${calls} }, (_, i) => tools.stock({ id: i + ${round} })));
  return all.reduce((units, row) => units + row.units, 0);`;

/** A model that answers at once with one call of the tool `script`. */
function calling(input: object): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    doGenerate: {
      content: [{ type: 'tool-call', toolCallId: 'call', toolName: 'script', input: JSON.stringify(input) }],
      finishReason: { unified: 'tool-calls', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    },
  });
}

/** One whole `generateText` step. Both sides run on the version of `ai` that the peer pins. */
export default async function* aiSdk(): AsyncIterable<Row> {
  // In this workspace the adapter's types come from a newer copy of `ai` than the peer's.
  const { system, tool: script } = codeable({ tools: { stock } as never });
  const tools = { script } as unknown as ToolSet;
  const peerTools = { script: codeModeTool(), stock };

  async function ours(code: string) {
    const { toolResults } = await generateText({ model: calling({ code }), system, tools, prompt: 'Count.' });
    return JSON.parse(toolResults[0]?.output.report);
  }

  async function peer(js: string) {
    const { toolResults } = await generateText({
      model: calling({ js }),
      tools: peerTools,
      experimental_toolCallers: { stock: ['script'] },
      prompt: 'Count.',
    });
    return toolResults[0]?.output;
  }

  for (const [name, write, calls, minRatio] of [
    ['in a row', inARow, 20, 3],
    ['at once', atOnce, 20, 3],
    ['in a row', inARow, 200, undefined],
  ] as const) {
    yield await race({
      workload: `generateText step, ${calls} nested calls ${name}`,
      ours: (round) => ours(write(calls, round)),
      peers: { '@ai-sdk/code-mode': (round) => peer(write(calls, round)) },
      rounds: 4_000 / calls,
      warmUps: 400 / calls,
      minRatio,
    });
  }
}
