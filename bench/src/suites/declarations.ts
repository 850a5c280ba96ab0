import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { generateDeclarations, type ToolDefinition, validateInput } from '@codemode-kit/schema';
import { renderDeclarations } from '@earendil-works/pi-codemode';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { race, type Suite } from '../harness.ts';
import { readCatalog } from '../tool-search/data.ts';

const COMPARED = ['github', 'livemcp', 'toucan'];
const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

const declareWithPeer = (tools: ToolDefinition[]) => renderDeclarations({ tools: tools as never });
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const squeeze = (text: string) => text.replace(/[\s\\]+/g, '');

function assertCompiles(name: string, declarations: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'codemode-declarations-'));
  writeFileSync(join(folder, 'tools.ts'), declarations);
  const flags = ['--strict', '--noEmit', '--lib', 'es2024', 'tools.ts'];
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(`The declarations of ${name} do not compile:\n${stdout.slice(0, 2000)}`);
}

/** Follows references instead of reading `$defs`, where servers leave definitions that nothing uses. */
function descriptionsIn(schema: unknown): string[] {
  const descriptions: string[] = [];
  const parts = new Set([schema]);
  for (const part of parts) {
    for (const [key, child] of typeof part === 'object' ? Object.entries(part ?? {}) : []) {
      if (key === 'description' && typeof child === 'string') descriptions.push(child);
      if (key === '$ref') parts.add((schema as { $defs?: Record<string, unknown> }).$defs?.[basename(String(child))]);
      if (!['$defs', 'default', '_def'].includes(key)) parts.add(child);
    }
  }
  return descriptions;
}

function assertDescribes(tools: ToolDefinition[]): void {
  const text = squeeze(generateDeclarations(tools));
  for (const { name, description = '', inputSchema, outputSchema } of tools) {
    const descriptions = [description, ...descriptionsIn(inputSchema), ...descriptionsIn(outputSchema)];
    const dropped = descriptions.find((each) => !text.includes(squeeze(each)));
    if (dropped) throw new Error(`A description of ${name} was dropped: ${dropped}`);
  }
}

/** The peer has no namespaces, so each side declares one server at a time, as `tools`. */
function tokensFor(servers: ToolDefinition[][], declare: (tools: ToolDefinition[]) => string): number {
  return sum(servers.map((tools) => countTokens(declare(tools.map((tool) => ({ ...tool, namespace: undefined }))))));
}

const serversOf = (tools: ToolDefinition[]) => [...Map.groupBy(tools, (tool) => tool.namespace).values()];

const suite: Suite = async function* ({ dataFolder }) {
  const data = dataFolder();
  const names = readdirSync(join(data, 'catalogs')).map((file) => basename(file, '.json'));
  for (const name of names) {
    const tools = readCatalog(data, name);
    assertCompiles(name, generateDeclarations(tools));
    assertCompiles(name, generateDeclarations(tools, { brief: true, calls: 'sync' }));
    for (const server of serversOf(tools)) assertDescribes(server);
  }
  yield {
    workload: 'Catalogs that compile under strict tsc with every description',
    unit: 'catalogs',
    ours: names.length,
  };

  for (const group of [...COMPARED.map((name) => [name]), COMPARED]) {
    const servers = group.flatMap((name) => serversOf(readCatalog(data, name)));
    yield {
      workload: `Declarations of ${group.join(' + ')}`,
      unit: 'tokens',
      ours: tokensFor(servers, generateDeclarations),
      peer: { name: 'pi-codemode', value: tokensFor(servers, declareWithPeer) },
      // 5% fewer tokens.
      minRatio: group === COMPARED ? 1.053 : undefined,
    };
  }

  const pool = COMPARED.flatMap((name) =>
    readCatalog(data, name).map((tool) => ({ ...tool, namespace: `${name}_${tool.namespace}` })),
  );
  for (const copies of [1, 10]) {
    const tools = Array.from({ length: copies }, (_, copy) =>
      pool.map((tool) => ({ ...tool, namespace: `${tool.namespace}_${copy}` })),
    ).flat();
    yield race({
      workload: `Declare ${tools.length.toLocaleString('en-US')} tools`,
      // The two texts differ by design, and ours was checked above.
      ours: () => void generateDeclarations(tools),
      peers: { 'pi-codemode': () => void declareWithPeer(tools) },
      rounds: 3,
    });
  }

  const definition = pool.find((tool) => tool.name === 'list_commits') as ToolDefinition;
  yield race({
    workload: 'Validate 100,000 inputs of four keys',
    ours: () => {
      for (let page = 1; page <= 100_000; page++) {
        const validation = validateInput(
          definition,
          { owner: 'a', repo: 'b', page, perPage: 30 },
          'github.list_commits',
        );
        if ('message' in validation) throw new Error(validation.message);
      }
    },
    rounds: 5,
  });
};

export default suite;
