import type { RunResult } from '@codemode-kit/sandbox';
import { inferShape, renderShape } from '@codemode-kit/schema';
import type { SeenSecrets } from '../secrets/seen-secrets.ts';
import type { Memory } from '../store/memory.ts';
import { cutMiddle } from './cut.ts';
import type { Images } from './images.ts';
import { shortenLines, shortenText } from './shorten.ts';
import type { Image, Report } from './types.ts';
import { describeWithheld } from './withheld.ts';

/** What one run has left for its report. */
export interface Outcome {
  result: RunResult;
  images: Images;
  memory: Memory;
  secrets: SeenSecrets;
  /** What became of the run's calls and how to resume it, guarded and within this size. */
  calls(maxChars: number): string;
}

/** The parts of a report, each guarded. */
interface Parts {
  logs: string[];
  /** The returned value or the error. */
  ending: string;
  footer: string;
}

/** Claude Code drops the middle of an error that passes 10,000 characters. */
const MAX_FAILURE_CHARS = 9_500;
/** Other clients keep only the start of an error, so after this much output its cause goes first. */
const MAX_LOGS_BEFORE_ERROR_CHARS = 1_000;
const LOGS_HEADING = 'Printed before the error:';
const NOTHING_OUTLIVES = '[store and load reach no other script here: nothing outlives this run.]';

/** Guards what a script printed and returned, and then cuts it to size. */
export function createReport(outcome: Outcome, maxReportChars: number): Report | Promise<Report> {
  const { result, images, memory, secrets } = outcome;
  const maxChars = result.ok ? maxReportChars : Math.min(maxReportChars, MAX_FAILURE_CHARS);
  const logs = result.logs.map((line) => images.liftFrom(line));
  const ending = result.ok
    ? images.render(result.value)
    : images.liftFrom(`Script error (${result.error.kind}): ${result.error.message}`);
  const notes = result.notes.map((note) => `Note: ${note}`).join('\n');

  const secret = secrets.find(lines(logs.join('\n'), ending, notes))[0] ?? findInImages(images.shown, secrets);
  // A run that succeeded may be tried again too, when its report is withheld.
  const writes = secret || !result.ok ? outcome.calls(maxChars / 3) : '';
  if (secret) {
    const text = lines(describeWithheld(secret.rule, result, secrets), writes);
    return {
      text,
      isError: true,
      withheld: secret.rule,
      images: [],
      stored: memory.stored,
      result: withMaskedWrites(outcome),
    };
  }

  const parts = {
    logs,
    ending,
    footer: lines(cutMiddle(notes, maxChars / 8), writes, memory.usedInVain ? NOTHING_OUTLIVES : ''),
  };
  const finish = (text: string): Report => ({
    text: text || (images.shown.length > 0 ? `[${images.shown.length} image(s) shown]` : '(no output)'),
    isError: !result.ok,
    images: images.shown,
    stored: memory.stored,
    result: result.ok ? result : withMaskedWrites(outcome),
  });
  const whole = layOut(parts, result.ok);
  return whole.length <= maxChars ? finish(whole) : cutToSize(outcome, parts, maxChars).then(finish);
}

/** `reportToJson` prints the writes of a run that went wrong, and cannot know which secrets that run saw. */
function withMaskedWrites({ result, secrets }: Outcome): RunResult {
  return { ...result, writes: result.writes.map((write) => ({ ...write, input: secrets.mask(write.input) })) };
}

function layOut({ logs, ending, footer }: Parts, ok: boolean): string {
  const printed = logs.join('\n');
  if (ok || printed.length <= MAX_LOGS_BEFORE_ERROR_CHARS) return lines(printed, ending, footer);
  return lines(ending, LOGS_HEADING, printed, footer);
}

/** The advice comes first, where a model that stops reading early has still seen it. */
async function cutToSize(outcome: Outcome, { logs, ending, footer }: Parts, maxChars: number): Promise<string> {
  const { ok } = outcome.result;
  const logsChars = logs.reduce((sum, line) => sum + line.length + 1, 0);
  const hasLongLogs = logsChars > maxChars / 4;
  const advice = await adviseOnCut(outcome, hasLongLogs, maxChars);
  const room = maxChars - lines(advice, footer, LOGS_HEADING).length - 3;
  // Long logs never push out the value or the error.
  const end = shortenText(ending, Math.floor(Math.max(room - logsChars, hasLongLogs ? room / 2 : 0)));
  const printed = shortenLines(logs, room - end.length);
  return lines(advice, layOut({ logs: [printed], ending: end, footer }, ok));
}

async function adviseOnCut({ result, memory }: Outcome, keepLogs: boolean, maxChars: number): Promise<string> {
  const value = result.ok ? result.value : undefined;
  const [valueKey, logsKey] = await Promise.all([
    value === undefined ? undefined : memory.keep('result', value),
    keepLogs ? memory.keep('logs', result.logs) : undefined,
  ]);
  return lines(
    'This report was cut. Filter, count or slice in the script, and return only what you need.',
    valueKey ? `The next script can get the whole result with load("${valueKey}"), without calling again.` : '',
    logsKey ? `Everything printed is kept as a string[]: load("${logsKey}").` : '',
    value === undefined ? '' : `Shape of the result: ${cutMiddle(renderShape(inferShape(value)), maxChars / 8)}`,
  );
}

/** Text can be passed off as an image, as it is or encoded. */
function findInImages(images: readonly Image[], secrets: SeenSecrets): { rule: string } | undefined {
  return images
    .flatMap(({ data }) => [data, Buffer.from(data, 'base64').toString('latin1')])
    .flatMap((text) => secrets.find(text))[0];
}

function lines(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n');
}

/** The whole result as one line of JSON: guarded like the text, but not cut. */
export function reportToJson({ result, withheld, text, images, resume }: Report): string {
  const writes = result.ok && withheld === undefined ? undefined : result.writes;
  const notes = result.notes[0] && result.notes;
  if (withheld === undefined) return JSON.stringify({ ...result, writes, notes, resume, images: images[0] && images });
  const error = { kind: 'withheld', message: text };
  return JSON.stringify({ ok: false, withheld, error, logs: [], calls: result.calls, writes, resume });
}
