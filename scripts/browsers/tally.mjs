/** A Web Test Runner reporter that writes how many tests passed and failed, for `npm test` to add up. */
import { writeFileSync } from 'node:fs';

/**
 * @param {import('@web/test-runner').TestSuiteResult} suite
 * @returns {import('@web/test-runner').TestResult[]}
 */
const testsIn = (suite) => [...suite.tests, ...suite.suites.flatMap(testsIn)];

/**
 * @param {string} file
 * @returns {import('@web/test-runner').Reporter}
 */
export const tallyReporter = (file) => ({
  onTestRunFinished({ sessions }) {
    const tally = { passed: 0, failed: 0, skipped: 0 };
    for (const session of sessions) {
      const tests = session.testResults ? testsIn(session.testResults) : [];
      const failedBefore = tally.failed;
      for (const test of tests) tally[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
      // A file that did not load, or that timed out, has no failed test to show for it.
      if (!session.passed && tally.failed === failedBefore) tally.failed++;
    }
    writeFileSync(file, JSON.stringify(tally));
  },
});
