// pi-codemode behind the MCP SDK, wired as the SDK's documentation shows. With --http it serves HTTP, else stdio.
// With --upstream and a program as JSON, scripts can call that server's tools through the SDK's client.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CodemodeSandbox } from '@earendil-works/pi-codemode';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

async function toolsOf(program: string) {
  const { callForText, connectDirectly } = await import('../gateway/servers.ts');
  const client = await connectDirectly(JSON.parse(program));
  process.stdin.on('end', () => client.close());
  return (await client.listTools()).tools.map(({ name }) => ({
    name,
    execute: async (input: unknown) => JSON.parse(await callForText(client, name, input as Record<string, unknown>)),
  }));
}

const [mode, program = ''] = process.argv.slice(2);
const tools = mode === '--upstream' ? await toolsOf(program) : [];
const sandbox = new CodemodeSandbox({ timeoutMs: 60_000, memoryLimitBytes: 512 * 2 ** 20, tools });
const inputSchema = fromJsonSchema<{ code: string }>({
  type: 'object',
  properties: { code: { type: 'string' } },
  required: ['code'],
});

function createPeer(): McpServer {
  const server = new McpServer({ name: 'pi-codemode', version: '1.0.0' });
  server.registerTool('execute', { inputSchema }, async ({ code }) => {
    const result = await sandbox.execute(code);
    return { content: [{ type: 'text', text: result.ok ? JSON.stringify(result.value) : result.error.message }] };
  });
  return server;
}

if (mode === '--http') {
  const { toNodeHandler } = await import('@modelcontextprotocol/node');
  const server = createServer(toNodeHandler(createMcpHandler(createPeer))).listen(0, '127.0.0.1', () =>
    console.error(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp` })),
  );
} else serveStdio(createPeer);
