import { strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { SearchResult } from '@codemode-kit/go-search';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { Searcher } from './gopls-peer.ts';

const CODEMCP = fileURLToPath(new URL('../../../apps/cli/bin/codemcp.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const environment = (cache: string) => ({
  ...(process.env as Record<string, string>),
  CODEMODE_CACHE_DIR: cache,
  GOPLSCACHE: join(cache, 'our-gopls'),
});

/** One whole process, with the default options, which must find the declaration `name` first. */
export async function runCodemcp(root: string, cache: string, name: string): Promise<{ ms: number; mib: number }> {
  const start = performance.now();
  const args = ['--import', REPORT_PEAK, CODEMCP, '-path', root, '-json', name];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env: environment(cache) });
  const ms = performance.now() - start;
  strictEqual((JSON.parse(stdout) as SearchResult).files[0]?.symbols[0]?.name, name);
  return { ms, mib: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

export async function startCodemcp(root: string, cache: string, gopls: boolean): Promise<Searcher> {
  const args = [CODEMCP, '-path', root, `-gopls=${gopls}`];
  const transport = new StdioClientTransport({ command: process.execPath, args, env: environment(cache) });
  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(transport);
  async function firstFile(query: string): Promise<string | undefined> {
    const reply = await client.callTool({ name: 'search_files', arguments: { query } });
    const { files, notes = [] } = reply.structuredContent as SearchResult;
    return notes.some((note) => note.includes('Search again soon')) ? firstFile(query) : files[0]?.path;
  }
  return { firstFile, pid: transport.pid as number, stop: () => client.close() };
}
