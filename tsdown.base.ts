import type { UserConfig } from 'tsdown';

export const base: UserConfig = {
  entry: ['src/index.ts'],
  platform: 'node',
  target: 'node22',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
};
