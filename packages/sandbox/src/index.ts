export { DEFAULT_LIMITS } from './limits.ts';
export { warmUp } from './pool.ts';
export { createSandbox, execute } from './sandbox.ts';
export type * from './types.ts';
