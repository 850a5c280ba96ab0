import { type CodeSearchOptions, createCodeSearch, createCodeSearchTools } from '@codemode-kit/go-search';
import { guardedTool } from './served-tool.ts';
import { serveOnStdio } from './stdio.ts';

export function serveCodeSearch(options: CodeSearchOptions): Promise<void> {
  const search = createCodeSearch(options);
  search.warmUp();
  const tools = createCodeSearchTools(search).map(guardedTool);
  return serveOnStdio({ name: 'codemcp', tools, close: () => search.close() });
}
