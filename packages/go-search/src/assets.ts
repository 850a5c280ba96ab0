// These paths hold from both `src` and `dist`, as long as this file is at the top of either.
export const WORKER_URL: URL = new URL('../dist/build-worker.js', import.meta.url);
export const GRAMMAR_URL: URL = new URL('../dist/tree-sitter-go.wasm', import.meta.url);
