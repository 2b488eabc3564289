/** `npm test`, and with `--full`, `npm run test:full`. Every step runs whatever became of the others. */
import { availableParallelism } from 'node:os';
import { filesUnder } from '../project.mjs';
import { BROWSER_TESTS, BUILD, nodeTests, SETUP, TestRun } from './steps.mjs';

if (process.argv.includes('--full')) process.env.SHOAL_FULL = '1';
const minutesForAFile = process.env.SHOAL_FULL === '1' ? 60 : 10;
const files = filesUnder('test').filter((file) => /^test\/(?!element\/|puzzles\/).*\.test\.ts$/.test(file));
const flags = [
  `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
  `--test-timeout=${minutesForAFile * 60_000}`,
];

const run = new TestRun();
if (await run.step('set-up', SETUP)) {
  const chrome = run.step('Chrome', ['scripts/test/chrome.mjs']);
  const built = run.step('build', BUILD);
  const checked = run
    .step('lint', ['node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.'])
    .then(() => run.step('types', ['node_modules/typescript/bin/tsc']));
  await Promise.all([chrome, built]);
  // The browser tests are one long queue that often waits for frames, so the rest runs beside them.
  await Promise.all([
    run.tests('browser tests', BROWSER_TESTS, { SHOAL_ENGINE: 'chromium' }),
    checked.then(() => run.tests('Node tests', nodeTests(files, flags))),
  ]);
}
run.finish();
