import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolDefinition } from '@codemode-kit/schema';

export interface LabelledQuery {
  query: string;
  /** As `server/tool`. */
  relevant: string[];
}

export function readCatalog(data: string, name: string): ToolDefinition[] {
  const text = readFileSync(join(data, 'catalogs', `${name}.json`), 'utf8');
  const servers: { name: string; tools: ToolDefinition[] }[] = JSON.parse(text).servers;
  return servers.flatMap((server) => server.tools.map((tool) => ({ ...tool, namespace: server.name })));
}

export function readQueries(data: string, name: string): LabelledQuery[] {
  const lines = readFileSync(join(data, 'queries', `${name}.jsonl`), 'utf8').trim();
  return lines.split('\n').map((line) => JSON.parse(line));
}
