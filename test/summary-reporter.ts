import type { Reporter } from 'vitest/node';

/** Ends a run with one line of counts that has no colours, for logs. */
export const summaryReporter: Reporter = {
  onTestRunEnd(modules, errors) {
    const states = modules.flatMap(({ children }) => [...children.allTests()].map((test) => test.result().state));
    const count = (wanted: string) => states.filter((state) => state === wanted).length;
    // A file that fails to load or in a hook has no failed test to show for it.
    const brokenFiles = modules.filter((module) => !module.ok() && module.children.allTests('failed').next().done);
    const failed = count('failed') + brokenFiles.length + errors.length;
    console.log(`${count('passed')} passed, ${failed} failed, ${count('skipped')} skipped`);
  },
};
