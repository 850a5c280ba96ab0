import { briefInput } from '@codemode-kit/sandbox/internal';
import { errorTextIn, isDoubtful } from '../journal/error-text.ts';
import { type Journal, MAX_JOURNAL_MIB } from '../journal/journal.ts';
import type { Entry } from '../journal/types.ts';
import type { SeenSecrets } from '../secrets/seen-secrets.ts';
import { listWithin } from './cut.ts';

const MAX_ERROR_CHARS = 160;
const MAX_DEEPER_CHARS = 140;
const TEXT_END_CHARS = 60;
/** No line is shorter, so this bounds how many are worth writing. */
const MIN_LINE_CHARS = 8;

interface ListOptions {
  secrets: SeenSecrets;
  maxChars: number;
  /** The script has not ended, so a call without an outcome is merely not done yet. */
  isRunning?: boolean;
  withInputs?: boolean;
}

interface RunListOptions extends ListOptions {
  /** The run's id, if it has one. */
  id: string | undefined;
}

const HEADINGS = {
  written: 'Writes that completed (do not repeat them)',
  unmarked: 'Calls that completed and may have changed something',
  doubtful:
    'Calls that gave an error as their result (check them; to retry, make only these calls in a new script, or correct them and resume)',
  unknown: 'Writes whose outcome is unknown (check before repeating them)',
  underWay: 'Calls under way',
  failed: 'Calls that failed',
  unstarted: 'Calls that never started',
};

const ON_UNKNOWN_WRITES =
  'A write whose outcome is unknown throws on resume, so catch it there. If it did not happen, make it without resume.';

/** What a failed run's report says of its calls, and how to go on. It is guarded. */
export function describeCalls(journal: Journal, { id, ...options }: RunListOptions): string {
  const advice = id === undefined ? '' : adviseOnResuming(journal, id);
  return `${listCalls(journal, { ...options, maxChars: options.maxChars - advice.length })}\n${advice}`.trim();
}

/** What even a run that succeeded must say of its calls. It is guarded. */
export function describeDoubts({ entries, head }: Journal, { id, ...options }: RunListOptions): string | undefined {
  const doubtful = entries.filter(isDoubtful);
  if (doubtful.length === 0) return undefined;
  const list = listGroup(HEADINGS.doubtful, doubtful, options);
  return id === undefined || head.tooLarge
    ? list
    : `${list}\nload("${id}") lists every call with its output, and resume takes the same id.`;
}

function adviseOnResuming({ head, entries }: Journal, id: string): string {
  if (head.tooLarge) return `This run is too large to resume: its calls passed ${MAX_JOURNAL_MIB} MiB.`;
  if (entries.every(({ effect }) => effect === 'read'))
    return `With resume: "${id}", the next script reuses the results of these calls.`;
  const isUnsure = entries.some(({ effect, status }) => effect !== 'read' && status === 'unknown');
  const start = isUnsure ? `${ON_UNKNOWN_WRITES}\nTo go on, send` : 'To go on, send the same or';
  return (
    `${start} a corrected script with resume: "${id}". Keep the completed calls as they are: they ` +
    `give their earlier results and do not run again. load("${id}") lists every call with its status, and its output or error.`
  );
}

/** The calls other than reads, by how they ended. When they do not all fit, every tool is still counted. */
export function listCalls({ entries }: Journal, options: ListOptions): string {
  const listed = entries.filter(({ effect, replaced }) => effect !== 'read' && !replaced);
  const groups = Map.groupBy(listed, (entry) => headingOf(entry, options.isRunning));
  const texts = new Map<string, string>();
  let room = options.maxChars;
  // Small groups go first, and leave the room that they do not need to the large ones.
  const bySize = [...groups].filter(([heading]) => heading).sort(([, a], [, b]) => a.length - b.length);
  for (const [heading, group] of bySize) {
    const text = listGroup(heading, group, { ...options, maxChars: room / (bySize.length - texts.size) });
    texts.set(heading, text);
    room -= text.length + 1;
  }
  return Object.values(HEADINGS)
    .flatMap((heading) => texts.get(heading) ?? [])
    .join('\n');
}

function headingOf(entry: Entry, isRunning: boolean | undefined): string {
  const { status, effect, order } = entry;
  if (isDoubtful(entry)) return HEADINGS.doubtful;
  if (status === 'ok') return effect === 'write' ? HEADINGS.written : HEADINGS.unmarked;
  if (status === 'unknown') return isRunning && order === undefined ? HEADINGS.underWay : HEADINGS.unknown;
  if (status === 'unstarted') return isRunning ? '' : HEADINGS.unstarted;
  return HEADINGS.failed;
}

function listGroup(heading: string, group: Entry[], options: ListOptions): string {
  const room = options.maxChars - heading.length;
  const lines = group.map((entry, at) => (at < room / MIN_LINE_CHARS ? lineOf(entry, options) : '- (more)'));
  const whole = lines.join('\n');
  if (whole.length < room - 1) return `${heading}:\n${whole}`;
  const counts = [...Map.groupBy(group, ({ path }) => path)].map(([path, same]) => `${path} × ${same.length}`);
  const start = `${heading}: ${options.secrets.mask(listWithin(counts, Math.max(room / 4, 60)))}`;
  // The last one shows how far a loop got.
  const last = lineOf(group.at(-1) as Entry, options);
  const left = options.maxChars - start.length - last.length - '\n… and 100000 more\n'.length;
  return left < 0 ? start : `${start}\n${listWithin(lines.slice(0, -1), left, '\n')}\n${last}`;
}

function lineOf(entry: Entry, { secrets, withInputs = true }: ListOptions): string {
  const call = secrets.mask(
    `- ${entry.path}(${withInputs ? (entry.briefInput ?? describeInput(entry.input, secrets)) : '…'})`,
  );
  if (entry.status === 'denied') return `${call}: refused`;
  const error = entry.status === 'error' ? entry.error : errorTextIn(entry.output);
  if (error === undefined || !withInputs) return call;
  // Masked before it is cut, since half a secret would pass the guard.
  const [reason = ''] = secrets.mask(error).split('\n');
  return `${call}: ${reason.length > MAX_ERROR_CHARS ? `${reason.slice(0, MAX_ERROR_CHARS).toWellFormed()}…` : reason}`;
}

/** A brief input leaves out long texts, but one that stands alone, such as a query, is all that tells calls apart. */
function describeInput(input: unknown, secrets: SeenSecrets): string {
  const [[key, value] = [], ...others] = typeof input === 'object' ? Object.entries(input ?? {}) : [];
  if (typeof value !== 'string' || others.length > 0) {
    // Many tools take a list of items, whose names lie a level deeper.
    const deeper = briefInput(input, 3);
    return deeper.length <= MAX_DEEPER_CHARS ? deeper : briefInput(input);
  }
  const text = secrets.mask(value);
  const ends = [text.slice(0, TEXT_END_CHARS), text.slice(-TEXT_END_CHARS)];
  return JSON.stringify({ [key as string]: text.length > 2 * TEXT_END_CHARS ? ends.join('…').toWellFormed() : text });
}
