export { codeable } from './codeable.ts';
export type * from './types.ts';
