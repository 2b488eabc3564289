/** How Web Test Runner starts each engine. */
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findChrome } from './chrome.mjs';
import { findProgram } from './find.mjs';

const VIEWPORT = { width: 1000, height: 800 };

/**
 * @param {string} engine
 * @param {string} packages
 */
const missing = (engine, packages) => new Error(`${engine} is not installed. On Debian: apt-get install ${packages}`);

/**
 * The launcher sets its own viewport before each file, and reuses the page. This starts each file from the same state.
 * @param {{ context: import('puppeteer-core').BrowserContext }} launch
 */
async function createPage({ context }) {
  const page = await context.newPage();
  const goto = page.goto.bind(page);
  page.goto = async (url, options) => {
    await page.setViewport(VIEWPORT);
    await page.mouse.reset();
    // Firefox has no media emulation to clear.
    await page.emulateMediaFeatures([]).catch(() => {});
    return goto(url, options);
  };
  // Firefox knows the space bar only by its character.
  for (const action of /** @type {const} */ (['press', 'down', 'up'])) {
    const send = page.keyboard[action].bind(page.keyboard);
    page.keyboard[action] = (key) => send(key === 'Space' ? ' ' : key);
  }
  return page;
}

/** @param {import('puppeteer-core').LaunchOptions} launchOptions */
const throughPuppeteer = (launchOptions) =>
  chromeLauncher(/** @type {object} */ ({ puppeteer, launchOptions, createPage }));

/** @type {Record<string, () => Promise<import('@web/test-runner').BrowserLauncher>>} */
export const ENGINES = {
  chromium: async () => throughPuppeteer({ executablePath: await findChrome(), args: CHROME_FLAGS }),

  async firefox() {
    const executablePath = findProgram('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox');
    if (!executablePath) throw missing('Firefox', 'firefox-esr');
    return throughPuppeteer({ browser: 'firefox', executablePath });
  },

  async webkit() {
    if (!['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram(name))) {
      throw missing('WebKit', 'webkit2gtk-driver xvfb xauth');
    }
    const { webkitLauncher } = await import('./webkit.mjs');
    return webkitLauncher(VIEWPORT);
  },
};
