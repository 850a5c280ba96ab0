import assert from 'node:assert/strict';
import { codeable } from '@codemode-kit/ai-sdk';
import { generateText, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { z } from 'zod';

const double = tool({ inputSchema: z.object({ n: z.number() }), execute: ({ n }) => n * 2 });
const { system, tool: run } = codeable({ tools: { double } });

async function reportOf(code: string) {
  const model = new MockLanguageModelV4({
    doGenerate: {
      content: [{ type: 'tool-call', toolCallId: '1', toolName: 'run', input: JSON.stringify({ code }) }],
      finishReason: { unified: 'tool-calls', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    },
  });
  const { staticToolResults } = await generateText({ model, system, tools: { run }, prompt: 'Go.' });
  return staticToolResults[0]?.output.report ?? '';
}

assert.equal(await reportOf('return await tools.double({ n: 21 })'), '42');
// The secret rules are loaded only when a report looks suspicious.
assert.match(await reportOf(`return 'AKIA' + 'QYLPMN5HHHFPZAM2'`), /withheld.*aws/is);
