import { codeable } from '@codemode-kit/ai-sdk';
import { generateText, type LanguageModel, tool } from 'ai';
import { z } from 'zod';

declare const model: LanguageModel;

const whoAmI = tool({
  inputSchema: z.object({}),
  contextSchema: z.object({ user: z.string() }),
  execute: (_input, { context }) => context.user,
});

const { tool: scripts } = codeable({ tools: { whoAmI }, conversationId: ({ context }) => context?.chatId });
await generateText({ model, tools: { scripts }, toolsContext: { scripts: { user: 'ann' } }, prompt: 'Who am I?' });
