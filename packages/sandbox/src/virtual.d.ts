// Modules that exist only in the build. See build/bundles.ts.

declare module 'virtual:bundles' {
  export const BUNDLES: Record<string, () => Promise<{ default: string }>>;
}

declare module 'virtual:quickjs' {
  /** The source of `quickjs/worker.ts`. */
  export const worker: string;
  export const workerHash: string;
  /** In base64. */
  export const wasm: string;
  /** In base64. */
  export const snapshot: string;
}
