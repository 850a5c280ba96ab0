const FIRST_BYTES = 16 * 1024;
const KEPT_BYTES = 4 * 1024 * 1024;

/** A reusable buffer that grows. */
export class Bytes {
  buffer: Buffer<ArrayBuffer> = Buffer.allocUnsafeSlow(FIRST_BYTES);
  length = 0;

  /** Adds `count` bytes to be filled in and gives their offset. Read `buffer` only afterwards. */
  extend(count: number): number {
    const offset = this.length;
    this.length += count;
    if (this.length > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(this.length + FIRST_BYTES, this.buffer.length * 2));
      this.buffer.copy(larger, 0, 0, offset);
      this.buffer = larger;
    }
    return offset;
  }

  byte(value: number): void {
    const offset = this.extend(1);
    this.buffer[offset] = value;
  }

  append(source: Buffer, start: number, end: number): void {
    const offset = this.extend(end - start);
    source.copy(this.buffer, offset, start, end);
  }

  clear(): void {
    this.length = 0;
    // A buffer that was handed to another thread has length 0.
    if (this.buffer.length > KEPT_BYTES || this.buffer.length === 0) this.buffer = Buffer.allocUnsafeSlow(FIRST_BYTES);
  }
}
