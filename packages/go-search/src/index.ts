export { type CodeSearch, type CodeSearchOptions, createCodeSearch, type QueryOptions } from './code-search.ts';
export { findGopls, type GoSetup, readGoSetup } from './modules/go-tools.ts';
export type { CodeSymbol, FileMatch, SearchResult } from './result.ts';
export { createCodeSearchTools } from './tools.ts';
