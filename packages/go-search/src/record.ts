// A record holds one file: a table of fixed-size rows, then each row's keys and text. Queries read it as it is.
import { posix } from 'node:path';
import { hashOf, MAX_KEY_BYTES, startsUpper, writeKey } from './keys.ts';
import { type Declaration, KINDS } from './kinds.ts';

/** The 32-bit cells of a row. `data` is where the name's key, the owner's key and the text begin in the record. */
export const Cell = { shape: 0, data: 1, nameHash: 2 } as const;
export const ROW_CELLS = 3;
/** A shape is the length of the name's key, that of the owner's key and the kind, a byte each, then these flags. */
export const EXPORTED: number = 1 << 24;
export const OWNER_EXPORTED: number = 1 << 25;

/** Row 0 has the package as its name and the folder as its owner; row 1 has the file's stem and extension. */
export const FILE_ROW = 1;

export const nameLengthOf = (shape: number): number => shape & 255;
export const ownerLengthOf = (shape: number): number => (shape >> 8) & 255;
export const kindOf = (shape: number): number => (shape >> 16) & 255;

/** Where the keys of a row begin and end. */
export interface Keys {
  name: number;
  owner: number;
  end: number;
}

/** `record` is the record's position in bytes. */
export function keysOf(cells: Int32Array, record: number, index: number): Keys {
  const row = record / 4 + index * ROW_CELLS;
  const shape = cells[row + Cell.shape] as number;
  const name = record + (cells[row + Cell.data] as number);
  return { name, owner: name + nameLengthOf(shape), end: name + nameLengthOf(shape) + ownerLengthOf(shape) };
}

export function encodeRecord(path: string, packageName: string, declarations: readonly Declaration[]): Buffer {
  const { dir, name, ext } = posix.parse(path);
  const place = { kind: 'file', line: 1, signature: '', doc: '' } as const;
  const rows: Declaration[] = [
    { ...place, name: packageName, receiver: dir.slice(-MAX_KEY_BYTES) },
    { ...place, name, receiver: ext },
    ...declarations,
  ];
  const texts = rows.map((row) => `${row.name}\n${row.receiver ?? ''}\n${row.line}\n${row.signature}\n${row.doc}\0`);
  let at = rows.length * ROW_CELLS * 4;
  const bytes = Buffer.allocUnsafeSlow(texts.reduce((size, text) => size + mostBytesFor(text), at));
  const cells = new Int32Array(bytes.buffer, 0, rows.length * ROW_CELLS);
  for (const [index, { name, receiver = '', kind }] of rows.entries()) {
    const nameLength = writeKey(name, bytes, at);
    const ownerLength = writeKey(receiver, bytes, at + nameLength);
    const end = at + nameLength + ownerLength;
    const flags = (startsUpper(name) ? EXPORTED : 0) | (startsUpper(receiver) ? OWNER_EXPORTED : 0);
    const shape = nameLength | (ownerLength << 8) | (KINDS.indexOf(kind) << 16) | flags;
    cells[index * ROW_CELLS + Cell.shape] = shape;
    cells[index * ROW_CELLS + Cell.data] = at;
    cells[index * ROW_CELLS + Cell.nameHash] = hashOf(name);
    at = end + bytes.write(texts[index] as string, end);
  }
  const record = Buffer.alloc(padded(at));
  bytes.copy(record, 0, 0, at);
  return record;
}

/** For a row's text and keys. The key of an ASCII name is no longer than the name. */
function mostBytesFor(text: string): number {
  const size = Buffer.byteLength(text);
  return size + (size === text.length ? size : 2 * MAX_KEY_BYTES);
}

export function padded(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** `record` is the record's position in `bytes`, and `row` the row's position in `cells`. */
export function decodeRow(bytes: Buffer, cells: Int32Array, record: number, row: number): Declaration {
  const shape = cells[row + Cell.shape] as number;
  const start = record + (cells[row + Cell.data] as number) + nameLengthOf(shape) + ownerLengthOf(shape);
  const text = bytes.toString('utf8', start, bytes.indexOf(0, start));
  const [name = '', receiver, line, signature = '', doc = ''] = text.split('\n');
  return {
    name,
    kind: KINDS[kindOf(shape)] ?? 'file',
    ...(receiver && { receiver }),
    line: Number(line),
    signature,
    doc,
  };
}
