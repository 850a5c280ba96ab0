import assert from 'node:assert/strict';
import { defineTool, generateDeclarations, validateInput } from '@codemode-kit/schema';
import { z } from 'zod';

const tool = defineTool({
  name: 'get-weather',
  inputSchema: z.object({ city: z.string() }),
  // @ts-expect-error The schema's type reaches `execute`.
  execute: ({ town }) => town,
});
assert.match(generateDeclarations([tool]), /get_weather\(input: \{ city: string \}\)/);
assert.equal((await validateInput(tool, { city: 1 }, 'tools.get_weather')).ok, false);
