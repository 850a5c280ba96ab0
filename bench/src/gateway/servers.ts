import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export interface Program {
  name: string;
  command: string;
  args: string[];
  env?: Record<string, string>;
}

export function program(name: string, specifier: string, ...args: string[]): Program {
  return { name, command: process.execPath, args: [fileURLToPath(import.meta.resolve(specifier)), ...args] };
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-')));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'a'));
}

/** The protocol's reference servers, working in one folder. */
export function referenceServers(folder: string): Record<'files' | 'memory' | 'everything', Program> {
  const entry = (name: string) => `@modelcontextprotocol/server-${name}/dist/index.js`;
  return {
    files: program('files', entry('filesystem'), folder),
    memory: { ...program('memory', entry('memory')), env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') } },
    everything: program('everything', entry('everything')),
  };
}

/** `codemode-mcp` in front of some servers, with an empty cache: it has learned no shapes. */
export function codemodeMcp(servers: readonly Program[]): Program {
  const folder = scratchFolder();
  const config = join(folder, 'mcp.json');
  writeFileSync(config, JSON.stringify({ mcpServers: Object.fromEntries(servers.map((each) => [each.name, each])) }));
  const options = ['--root', folder, '--config', config, '--allow', '*'];
  return {
    ...program('codemode', '../../../apps/mcp-server/bin/codemode-mcp.js', ...options),
    env: { HOME: folder, LOCALAPPDATA: folder },
  };
}

/** The SDK's own client, without the probe that would start the server twice, and with room for large results. */
export async function connectDirectly(server: Program): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore', maxBufferSize: 2 ** 28 }));
  return client;
}

export async function callForText(client: Client, name: string, input: Record<string, unknown>): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('\n');
  if (isError) throw new Error(`${name} failed: ${text}`);
  return text;
}
