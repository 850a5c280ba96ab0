export type { GrepInput } from './grep.ts';
export type { Match } from './matches.ts';
export type { ReadInput } from './read.ts';
export { createRepoTools } from './tools.ts';
export { createWorkspace, type FilesInput, type Workspace, type WorkspaceOptions } from './workspace.ts';
