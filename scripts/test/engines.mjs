/** `npm run test:engines [ENGINE…] [-- --files GLOB]`: the browser tests in each engine, one after another. */
import { BROWSER_TESTS, BUILD, SETUP, TestRun } from './steps.mjs';

const ENGINES = ['chromium', 'firefox', 'webkit'];

const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith('-'));
const flags = firstFlag < 0 ? [] : args.splice(firstFlag);
const chosen = args.length ? args.map((name) => name.toLowerCase()) : ENGINES;
const unknown = chosen.find((name) => !ENGINES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no engine "${unknown}". The engines are ${ENGINES.join(', ')}.`);
  process.exit(2);
}

const run = new TestRun();
if (await run.step('set-up', SETUP)) {
  await run.step('build', BUILD);
  for (const engine of chosen) await run.tests(engine, [...BROWSER_TESTS, ...flags], { SHOAL_ENGINE: engine });
}
run.finish();
