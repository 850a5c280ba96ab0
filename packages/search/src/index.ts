export { createToolIndex, type SearchResult, type ToolIndex } from './tool-index.ts';
export type { Field } from './tool-text.ts';
