import { createSandbox } from '@codemode-kit/sandbox';
import type { ToolDefinition, ToolSource } from '@codemode-kit/schema';
import { checkOptions, type InlineTools, unlessAborted } from '@codemode-kit/schema/internal';
import type { Discovery } from './discovery/discovery.ts';
import { compileGlobs } from './discovery/globs.ts';
import { writeInstructions } from './discovery/instructions.ts';
import { Shapes } from './discovery/shapes.ts';
import { listTools } from './discovery/tool-list.ts';
import { hideDenied } from './discovery/visibility.ts';
import { createModelTools } from './frameworks/model-tools.ts';
import { Journals } from './journal/journals.ts';
import { RecentWrites } from './journal/recent-writes.ts';
import { AGENT_OPTIONS, checkAtLeast, checkDelay, checkRun } from './options.ts';
import type { Report } from './report/types.ts';
import type { Policy } from './run/approval.ts';
import { DEFAULT_ABANDON_AFTER_MS } from './run/job.ts';
import { Jobs } from './run/jobs.ts';
import type { RunOptions } from './run/types.ts';
import { splitSavedScripts, withSavedScripts } from './scripts/saved-scripts.ts';
import { createMemoryStore } from './store/memory-store.ts';
import { withTimeout } from './store/timed-store.ts';
import type { Agent, AgentOptions, RequestFor } from './types.ts';

/** Long enough for most services to answer a write, so that one failure among many leaves no outcome unknown. */
const WRITE_GRACE_MS = 4_000;

/**
 * Creates what stands between a model and your tools: the prompt, the sandbox, approval and the report.
 *
 * @example
 * const agent = createAgent({ tools: [{ name: 'stock', annotations: { readOnlyHint: true }, execute: () => 3 }] });
 * const report = await agent.run('return await tools.stock({})');
 * console.log(report.text); // 3
 */
export function createAgent<
  const Schemas extends readonly unknown[],
  const Tools extends readonly (ToolDefinition & { execute: unknown })[],
  const Sources extends readonly ToolSource[] = [],
>(
  // The first member of the union types each inline `execute`, and the second keeps the tools' own types for `approve`.
  options: Omit<AgentOptions, 'tools'> & { tools: InlineTools<Schemas> | Tools; sources?: Sources },
): Agent<RequestFor<Tools, Sources>>;
/** Creates an agent whose tools are typed already. */
export function createAgent(options?: AgentOptions): Agent;
export function createAgent(options: AgentOptions = {}): Agent {
  checkOptions('createAgent', options, AGENT_OPTIONS);
  const { tools = [], sources = [], maxReportChars = 20_000, maxDeclarationTokens = 1_900 } = options;
  const { journals: journalStore = options.store ?? true, abandonAfterMs = DEFAULT_ABANDON_AFTER_MS } = options;
  checkDelay(abandonAfterMs, 'abandonAfterMs');
  checkAtLeast(maxReportChars, 2_000, 'maxReportChars');
  checkAtLeast(maxDeclarationTokens, 0, 'maxDeclarationTokens');
  const visible = hideDenied(withSavedScripts({ tools, sources }, options.scripts), options.deny ?? []);
  const saved = options.scripts === undefined ? undefined : splitSavedScripts(visible);
  const callable = saved?.callable ?? visible;
  const { timers, calls, engine, optionNames } = options;
  const sandbox = createSandbox({
    writeGraceMs: WRITE_GRACE_MS,
    ...options.limits,
    ...callable,
    timers,
    calls,
    engine,
    optionNames,
  });
  const policy: Policy = {
    allows: compileGlobs(options.allow ?? [], 'allow'),
    allowsSecrets: compileGlobs(options.allowSecrets ?? [], 'allowSecrets'),
    howToAllow: options.howToAllow,
    upstream: new Set(sources.map(({ namespace }) => namespace)),
  };
  const namedStore = options.store ? withTimeout(options.store) : undefined;
  const store = options.store === false ? undefined : (namedStore ?? createMemoryStore());
  const journals = journalStore
    ? new Journals(journalStore === true ? undefined : withTimeout(journalStore))
    : undefined;
  const shapes = new Shapes(options.shapeCache ?? false);
  const closing = new AbortController();
  const meaning = { embed: options.embed, signal: closing.signal };

  let toolList: Agent['toolList'] | undefined;
  let instructions: string | undefined;
  let discovery: Promise<Discovery> | undefined;
  function discover(): Promise<Discovery> {
    discovery ??= import('./discovery/discovery.ts').then(({ Discovery }) => new Discovery(visible, shapes, meaning));
    return discovery;
  }

  const jobs = new Jobs({
    sandbox,
    visible: callable,
    savedScripts: saved?.scripts,
    policy,
    store,
    journals,
    recentWrites: journals && new RecentWrites(),
    shapes,
    discover,
    maxReportChars,
    abandonAfterMs,
  });

  async function run(code: string | undefined, runOptions: RunOptions = {}): Promise<Report> {
    checkRun(code, runOptions, journals !== undefined);
    return jobs.run(code, runOptions);
  }

  const searchTools: Agent['searchTools'] = async (request = {}, { signal, user } = {}) =>
    unlessAborted((await discover()).search(request, user), signal);

  async function close(): Promise<void> {
    closing.abort();
    await Promise.all([jobs.close(), sandbox.close()]);
    await shapes.saved();
  }

  return {
    get toolList() {
      toolList ??= listTools(visible, maxDeclarationTokens, options.undeclared ?? []);
      return toolList;
    },
    get instructions() {
      instructions ??= writeInstructions({ ...options, ...visible }, this.toolList, maxReportChars);
      return instructions;
    },
    run,
    searchTools,
    modelTools: createModelTools({ run, searchTools }, options.searchToolName),
    close,
    [Symbol.asyncDispose]: close,
  };
}
