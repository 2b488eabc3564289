/** Finds Chrome or Chromium for the tests, and installs one where there is none. */
import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findProgram } from './find.mjs';

const isRoot = process.getuid?.() === 0;

const FEATURES_OFF = [
  // Each new window would load its address bar's pop-ups as pages, which costs more than most tests do.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This list replaces Playwright's, so it repeats those that call out to the network or get in a driver's way.
  ...['AimEnabled', 'HttpsUpgrades', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  ...['PreconnectToSearch', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
];

export const CHROME_FLAGS = [
  `--disable-features=${FEATURES_OFF}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  // Chrome's sandbox refuses to start as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

const USUAL_PLACES = [
  ...['chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser', 'chrome'],
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
  ),
];

function installWithApt() {
  console.error("No Chrome or Chromium was found, so Debian's chromium is being installed.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    for (const args of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation']]) {
      execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
    }
  } catch {
    console.error('apt-get could not install chromium.');
  }
  return findProgram('chromium');
}

async function chromeForTesting() {
  const { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shoal-puzzles');
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached && findProgram(cached.executablePath)) return cached.executablePath;

  console.error(`No Chrome or Chromium was found, so Chrome for Testing is being installed in ${cacheDir}.`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this platform');
    const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (cause) {
    throw new Error(`Chrome could not be installed (${cause}). Install it yourself, or set CHROME_PATH.`, { cause });
  }
}

/** @returns {Promise<string>} The path of the browser: `CHROME_PATH`, else an installed one, else a new one. */
export async function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    const path = findProgram(resolve(chosen), chosen);
    if (!path) throw new Error(`CHROME_PATH is ${chosen}, which is not a program.`);
    return path;
  }
  const installed = findProgram(...USUAL_PLACES) ?? (isRoot && findProgram('apt-get') && installWithApt());
  return installed || chromeForTesting();
}
