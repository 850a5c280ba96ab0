import type { Row } from './harness.ts';

/** How many times better we are; below 1 the peer is ahead. */
export function ratioOf({ ours, peer, higherIsBetter }: Row): number | undefined {
  return peer && (higherIsBetter ? ours / peer.value : peer.value / ours);
}

export function isMiss(row: Row): boolean {
  return (ratioOf(row) ?? Infinity) < (row.minRatio ?? 0) || row.ours < (row.minValue ?? -Infinity);
}

export function figure(value: number): string {
  return value.toLocaleString('en-US', value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export const TABLE_HEAD = '| Workload | Ours | Peer | Lead | Target |\n| --- | ---: | ---: | ---: | --- |';

export function tableLine(row: Row): string {
  const ratio = ratioOf(row);
  const target = row.minRatio === undefined ? row.minValue : `${row.minRatio}x`;
  const cells = [
    row.workload,
    `${figure(row.ours)} ${row.unit}`,
    row.peer ? `${figure(row.peer.value)} (${row.peer.name})` : '',
    ratio === undefined ? '' : `${figure(ratio)}x`,
    target === undefined ? '' : `${target}: ${isMiss(row) ? '**missed**' : 'met'}`,
  ];
  return `| ${cells.join(' | ')} |`;
}
