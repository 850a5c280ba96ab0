export type { ToolCall, Write } from '@codemode-kit/sandbox';
export { createAgent } from './agent.ts';
export { guardText } from './guard.ts';
export { createMemoryStore } from './memory-store.ts';
export { reportToJson } from './report.ts';
export { findSecret } from './secret.ts';
export type * from './types.ts';
export { hideDenied, namespacesNamed } from './visibility.ts';
export { describeWrites } from './writes.ts';
