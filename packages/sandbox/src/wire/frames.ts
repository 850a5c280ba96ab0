// The layout of a batch: each frame is its type, an id, a length and a payload.
import type { Bytes } from './bytes.ts';
import type { FrameType } from './protocol.ts';

const HEADER_BYTES = 9;

export interface Received {
  type: FrameType;
  id: number;
  /** Valid until the next `send`. */
  payload: Buffer;
}

/** A payload, or a function that appends one. */
export type Content = string | Buffer | ((out: Bytes) => void);

export function addFrame(out: Bytes, type: FrameType, id: number, content: Content = ''): void {
  const start = out.extend(HEADER_BYTES);
  try {
    if (typeof content === 'function') content(out);
    else if (typeof content !== 'string') out.append(content, 0, content.length);
    else if (content !== '') {
      const offset = out.extend(content.length * 3);
      out.length = offset + out.buffer.write(content, offset);
    }
  } catch (error) {
    out.length = start;
    throw error;
  }
  out.buffer[start] = type;
  out.buffer.writeUInt32LE(id, start + 1);
  out.buffer.writeUInt32LE(out.length - start - HEADER_BYTES, start + 5);
}

export function readFrames(batch: Buffer, length: number): Received[] {
  const frames: Received[] = [];
  for (let start = 0; start < length; ) {
    const end = start + HEADER_BYTES + batch.readUInt32LE(start + 5);
    const payload = batch.subarray(start + HEADER_BYTES, end);
    frames.push({ type: batch[start] as FrameType, id: batch.readUInt32LE(start + 1), payload });
    start = end;
  }
  return frames;
}
