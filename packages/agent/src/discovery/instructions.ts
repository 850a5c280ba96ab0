import { DEFAULT_LIMITS } from '@codemode-kit/sandbox';
import type { AgentOptions } from '../types.ts';
import type { ToolList } from './tool-list.ts';

/** The prompt: rules, one to a line and the most important first, and then the tools. */
export function writeInstructions(options: AgentOptions, toolList: ToolList, maxReportChars: number): string {
  const offers = options.sources?.map((source) => source.about?.()) ?? [];
  const rules = [
    'A script is the body of an async JavaScript function. Call tools as `await namespace.tool({ … })`, and independent ones together with `Promise.all`. A result is plain data with no wrapper, in which JSON arrives parsed and other text stays a string. A call that fails or is not approved throws.',
    `You see only what the script returns or prints with \`console.log\`, up to ${maxReportChars} characters. So do a whole task in one script: loop, join and filter there, and return just the answer.`,
    !toolList.complete && explainDiscovery(options),
    'Built in: `YAML`, `TOML`, `XML` and `CSV` (`.parse`, `.stringify`; edit YAML with `YAML.parseDocument`, which keeps comments), `parsePython` (the text that Python servers such as SQLite answer in; their errors may be text too, and not thrown), `Buffer`, `crypto`, `zlib`, `URL`, `Intl`. ' +
      `There is no fetch, file system or process${options.timers ? '; `setTimeout` works' : ', and no timer'}. ${explainTime(options)}`,
    options.store !== false &&
      'Variables end with the script. `store(key, value)` keeps JSON for later scripts and `load(key)` gets it back, so fetch nothing twice.',
    'A failure says how to fix it and which writes completed: do not repeat those. Output that holds a credential is withheld; `redact(value)` masks it.',
    '`image(result)` shows you an image that a tool returned, and `contentOf(result)` gives the MCP blocks that came with a result.',
    options.scripts !== undefined && 'Saved scripts run as `await scripts.NAME(input)`.',
    offers.some((about) => about?.hasResources) && 'Resources: `listResources("server")`, `readResource(uriOrLink)`.',
    offers.some((about) => about?.hasPrompts) && 'Prompts: `listPrompts("server")`, `getPrompt("server", name, args)`.',
  ];
  const guidance = rules.filter(Boolean).map((rule) => `- ${rule}`);
  return ['Write one script in place of many tool calls.', ...guidance, '', toolList.text].join('\n').trim();
}

function explainDiscovery({ searchToolName }: AgentOptions): string {
  const inScript = '`searchTools("what you need")` and `describeTool("namespace.tool")`';
  const how = searchToolName
    ? `from the \`${searchToolName}\` tool. Scripts have ${inScript} too.`
    : `by returning ${inScript} from a script.`;
  return `Call a tool at once if its parameters are listed. Never guess others: first get their declaration ${how}`;
}

function explainTime({ limits }: AgentOptions): string {
  const { timeoutMs = DEFAULT_LIMITS.timeoutMs, computeTimeoutMs = Infinity } = limits ?? {};
  const inAll = timeoutMs < 600_000 ? `${timeoutMs / 1000} s` : `${Math.floor(timeoutMs / 60_000)} minutes`;
  return computeTimeoutMs < timeoutMs
    ? `A script may compute for ${computeTimeoutMs / 1000} s, and wait for tools for ${inAll}.`
    : `A script may run for ${inAll}.`;
}
