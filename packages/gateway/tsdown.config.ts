import { join } from 'node:path';
import license from 'rollup-plugin-license';
import type { UserConfig } from 'tsdown';
import { base } from '../../tsdown.base.ts';

export default {
  ...base,
  // Bundled, the SDK loads in half the time and memory. Clients that a caller passes in never meet this copy.
  deps: { onlyBundle: [/^@modelcontextprotocol\//, /^eventsource/, '@opentelemetry/api', 'pkce-challenge', 'zod'] },
  alias: { '@modelcontextprotocol/client/_shims': join(import.meta.dirname, 'src/sdk-shims.ts') },
  plugins: [license({ thirdParty: { output: 'dist/THIRD_PARTY_LICENSES.txt' } })],
} satisfies UserConfig;
