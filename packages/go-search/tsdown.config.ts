import type { UserConfig } from 'tsdown';
import { base } from '../../tsdown.base.ts';

export default {
  ...base,
  entry: ['src/{index,build-worker}.ts'],
  // The grammar's own npm package compiles native code on install. This is the same wasm file, without that.
  copy: ['node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm', 'tree-sitter-go.LICENSE'],
} satisfies UserConfig;
