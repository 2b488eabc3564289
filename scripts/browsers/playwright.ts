/** Chrome under Playwright, for the tests, benchmarks and pictures that need whole pages. */
import { type Browser, chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from './chrome.mjs';

export const launchChrome = async (): Promise<Browser> =>
  chromium.launch({
    executablePath: await findChrome(),
    args: CHROME_FLAGS,
    chromiumSandbox: !CHROME_FLAGS.includes('--no-sandbox'),
  });
