/** Runs WebKitGTK under a virtual display, through its WebDriver server. */
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import getPort from 'get-port';
import { webdriverPage } from './webdriver-page.mjs';

/**
 * @param {number} port
 * @returns {Promise<() => void>} Stops the driver, its display and its browser.
 */
async function startDriver(port) {
  const display = ['--auto-servernum', '--server-args=-screen 0 1920x1400x24'];
  const { pid } = spawn('xvfb-run', [...display, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    // A process group of its own, so that one signal ends them all.
    detached: true,
    stdio: 'ignore',
    // A virtual display has no GPU, and emulating one is several times slower than doing without.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => {
    process.off('exit', stop);
    try {
      if (pid) process.kill(-pid);
    } catch {
      // It has ended already.
    }
  };
  process.on('exit', stop);
  process.once('SIGTERM', () => process.exit(1));
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)) return stop;
    await setTimeout(100);
  }
  stop();
  throw new Error('WebKitWebDriver did not start within 30 seconds.');
}

/** @param {{ width: number, height: number }} viewport */
export async function webkitLauncher(viewport) {
  const port = await getPort({ host: '127.0.0.1' });
  const launcher = webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
  });
  const base = Object.getPrototypeOf(launcher);
  const page = webdriverPage(() => Reflect.get(launcher, 'driver'));
  const stopDriver = await startDriver(port);
  return Object.assign(launcher, {
    // The runner's own WebDriver commands cannot hold a key down or resize; its Puppeteer ones can, given such a page.
    type: 'puppeteer',
    getPage: () => page,
    /** @param {[id: string, url: string]} session */
    async startSession(...session) {
      await base.ensureManagerInitialized.call(launcher);
      await page.setViewport(viewport);
      await page.mouse.reset();
      await base.startSession.apply(launcher, session);
    },
    async stop() {
      await base.stop.call(launcher);
      stopDriver();
    },
  });
}
