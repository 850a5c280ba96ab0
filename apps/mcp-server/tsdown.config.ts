import { join } from 'node:path';
import license from 'rollup-plugin-license';
import type { UserConfig } from 'tsdown';
import { base } from '../../tsdown.base.ts';

export default {
  ...base,
  entry: ['src/{index,codemode-mcp}.ts'],
  // As one file in place of a hundred, the SDK loads in half the time, and a client starts us for every session.
  deps: { onlyBundle: [/^@modelcontextprotocol\//, '@opentelemetry/api', 'zod'] },
  alias: { '@modelcontextprotocol/server/_shims': join(import.meta.dirname, 'src/sdk-shims.ts') },
  plugins: [license({ thirdParty: { output: 'dist/THIRD_PARTY_LICENSES.txt' } })],
} satisfies UserConfig;
