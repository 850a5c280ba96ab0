import { defineConfig } from 'vitest/config';
import { summaryReporter } from './test/summary-reporter.ts';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    reporters: ['default', summaryReporter],
    // Tests start real processes, which is slow on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
