/** `npm test`, and with `--full`, `npm run test:full`. Every step runs whatever became of the others. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { BROWSER_FOLDERS, filesUnder } from '../project.mjs';
import { leftOut, TURN } from './sample.mjs';
import { BROWSER_TESTS, BUILD, nodeTests, SETUP, TestRun } from './steps.mjs';

if (process.argv.includes('--full')) process.env.SHOAL_FULL = '1';
const minutesForAFile = process.env.SHOAL_FULL === '1' ? 60 : 10;
const all = filesUnder('test').filter((file) => file.endsWith('.test.ts'));
const skipped = process.env.SHOAL_FULL === '1' ? [] : leftOut(all);
const chosen = all.filter((file) => !skipped.includes(file));
/** @param {string} folder */
const chosenIn = (folder) => chosen.filter((file) => file.startsWith(`${folder}/`));
const inBrowser = BROWSER_FOLDERS.flatMap(chosenIn);
const inNode = chosen.filter((file) => !inBrowser.includes(file));
const needsSite = inNode.some((file) => readFileSync(file, 'utf8').includes('/gallery-site.js'));
const flags = [
  `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
  `--test-timeout=${minutesForAFile * 60_000}`,
];

const run = new TestRun();
if (await run.step('set-up', SETUP)) {
  const chrome = run.step('Chrome', ['scripts/test/chrome.mjs']);
  const built = run.step('build', needsSite ? [...BUILD, '--site'] : BUILD);
  const checked = run
    .step('lint', ['node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.'])
    .then(() => run.step('types', ['node_modules/typescript/bin/tsc']));
  await chrome;
  // Browser tests mostly wait for frames, and read the source, not the build. So each folder of them has a browser of
  // its own, and starts at once.
  const browsers = BROWSER_FOLDERS.filter((folder) => chosenIn(folder).length).map((folder) =>
    run.tests(`browser tests in ${folder}`, [...BROWSER_TESTS, '--files', ...chosenIn(folder)], {
      SHOAL_ENGINE: 'chromium',
    }),
  );
  await Promise.all([...browsers, checked, built.then(() => run.tests('Node tests', nodeTests(inNode, flags)))]);
}
if (skipped.length)
  console.log(`\nSkipped whole with SHOAL_TURN=${TURN}, and left to the full run: ${skipped.join(', ')}.`);
run.finish();
