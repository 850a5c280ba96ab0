// The peer as a stdio MCP server over the folder that it is started in.
import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createPeer } from './peer.ts';

const sandbox = createPeer(process.cwd());
const inputSchema = fromJsonSchema<{ code: string }>({ type: 'object', properties: { code: { type: 'string' } } });

serveStdio(() => {
  const server = new McpServer({ name: 'pi-codemode over git', version: '1.0.0' });
  server.registerTool('execute', { inputSchema }, async ({ code }) => {
    const result = await sandbox.execute(code);
    const text = result.ok ? JSON.stringify(result.value) : result.error.message;
    return { content: [{ type: 'text', text }], isError: !result.ok };
  });
  return server;
});
