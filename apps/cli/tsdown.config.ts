import type { UserConfig } from 'tsdown';
import { base } from '../../tsdown.base.ts';

export default {
  ...base,
  entry: ['src/{index,codemode,codemcp}.ts'],
  // The skill is built in, so it is there however the package was installed.
  loader: { '.md': 'text' },
} satisfies UserConfig;
