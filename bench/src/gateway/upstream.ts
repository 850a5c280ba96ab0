// A server that does next to no work, so that the client's share shows. Arguments: a number of tools, or `http`.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const PAGE_SIZE = 1000;
const tools = Array.from({ length: Number(process.argv[2]) || 1 }, (_, index) => ({
  name: index === 0 ? 'rows' : `rows_${index}`,
  description: `Lists the rows of table ${index}, starting at an id.`,
  inputSchema: { type: 'object' as const, properties: { first: { type: 'integer' }, count: { type: 'integer' } } },
  annotations: { readOnlyHint: true },
}));

function build(): Server {
  const server = new Server({ name: 'upstream', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', ({ params }) => {
    const end = Number(params?.cursor ?? 0) + PAGE_SIZE;
    return { tools: tools.slice(end - PAGE_SIZE, end), nextCursor: end < tools.length ? String(end) : undefined };
  });
  server.setRequestHandler('tools/call', ({ params }) => {
    const { first, count } = params.arguments as { first: number; count: number };
    // About 100 bytes a row.
    const row = `{"id":${first},"state":"open","title":"${'A title of the usual length. '.repeat(2)}"}`;
    return { content: [{ type: 'text', text: `[${`${row},`.repeat(count - 1)}${row}]` }] };
  });
  return server;
}

if (process.argv[2] === 'http') {
  const handle = toNodeHandler(createMcpHandler(build));
  const server = createServer((request, response) => void handle(request, response)).listen(0, '127.0.0.1', () => {
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
  });
  process.stdin.on('end', () => process.exit()).resume();
} else serveStdio(build);
