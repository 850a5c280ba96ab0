export { createToolIndex, type SearchResult, type ToolIndex, type ToolIndexOptions } from './tool-index.ts';
export type { Field } from './tool-text.ts';
