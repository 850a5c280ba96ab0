// Clients that load tools on demand show a model little more than the server's instructions, and let it search tool
// descriptions. So both say which servers stand behind `execute`, and what each is for.
import { findSecret } from '@codemode-kit/agent/internal';
import type { ToolSource } from '@codemode-kit/schema';
import type { Purpose } from './execute-definition.ts';

/** Claude Code drops the rest of a server's instructions at 2,048. */
const LIST_BYTES_IN_INSTRUCTIONS = 1_700;
/** Most of the description of `execute` is needed for how to write a script. */
const LIST_BYTES_IN_DESCRIPTION = 500;
const MAX_PURPOSE_BYTES = 160;
/** With less room than this for each server, a list gives names alone. */
const MIN_PURPOSE_BYTES = 20;
const MAX_HINT_BYTES = 1_200;

const SERVERS = 'Scripts in `execute` call these MCP servers:';
const HOW = 'For any task that needs one of them, load `execute` and write a script. `search_tools` finds their tools.';
const REPOSITORY = 'Use `execute` to explore this repository with one script in place of many reads and searches.';

interface UpstreamSummary extends Purpose {
  /** The `instructions` of this server. */
  instructions: string;
}

interface Upstream {
  name: string;
  purpose: string;
  toolNames: string[];
}

export function summarizeUpstreams(sources: readonly ToolSource[], root: string): UpstreamSummary {
  const whereabouts = `The repository's root is ${root}`;
  if (sources.length === 0) return { instructions: REPOSITORY, introduction: whereabouts };
  const upstreams = sources.map(describe);
  // Codex shows only the first 250 characters of the instructions, so all the names come before any purpose.
  const names = listNames(upstreams, LIST_BYTES_IN_INSTRUCTIONS);
  const known = upstreams.filter(({ purpose }) => purpose !== '');
  const purposes = listPurposes(known, LIST_BYTES_IN_INSTRUCTIONS - Buffer.byteLength(names), '\n') ?? [];
  const brief =
    listPurposes(upstreams, LIST_BYTES_IN_DESCRIPTION, '; ') ?? listNames(upstreams, LIST_BYTES_IN_DESCRIPTION);
  return {
    instructions: [`${SERVERS} ${names}`, purposes, HOW, REPOSITORY].flat().join('\n'),
    introduction: `${SERVERS} ${brief}\n${whereabouts}`,
    searchHint: writeSearchHint(upstreams),
  };
}

/** A server's purpose is in its own words where it has any, and otherwise the names of its tools. */
function describe(source: ToolSource): Upstream {
  const { description, title, instructions } = source.about?.() ?? {};
  const toolNames = source.current().map(({ name }) => name);
  const candidates = [
    description,
    instructions?.replace(/^ *#.*$/gm, ''),
    [title ?? [], toolNames.slice(0, MAX_PURPOSE_BYTES)].flat().join(', '),
  ];
  const purpose = candidates.find((text) => text?.trim() && !findSecret(text)) ?? '';
  return {
    name: source.namespace,
    purpose: shorten(purpose.replace(/\s+/g, ' ').trim(), MAX_PURPOSE_BYTES),
    toolNames,
  };
}

function listNames(upstreams: Upstream[], maxBytes: number): string {
  return shorten(upstreams.map(({ name }) => name).join(', '), maxBytes);
}

/** Each name with its purpose, or nothing when there is no room for that. */
function listPurposes(upstreams: Upstream[], maxBytes: number, separator: string): string | undefined {
  const namesBytes = Buffer.byteLength(upstreams.map(({ name }) => `${name} ()${separator}`).join(''));
  const room = (maxBytes - namesBytes) / upstreams.length;
  if (room < MIN_PURPOSE_BYTES || upstreams.every(({ purpose }) => purpose === '')) return undefined;
  return upstreams.map(({ name, purpose }) => (purpose ? `${name} (${shorten(purpose, room)})` : name)).join(separator);
}

/** Every server's name, then its purpose, then the words in its tools' names. */
function writeSearchHint(upstreams: Upstream[]): string {
  const text = (['name', 'purpose', 'toolNames'] as const).flatMap((key) => upstreams.flatMap((each) => each[key]));
  const hint = shorten([...new Set(text.join(' ').split(' '))].join(' '), MAX_HINT_BYTES);
  return findSecret(hint) ? '' : hint;
}

function shorten(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.floor(maxBytes) - Buffer.byteLength('…')));
  return `${text.slice(0, read).replace(/,? \S*$/, '')}…`;
}
