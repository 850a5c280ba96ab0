import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { load, VERSIONS } from './versions.ts';

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const run = promisify(execFile);
const here = (path: string) => join(import.meta.dirname, path);

async function mcpTools(version: number) {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  const text = (value: string) => [{ type: 'text' as const, text: value }];
  const inputSchema = z.object({ sku: z.string() });
  server.registerTool('get-stock', { inputSchema }, ({ sku }) => ({ content: text(JSON.stringify({ sku, left: 3 })) }));
  server.registerTool('price', {}, () => ({ content: text('nine'), structuredContent: { euros: 9 } }));
  server.registerTool('buy', {}, () => ({ content: text('sold out'), structuredContent: { code: 7 }, isError: true }));
  server.registerTool('photo', {}, () => ({ content: [{ type: 'image', data: PNG, mimeType: 'image/png' }] }));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  const mcp = await import(version === 7 ? '@ai-sdk/mcp' : `mcp-${version}`);
  const client = await (version === 5 ? mcp.experimental_createMCPClient : mcp.createMCPClient)({ transport: near });
  onTestFinished(() => client.close());
  return client.tools();
}

/** Answers as Anthropic's Messages API does: each script as a tool call, then some text. */
async function anthropicOnLoopback(version: number, scripts: string[]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const code = scripts[requests.push(await json(request)) - 1];
    const id = `toolu_${requests.length}`;
    const content = [
      code ? { type: 'tool_use', id, name: 'codeable', input: { code } } : { type: 'text', text: 'done' },
    ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ type: 'message', content, stop_reason: code ? 'tool_use' : 'end_turn', usage }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { createAnthropic } = await import(version === 7 ? '@ai-sdk/anthropic' : `anthropic-${version}`);
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { requests, model: createAnthropic({ baseURL, apiKey: 'none' })('claude-sonnet-4-5') };
}

describe.each(VERSIONS)('AI SDK %i', (version) => {
  let sdk: Awaited<ReturnType<typeof load>>;
  beforeAll(async () => {
    sdk = await load(version);
  });

  test('results from @ai-sdk/mcp are unwrapped, and look-alikes are not', async () => {
    const page = { content: [{ type: 'text', text: '{}' }] };
    const tools = { ...(await mcpTools(version)), page: { inputSchema: z.object({}), execute: () => page } };
    const code = `return [await tools.get_stock({ sku: "a" }), await tools.price({}), await tools.page({}),
      await tools.buy({}).catch((error) => [error.message, error.data])]`;
    const { texts } = await sdk.converse(sdk.codeable({ tools }), [{ code }]);
    expect(JSON.parse(texts[0] as string)).toEqual([
      { sku: 'a', left: 3 },
      { euros: 9 },
      page,
      ['sold out', { code: 7 }],
    ]);
  });

  test('a real provider sends the prompt, images and errors, and nothing meant for the application', async () => {
    const screenshot = {
      inputSchema: z.object({}),
      execute: () => ({ png: PNG }),
      toModelOutput: (result) => ({
        type: 'content',
        value: [{ type: 'media', data: (version === 5 ? result : result.output).png, mediaType: 'image/png' }],
      }),
    };
    const instance = sdk.codeable({ tools: { ...(await mcpTools(version)), screenshot } });
    const scripts = [
      'image(tools.photo({})); store("k", 7); return "a"',
      'return tools.screenshot({})',
      'throw load("k")',
    ];
    const { requests, model } = await anthropicOnLoopback(version, scripts);
    const { system, tool } = instance;
    const stopWhen = ({ steps }) => steps.length > scripts.length;
    await sdk.ai.generateText({ model, system, tools: { codeable: tool }, prompt: 'Go.', stopWhen });

    const last = requests.at(-1);
    expect(last).toMatchObject({ system: [{ text: system }], tools: [{ input_schema: { required: ['code'] } }] });
    const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG } };
    expect(last.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result')).toMatchObject([
      { content: [{ type: 'text', text: 'a' }, image] },
      { content: [{ type: 'text', text: '{"png":"[image 1]"}' }, image] },
      { content: expect.stringMatching(/^Script error.*7/), is_error: true },
    ]);
    expect(JSON.stringify(last.messages)).not.toContain('scope');
  });

  test('the documented use compiles against the built types', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'codeable-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const config = {
      extends: here('../../../tsconfig.base.json'),
      compilerOptions: {
        isolatedDeclarations: false,
        typeRoots: [here('../../../node_modules/@types')],
        paths: { ai: [here(`../node_modules/${version === 7 ? 'ai' : `ai-${version}`}/dist/index.d.ts`)] },
      },
      files: [here('usage/common.ts'), ...(version === 7 ? [here('usage/context.ts')] : [])],
    };
    await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(config));
    const tsc = join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
    const { stdout } = await run(process.execPath, [tsc, '-p', folder]).catch((error) => error);
    expect(stdout).toBe('');
  });
});

test('the example runs with no API key', async () => {
  const env = { ...process.env, ANTHROPIC_API_KEY: '' };
  const { stdout } = await run(process.execPath, [here('../../../examples/weather.ts')], { env });
  expect(stdout).toMatch(/weather.*Lisbon.*Answer: .*Lisbon/s);
});
