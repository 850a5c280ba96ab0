import { type ContentBlock, inferShape, nearestNames, renderShape, type Tool } from '@codemode-kit/schema';
import { blockListHint } from '@codemode-kit/schema/internal';
import type { ExecuteOptions, RunError } from '../types.ts';
import { otherLanguageAdvice } from '../wire/advice.ts';
import type { OptionNames } from '../wire/limits.ts';
import { toPlain } from '../wire/plain.ts';
import type { Failure } from '../wire/protocol.ts';
import { AWAIT_NEEDS_ASYNC } from '../wire/refusals.ts';
import { savedScriptsOf } from './saved-scripts.ts';
import { briefList, type ToolResolver } from './tool-resolver.ts';

const MAX_SOURCE_CHARS = 400;
const TIMERS = /^(set|clear)(Timeout|Interval|Immediate)$|^(sleep|delay)$/;
const HOST_GLOBALS = /^(require|module|exports|process|fetch|fs|os|window|document|Deno|Bun|__dirname)$/;
const TOOL_LISTS = /^(ALL_TOOLS|TOOLS|(list|search|find|get|describe)_?[tT]ools?)$/;
const LIST_USE =
  /\.(map|flatMap|filter|find|forEach|reduce|some|every|slice|sort|join|length)\b|\bof\s|\.{3}|\[\d|(const|let) \[/;
const TOOL_CALLERS = /^(call|invoke|use|run|execute)_?(mcp|MCP|Mcp)?_?[tT]ool$|^(mcp|client|functions|codemode|api)$/;

/** What to write in place of a name from another host or language. */
const REPLACEMENTS: Record<string, string> = {
  await: AWAIT_NEEDS_ASYNC,
  print: 'Use console.log(value) instead.',
  exit: 'End the script with `return`, or fail it with `throw new Error("why")`.',
  path: 'Add: const path = require("node:path");',
  len: 'A script is JavaScript. Write `items.length`.',
  True: 'A script is JavaScript. Write `true`.',
  False: 'A script is JavaScript. Write `false`.',
  None: 'A script is JavaScript. Write `null`.',
  EventTarget: 'Keep the listeners in an array, and call them.',
  json: 'Use JSON.parse and JSON.stringify.',
};

export interface RecentResult {
  tool: Tool;
  value: unknown;
  /** The content blocks that came with it, if it came from MCP. */
  blocks: readonly ContentBlock[] | undefined;
}

export interface Circumstances {
  code: string;
  options: ExecuteOptions;
  resolver: ToolResolver;
  timers: boolean;
  limits: { optionNames: OptionNames };
  recentResults: ReadonlyMap<string, RecentResult>;
}

function sourceLine(code: string, line: number, where = ''): string {
  const text = (code.split(/\r\n?|\n/, line)[line - 1] ?? '').trim();
  // Cut between words, since half a secret would pass the guard.
  const shown = text.length > MAX_SOURCE_CHARS ? `${text.slice(0, MAX_SOURCE_CHARS).replace(/[\w+/=-]*$/, '')}…` : text;
  return `  at line ${line}${where}: ${shown}`;
}

/** `tools.get-weather()` is a subtraction, which fails at `weather`. */
function hyphenatedNameOf(part: string, code: string): string | undefined {
  return code.match(/(?<=\.)\w+(?:-\w+)+(?=\()/g)?.find((name) => name.split('-')[1] === part);
}

/** `server.get_page()` fails at `server`, but what follows may name a tool. */
function memberOf(name: string, code: string): string | undefined {
  const after = code.split(`${name}.`)[1];
  return after && /^(?:\w+\.)?(\w+)\(/.exec(after)?.[1];
}

function undefinedNameHint(name: string, { code, resolver, timers, limits, options }: Circumstances): string {
  const found = resolver.find(name);
  if (found?.method) return `Did you mean ${found.namespace}.${found.method}?`;
  const paths = resolver.pathsOf(hyphenatedNameOf(name, code) ?? name);
  if (paths.length > 0) return `Did you mean ${briefList(paths)}?`;
  if (TIMERS.test(name)) {
    const option = limits.optionNames.timers ?? 'the `timers` option';
    return timers
      ? 'To pause: await new Promise((resolve) => setTimeout(resolve, ms)).'
      : `Timers are off in this sandbox (${option} turns them on). Call the tools without waiting.`;
  }
  if (name === 'process' && code.includes('process.nextTick')) return 'For process.nextTick, use queueMicrotask.';
  const advice = otherLanguageAdvice(code) ?? (Object.hasOwn(REPLACEMENTS, name) ? REPLACEMENTS[name] : undefined);
  if (advice) return advice;
  const [first] = resolver.namespaces;
  const available = `Tools are on: ${briefList(resolver.namespaces)}.`;
  if (TOOL_LISTS.test(name)) {
    const search = options.functions?.searchTools ? '`searchTools("what you need")`, `describeTool("name")` or ' : '';
    return `Write ${search}\`Object.keys(${first})\`. ${available}`;
  }
  if (HOST_GLOBALS.test(name)) return `A script has no files, network or process, only tools. ${available}`;
  const near = nearestNames(name, [...resolver.namespaces, ...Object.keys(options.functions ?? {})]);
  if (near.length > 0) return `Did you mean ${near.join(' or ')}?`;
  const meant = resolver.pathsOf(memberOf(name, code) ?? '');
  if (meant.length > 0) return `Did you mean ${briefList(meant)}?`;
  return TOOL_CALLERS.test(name) ? `Call a tool as a method: \`await ${first}.NAME({ … })\`. ${available}` : available;
}

function describeResult(path: string, { tool, value, blocks }: RecentResult, isUsedAsList: boolean): string {
  const shape = `${path} returned ${value === undefined ? 'nothing' : renderShape(inferShape(toPlain(value)))}`;
  const hint = blocks && blockListHint(tool, value, blocks, isUsedAsList);
  return hint ? `${shape}. ${hint}` : shape;
}

function hintsFor(
  { kind, message, missing, undefinedName }: Failure,
  circumstances: Circumstances,
  failedLine: string,
): string[] {
  if (kind !== 'script') return [];
  if (undefinedName) return [undefinedNameHint(undefinedName, circumstances)];
  // Parsing a result that is data already is a wrong guess at its shape too.
  if (!/^(Type|Syntax)Error/.test(message)) return [];
  const isUsedAsList = message.startsWith('TypeError') && LIST_USE.test(failedLine);
  const shapes = [...circumstances.recentResults].map(([path, result]) => describeResult(path, result, isUsedAsList));
  return missing ? [circumstances.resolver.describeMissing(...missing), ...shapes] : shapes;
}

/** Adds what a model needs to fix its script in one go. */
export function explain(failure: Failure, circumstances: Circumstances): RunError {
  const { kind, line, limit, savedScript } = failure;
  const { code, options } = circumstances;
  const lines = [failure.message];
  const savedCode = savedScript && (savedScriptsOf(options)[savedScript.name] ?? '');
  if (savedScript) lines.push(sourceLine(savedCode ?? '', savedScript.line, ` of scripts.${savedScript.name}`));
  if (line !== undefined) lines.push(sourceLine(code, line));
  lines.push(...hintsFor(failure, { ...circumstances, code: savedCode ?? code }, lines[1] ?? ''));
  return { kind, message: lines.join('\n'), ...(line !== undefined && { line }), ...(limit && { limit }) };
}
