export { findCheckout, upwardsFrom } from './git.ts';
export type { GrepInput } from './grep.ts';
export type { Survey } from './lister.ts';
export type { Snapshot } from './listing-cache.ts';
export type { Match } from './matches.ts';
export type { ReadInput } from './read.ts';
export { hasReliableFolderTimes, isUnchanged, type Stamp, takeStamp } from './stamps.ts';
export { createRepoTools, REPO_LIMITS } from './tools.ts';
export { createWorkspace, type FilesInput, type Workspace, type WorkspaceOptions } from './workspace.ts';
