// What decides between equally good matches. The small preferences add up to less than the step between two classes,
// so real code always comes before tests, and the project before its dependencies.
import { isGoFile } from '../go-layout.ts';
import { FILE, MEMBER } from '../parse/kinds.ts';
import type { Source } from '../source.ts';
import { EXPORTED, kindOf, OWNER_EXPORTED, ownerLengthOf } from '../store/record.ts';
import type { FileEntry } from '../store/shard.ts';
import type { Query } from './query.ts';

const BY_ROLE: Record<Source['role'], number> = {
  project: 0,
  required: 12,
  standard: 12,
  vendored: 12.5,
  indirect: 14,
};
/** A dependency's private parts are of little use to those who import it. */
const NOT_IMPORTABLE = 12;
/** Enough to put a dependency's `Auth` after the project's `AuthorizeRequest`. */
export const TOPIC_IN_DEPENDENCY = 42;

const TEST_DATA = /(?:^|\/)(?:testdata|_[^/]*)\//;
const VENDORED = /(?:^|\/)(?:vendor|third_party|node_modules)\//;
const TEST = /_test\.go$|[._](?:test|spec)\.\w+$/;
const INTERNAL = /(?:^|\/)internal\//;
const COMMAND = /(?:^|\/)(?:cmd|examples?)\//;

export function filePenalty(query: Query, { role }: Source, file: FileEntry): number {
  const { path } = file;
  const isProgram = file.packageName === 'main' || COMMAND.test(path);
  const isInternal = INTERNAL.test(path);
  const small = (isProgram ? 1.9 : isInternal ? 0.3 : 0) + Math.min(path.split('/').length, 10) / 100;
  if (role === 'project') {
    return small + (VENDORED.test(path) ? 9 : TEST_DATA.test(path) ? 8 : TEST.test(path) ? 7 : file.generated ? 5 : 0);
  }
  const hidden = isInternal || file.packageName === 'main' ? NOT_IMPORTABLE : 0;
  return small + BY_ROLE[role] + hidden + (file.generated ? 4 : 0) + (query.isTopic ? TOPIC_IN_DEPENDENCY : 0);
}

export function rowPenalty(
  query: Query,
  { role }: Source,
  file: FileEntry,
  shape: number,
  namesExtension: boolean,
): number {
  const kind = kindOf(shape);
  // A name means a declaration before a Go file, but a subject means auth.go before auth.md.
  const asFile = !isGoFile(file.path) ? 9 : query.isTopic ? 8 : 14;
  if (kind === FILE) return namesExtension ? 0 : asFile + (role === 'project' ? 0 : 14);
  const privateOwner = ownerLengthOf(shape) > 0 && !(shape & OWNER_EXPORTED);
  const isPrivate = !(shape & EXPORTED) || privateOwner;
  return (kind === MEMBER ? 4 : 0) + (isPrivate ? (role === 'project' ? 1.4 : NOT_IMPORTABLE) : 0);
}
