import type { FileMatch, SearchResult } from '@codemode-kit/go-search';
import { printable } from './output.ts';

const MIN_REASON_WIDTH = 25;
const MAX_REASON_WIDTH = 48;
const RULE_WIDTH = 100;

export interface TableOptions {
  root: string;
  gopls: 'enabled' | 'disabled' | 'not available';
  colour: boolean;
}

/** The report that a person reads. */
export function searchTable(result: SearchResult, { root, gopls, colour }: TableOptions): string {
  const { query, count, duration, files, notes = [] } = result;
  const paint = (code: number, text: string) => (colour ? `\x1b[${code}m${text}\x1b[0m` : text);
  const oneLine = (text: string) => printable(text).replace(/[\t\n]/g, ' ');
  const longest = files.reduce((most, { reasons }) => Math.max(most, reasons[0]?.length ?? 0), MIN_REASON_WIDTH);
  const line = (score: string, reason: string, file: string) =>
    `${score.padEnd(6)} | ${reason.padEnd(Math.min(longest, MAX_REASON_WIDTH))} | ${file}`;
  const row = ({ path, score, reasons, is_dependency, symbols }: FileMatch) => {
    const place = oneLine(reasons[0]?.includes(':') && symbols[0] ? `${path}:${symbols[0].line}` : path);
    return line(String(score), reasons[0] ?? '', is_dependency ? paint(36, `[DEP] ${place}`) : place);
  };
  return [
    oneLine(`Searching '${query}' in ${root}`),
    `Gopls ${gopls}`,
    `Found ${count} ${count === 1 ? 'file' : 'files'} in ${duration}`,
    ...notes.map((note) => paint(33, `Note: ${oneLine(note)}`)),
    '',
    paint(1, line('SCORE', 'REASON', 'FILE')),
    '-'.repeat(RULE_WIDTH),
    ...files.map(row),
  ].join('\n');
}
