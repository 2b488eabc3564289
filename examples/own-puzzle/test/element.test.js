// Runs the element's contract in the Chrome or Chromium that is installed. CHROME_PATH names another.
import { after, test } from 'node:test';
import { getChromePath } from 'chrome-launcher';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';

const contents = `
  import { elementContract } from 'shoal-puzzles/testing';
  import { PuzzleOyster } from './src/index.ts';
  globalThis.checks = elementContract(PuzzleOyster);`;
const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });

const browser = await chromium.launch({ executablePath: getChromePath() });
const page = await browser.newPage();
await page.addScriptTag({ content: outputFiles[0].text });

const names = await page.evaluate('checks.map((check) => check.name)');
names.forEach((name, index) => test(name, () => page.evaluate(`checks[${index}].run()`)));
after(() => browser.close());
