import { readFileSync } from 'node:fs';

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

  read(): Uint8Array {
    try {
      return readFileSync(this.#file);
    } catch {
      return new Uint8Array();
    }
  }

  /** A cache that cannot be written costs only time. */
  write(code: Uint8Array): void {
    import('@codemode-kit/schema/internal/node').then((node) => node.replaceFile(this.#file, code)).catch(() => {});
  }
}
