import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { CodemodeError } from '@codemode-kit/schema';
import { absolute, confine, fileError, type RelativePath } from './paths.ts';

export interface ReadInput {
  path: string;
  /** Counts from 1. */
  startLine?: number;
  /** Inclusive; may lie past the end of the file. */
  endLine?: number;
}

const MAX_READ_MIB = 8;
const MAX_READ_BYTES = MAX_READ_MIB * 1024 * 1024;
/** Git calls a file binary when it has a NUL this early. */
const BINARY_PROBE_BYTES = 8000;
const CHUNK_BYTES = 1024 * 1024;
const NEWLINE = 10;
// Opening a FIFO would wait for a writer, and a symlink here was swapped in after the path was checked.
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;

const decoder = new TextDecoder();
let scratch: Buffer | undefined;

/** Reads synchronously: for a source file, a trip through the thread pool costs more than the read. */
export async function readText(root: string, input: ReadInput, signal?: AbortSignal): Promise<string> {
  const { path, startLine = 1, endLine = Number.MAX_SAFE_INTEGER } = input;
  assertRange(startLine, endLine);
  const location = confine(root, path);
  let file: number | undefined;
  try {
    file = openSync(absolute(root, location), OPEN_FLAGS);
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw unreadable('not_a_file', path, 'is a folder. List it with files({ under })');
    if (!stats.isFile()) throw unreadable('not_a_file', path, 'is not a regular file, but a FIFO or a device');
    const isWhole = input.startLine === undefined && input.endLine === undefined;
    if (isWhole && stats.size > MAX_READ_BYTES) throw tooLarge(path);
    const head = readChunk(file, 0, isWhole ? MAX_READ_BYTES : CHUNK_BYTES);
    if (startsBinary(head)) throw unreadable('binary_file', path, 'is a binary file (or UTF-16), not UTF-8 text');
    if (isWhole && head.length === stats.size) return decoder.decode(head);
    return decoder.decode(await readLines(file, head, { path, startLine, endLine }, signal));
  } catch (error) {
    throw error instanceof CodemodeError || signal?.aborted ? error : fileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function isTextFile(root: string, path: RelativePath): boolean {
  return peek(root, path, (file) => !startsBinary(readChunk(file, 0, BINARY_PROBE_BYTES))) ?? false;
}

/** The whole of a regular file of up to 8 MiB. The result is valid until the next read. */
export function readSmallFile(root: string, path: RelativePath): Buffer | undefined {
  return peek(root, path, (file) => {
    const { size } = fstatSync(file);
    const bytes = size > MAX_READ_BYTES ? undefined : readChunk(file, 0, size);
    return bytes?.length === size ? bytes : undefined;
  });
}

/** Gives nothing if the file cannot be read. */
function peek<T>(root: string, path: RelativePath, use: (file: number) => T): T | undefined {
  let file: number | undefined;
  try {
    file = openSync(absolute(root, path), OPEN_FLAGS);
    return use(file);
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

async function readLines(file: number, head: Buffer, range: Required<ReadInput>, signal?: AbortSignal) {
  const { path, startLine, endLine } = range;
  const kept: Buffer[] = [];
  let keptBytes = 0;
  let line = 1;
  let lastLine = 0;
  for (let chunk = head, position = 0; chunk.length > 0; chunk = readChunk(file, position, CHUNK_BYTES)) {
    let from = 0;
    let to = 0;
    while (to < chunk.length && line <= endLine) {
      const newline = chunk.indexOf(NEWLINE, to);
      to = newline < 0 ? chunk.length : newline + 1;
      if (line < startLine) from = to;
      lastLine = line;
      if (newline >= 0) line++;
    }
    keptBytes += to - from;
    if (keptBytes > MAX_READ_BYTES) throw tooLarge(path);
    kept.push(Buffer.from(chunk.subarray(from, to)));
    if (line > endLine) break;
    position += chunk.length;
    if (chunk.length === CHUNK_BYTES) await setImmediate(undefined, { signal });
  }
  if (startLine > Math.max(lastLine, 1)) {
    throw unreadable('invalid_range', path, `has ${lastLine} lines, so startLine ${startLine} is past its end`);
  }
  return Buffer.concat(kept);
}

/** The result is valid until the next call. */
function readChunk(file: number, position: number, length: number): Buffer {
  scratch ??= Buffer.allocUnsafeSlow(MAX_READ_BYTES);
  return scratch.subarray(0, readSync(file, scratch, 0, length, position));
}

export function startsBinary(head: Buffer): boolean {
  return head.subarray(0, BINARY_PROBE_BYTES).includes(0);
}

function assertRange(startLine: number, endLine: number): void {
  if (!Number.isInteger(startLine) || !Number.isInteger(endLine) || startLine < 1 || endLine < 1) {
    throw new CodemodeError('invalid_range', 'startLine and endLine must be whole numbers, counted from 1.');
  }
  if (endLine < startLine) {
    throw new CodemodeError('invalid_range', `endLine ${endLine} comes before startLine ${startLine}.`);
  }
}

function tooLarge(path: string): CodemodeError {
  const advice = 'Search it with grep({ pattern, under }), or read fewer lines with startLine and endLine';
  return unreadable('too_large', path, `is too large: read gives at most ${MAX_READ_MIB} MiB. ${advice}`);
}

function unreadable(code: string, path: string, reason: string): CodemodeError {
  return new CodemodeError(code, `${JSON.stringify(path)} ${reason}.`);
}
