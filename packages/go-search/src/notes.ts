import type { Corpus } from './store/catalog.ts';

const MAX_NAMED = 5;

function some(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** What a search of this corpus leaves out. */
export function notesOn({ indexes, pending, go, dependencies }: Corpus): string[] {
  const unread = (indexes[0]?.shards ?? []).flatMap((shard) => shard?.unread ?? []);
  const missing = dependencies?.missing ?? [];
  const indexing = pending.map(({ importPath, folder }) => importPath || folder);
  const saveError = indexes.find((index) => index.saveError)?.saveError;
  return [
    !go && 'There are no Go files here, so only file names were searched.',
    go?.problem && `${go.problem}, so the standard library was not searched and gopls cannot run.`,
    missing.length > 0 && `Not downloaded, so not searched: ${some(missing)}. Run \`go mod download\`.`,
    indexing.length > 0 && `Still being indexed: ${some(indexing)}. Search again soon.`,
    unread.length > 0 && `Found by name only: ${some(unread.map(({ path, problem }) => `${path} (${problem})`))}.`,
    saveError && `The index could not be saved, so every start builds it again: ${saveError}`,
  ].filter((note) => typeof note === 'string');
}
