import type { LanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

const SCRIPT = `const names = await tools.cities({});
const readings = await Promise.all(names.map((city) => tools.weather({ city })));
return readings.sort((a, b) => b.celsius - a.celsius)[0];`;

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Sends a fixed script, then words its report as an answer. The sandbox and the tools are real. */
export function scriptedModel(): LanguageModel {
  return new MockLanguageModelV4({
    async doGenerate({ prompt }) {
      const part = prompt.findLast((message) => message.role === 'tool')?.content[0];
      if (part?.type !== 'tool-result') {
        const input = JSON.stringify({ code: SCRIPT });
        const call = { type: 'tool-call', toolCallId: 'call_1', toolName: 'codeable', input } as const;
        return { content: [call], finishReason: { unified: 'tool-calls', raw: undefined }, usage, warnings: [] };
      }
      if (part.output.type !== 'text') throw new Error(`The script failed: ${JSON.stringify(part.output)}`);
      const { city, celsius } = JSON.parse(part.output.value);
      const text = `${city} is the warmest, at ${celsius} °C.`;
      return {
        content: [{ type: 'text', text }],
        finishReason: { unified: 'stop', raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}
