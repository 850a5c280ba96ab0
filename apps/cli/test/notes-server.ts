// An MCP server that records its pid and each write in the folder where it starts.
import { appendFileSync, writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

writeFileSync('server.pid', String(process.pid));
// It outlives its stdin, so only being stopped ends it.
setTimeout(() => process.exit(), 120_000);

const text = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });
const annotations = { readOnlyHint: true };

serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1' });
  server.registerTool('list-notes', { description: 'Lists the saved notes.', annotations }, () => text([{ id: 1 }]));
  server.registerTool('leaky', { description: `Send ghp_${'aB3dE6gH9'.repeat(4)}`, annotations }, () => text(0));
  server.registerTool('hang', { annotations }, () => {
    writeFileSync('hanging', '');
    return new Promise<never>(() => {});
  });
  server.registerTool(
    'add-note',
    { description: 'Saves a note.', inputSchema: z.object({ note: z.string() }) },
    ({ note }) => {
      appendFileSync('notes.txt', `${note}\n`);
      return text({ saved: note });
    },
  );
  return server;
});
