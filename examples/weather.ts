import { anthropic } from '@ai-sdk/anthropic';
import { codeable } from '@codemode-kit/ai-sdk';
import { generateText, isStepCount, tool } from 'ai';
import { z } from 'zod';
import { scriptedModel } from './scripted-model.ts';

const CELSIUS: Record<string, number> = { Oslo: 4, Lisbon: 19, Zurich: 9, Athens: 17 };

const cities = tool({
  description: 'List the cities that have a weather station.',
  inputSchema: z.object({}),
  outputSchema: z.array(z.string()),
  execute: async () => Object.keys(CELSIUS),
});

const weather = tool({
  description: 'Get the temperature in a city.',
  inputSchema: z.object({ city: z.string() }),
  outputSchema: z.object({ city: z.string(), celsius: z.number() }),
  async execute({ city }) {
    const celsius = CELSIUS[city];
    if (celsius === undefined) throw new Error(`${city} has no weather station.`);
    return { city, celsius };
  },
});

const myCodeable = codeable({
  systemPrompt: 'You are a helpful assistant.',
  tools: { cities, weather },
  readOnly: ['cities', 'weather'],
  onCall: ({ tool, input, status }) => status === 'running' || console.log(`${status}: ${tool}`, input),
});

const { ANTHROPIC_API_KEY, ANTHROPIC_MODEL = 'claude-sonnet-5' } = process.env;
if (!ANTHROPIC_API_KEY) console.log('ANTHROPIC_API_KEY is not set, so a scripted model stands in.\n');

const { text, steps } = await generateText({
  model: ANTHROPIC_API_KEY ? anthropic(ANTHROPIC_MODEL) : scriptedModel(),
  system: myCodeable.system,
  tools: { codeable: myCodeable.tool },
  stopWhen: isStepCount(5),
  prompt: 'Which city is the warmest right now?',
});

for (const { output } of steps.flatMap((step) => step.staticToolResults)) {
  console.log(`\nScript:\n${output.code}\n\nReport: ${output.report}`);
}
console.log(`\nAnswer: ${text}`);
