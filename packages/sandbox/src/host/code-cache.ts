import { readFileSync } from 'node:fs';

const CHECKSUM_BYTES = 4;

/**
 * V8's compiled form of a worker's program, kept beside Node's compile cache if the application has turned that on.
 * Node's own holds only files, and none of the functions that V8 compiles at their first call.
 */
export class CodeCache {
  readonly #file: string;

  /** V8 checks that its version and flags fit, but of the source only the length. Hence the hash. */
  static open(sourceHash: string): CodeCache | undefined {
    const folder = process.getBuiltinModule('node:module').getCompileCacheDir?.();
    return folder ? new CodeCache(`${folder}/codemode-worker-${sourceHash}`) : undefined;
  }

  private constructor(file: string) {
    this.#file = file;
  }

  /** Empty for a file that is missing or damaged. V8 would end the process on a damaged one. */
  read(): Uint8Array {
    try {
      const bytes = readFileSync(this.#file);
      const code = bytes.subarray(0, -CHECKSUM_BYTES);
      if (checksumOf(code).equals(bytes.subarray(code.length))) return code;
    } catch {}
    return new Uint8Array();
  }

  /** A cache that cannot be written costs only time. */
  write(code: Uint8Array): void {
    import('@codemode-kit/schema/internal/node')
      .then((node) => node.replaceFile(this.#file, Buffer.concat([code, checksumOf(code)])))
      .catch(() => {});
  }
}

function checksumOf(code: Uint8Array): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(process.getBuiltinModule('node:zlib').crc32(code));
  return checksum;
}
