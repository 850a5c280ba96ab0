import { strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createCodeSearch, findGopls, readGoSetup, type SearchResult } from '@codemode-kit/go-search';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { peakMiB, startGopls } from '../go-search/gopls-peer.ts';
import { median, type Row, type SuiteContext } from '../harness.ts';

type Lookup = { kind: string; query: string; answers: { file: string }[] };
type FirstFile = (lookup: Lookup) => Promise<string | undefined>;

const CODEMCP = fileURLToPath(new URL('../../../apps/cli/bin/codemcp.js', import.meta.url));
const FIRST = { query: 'ProxyFromEnvironment', file: 'net/http/transport.go' };
const REPEATED = [
  'NewSingleHostReverseProxy',
  'ParseCertificateRequest',
  'SetGoroutineLabels',
  'QuoteToASCII',
  'NotifyContext',
];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

async function lookUp(lookups: Lookup[], firstFile: FirstFile) {
  const times: number[] = [];
  let hits = 0;
  for (const lookup of lookups) {
    const start = performance.now();
    const found = await firstFile(lookup);
    times.push(performance.now() - start);
    if (lookup.answers.some(({ file }) => file === found)) hits++;
  }
  return { ms: median(times), hitRate: hits / lookups.length };
}

/** gopls matches letters in order, so it gets each query in the spelling that suits it best. */
function forGopls({ kind, query }: Lookup): string {
  return (kind === 'split_words' ? query : query.replace(' ', '.')).replaceAll(' ', '');
}

async function measureGopls(root: string, cache: string, matcher: string, lookups: Lookup[]) {
  const program = findGopls(true, await readGoSetup());
  if (!program) throw new Error('This suite needs gopls: go install golang.org/x/tools/gopls@latest');
  const start = performance.now();
  const gopls = await startGopls(program, root, cache, matcher);
  try {
    strictEqual(await gopls.firstFile(FIRST.query), FIRST.file);
    const firstMs = performance.now() - start;
    return {
      firstMs,
      ...(await lookUp(lookups, (lookup) => gopls.firstFile(forGopls(lookup)))),
      mib: gopls.peakMiB(),
    };
  } finally {
    await gopls.stop();
  }
}

async function runCli(root: string, env: Record<string, string>, query: string, ...nodeArgs: string[]) {
  const start = performance.now();
  const args = [...nodeArgs, CODEMCP, '-path', root, '-json', query];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env });
  const [best] = (JSON.parse(stdout) as SearchResult).files;
  strictEqual(best?.symbols[0]?.name, query);
  return { ms: performance.now() - start, file: best.path, peakMiB: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

async function measureServer(root: string, env: Record<string, string>, lookups: Lookup[]) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CODEMCP, '-path', root, '-gopls=false'],
    env,
  });
  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(transport);
  const result = await lookUp(lookups, async ({ query }) => {
    const reply = await client.callTool({ name: 'search_files', arguments: { query } });
    return (reply.structuredContent as SearchResult).files[0]?.path;
  });
  const mib = peakMiB(transport.pid);
  await client.close();
  return { ...result, mib };
}

export default async function* goSearch({ dataFolder, goSource }: SuiteContext): AsyncIterable<Row> {
  const lines = readFileSync(join(dataFolder(), 'queries', 'go-stdlib.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const lookups = lines.map((line): Lookup => JSON.parse(line));
  const root = realpathSync(goSource());
  const scratch = mkdtempSync(join(tmpdir(), 'codemode-go-search-'));
  const env = { ...(process.env as Record<string, string>), CODEMODE_CACHE_DIR: scratch };
  try {
    const first = await runCli(root, env, FIRST.query, '--import', REPORT_PEAK);
    strictEqual(first.file, FIRST.file);
    const repeated: number[] = [];
    for (const query of REPEATED) repeated.push((await runCli(root, env, query)).ms);
    const search = createCodeSearch({ root, gopls: false, cacheDir: join(scratch, 'go-search') });
    const library = await lookUp(lookups, async ({ query }) => (await search.query(query)).files[0]?.path);
    await search.close();
    const server = await measureServer(root, env, lookups);
    // One of its matchers ranks better and the other is faster. Each row takes the better figure.
    const cold = await measureGopls(root, join(scratch, 'gopls'), 'Fuzzy', lookups);
    const warm = await measureGopls(root, join(scratch, 'gopls'), 'FastFuzzy', lookups);
    const row = (workload: string, unit: string, ours: number, value: number, minRatio?: number): Row => {
      return { workload: `Go search: ${workload}`, unit, ours, peer: { name: 'gopls', value }, minRatio };
    };
    const hitRate = Math.max(cold.hitRate, warm.hitRate);
    yield { ...row('right file first', 'hit@1', library.hitRate, hitRate), higherIsBetter: true, minValue: 0.92 };
    yield row('warm query, library', 'ms', library.ms, Math.min(cold.ms, warm.ms), 10);
    yield row('warm query, through MCP', 'ms', server.ms, Math.min(cold.ms, warm.ms), 10);
    yield row('repeated CLI call, against a first answer from a warm cache', 'ms', median(repeated), warm.firstMs, 5);
    yield row('very first CLI call, against a cold cache', 'ms', first.ms, cold.firstMs, 1);
    yield row('peak memory of the very first call', 'MiB', first.peakMiB, cold.mib, 3);
    yield row(
      'peak memory of the server with gopls off, against a warm cache',
      'MiB',
      server.mib,
      Math.min(cold.mib, warm.mib),
      3,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
