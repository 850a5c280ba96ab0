import type { Row } from './harness.ts';
import { figure, isMiss, ratioOf } from './table.ts';

const LABEL_WIDTH = 510;
const PLOT_WIDTH = 400;
const ROW_HEIGHT = 22;
const MARGIN = 30;
const TICKS = [1, 10, 100, 1000];

function escapeXml(text: string): string {
  return text.replaceAll('`', '').replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function xOf(ratio: number): number {
  return Math.round(LABEL_WIDTH + (Math.min(3, Math.max(0, Math.log10(ratio))) / 3) * PLOT_WIDTH);
}

/** The lead in each row that has a target for it, as bars on a log scale. */
export function drawChart(allRows: Row[]): string {
  const rows = allRows.filter((row) => row.minRatio !== undefined && row.peer);
  const bottom = MARGIN + rows.length * ROW_HEIGHT;
  const grid = TICKS.map(
    (tick) =>
      `<path d="M${xOf(tick)} ${MARGIN}V${bottom}" stroke="#ddd"/>` +
      `<text x="${xOf(tick)}" y="${MARGIN - 8}" text-anchor="middle" fill="#555">${tick}x</text>`,
  );
  const bars = rows.map((row, index) => {
    const ratio = ratioOf(row) ?? 1;
    const target = row.minRatio ?? 1;
    const top = MARGIN + index * ROW_HEIGHT;
    const colour = isMiss(row) ? '#c2410c' : '#3b82c4';
    return (
      `<text x="${LABEL_WIDTH - 8}" y="${top + 15}" text-anchor="end">${escapeXml(row.workload)}</text>` +
      `<rect x="${LABEL_WIDTH}" y="${top + 4}" width="${xOf(ratio) - LABEL_WIDTH}" height="14" fill="${colour}"/>` +
      `<path d="M${xOf(target)} ${top + 2}v18" stroke="#111" stroke-width="2"/>` +
      `<text x="${xOf(Math.max(ratio, target)) + 6}" y="${top + 15}">${figure(ratio)}x</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LABEL_WIDTH + PLOT_WIDTH + 60} ${bottom + MARGIN}" font-family="sans-serif" font-size="12">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...grid,
    ...bars,
    `<text x="${LABEL_WIDTH}" y="${bottom + 20}" fill="#555">Lead over the peer, on a log scale. The black mark is the target.</text>`,
    '</svg>\n',
  ].join('\n');
}
