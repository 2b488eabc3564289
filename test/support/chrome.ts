/** Chrome, for Node tests that need whole pages. Close it in `after`. */
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from '../../scripts/browsers/chrome.mjs';

export const launchChrome = async (args: string[] = []) =>
  chromium.launch({
    executablePath: await findChrome(),
    args: [...CHROME_FLAGS, ...args],
    chromiumSandbox: !CHROME_FLAGS.includes('--no-sandbox'),
  });
