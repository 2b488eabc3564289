/** The built gallery on a server, for its tests. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { frames, pageOpener } from '../support/pages.js';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** Call at the top level. `pages` are further files of the site, by path. */
export async function gallerySite(pages = {}) {
  const open = pageOpener();
  const folder = mkdtempSync(join(tmpdir(), 'shoal-gallery-'));
  const site = await serve(fromRoot('site'), { pages });
  const host = await serve(folder);
  after(async () => {
    await Promise.all([site.close(), host.close()]);
    rmSync(folder, { recursive: true });
  });

  async function download(page, control, path) {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
    await file.saveAs(join(folder, path));
    return { path: join(folder, path), name: file.suggestedFilename() };
  }

  /** Does as the open dialog says, on a site that has only the files that it offers. Returns the puzzle there. */
  async function hosted(page, way) {
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: way, exact: true }).click();
    await dialog.getByLabel('The folder').fill(`${host.url}${way}/files`);
    rmSync(join(folder, way), { recursive: true, force: true });
    mkdirSync(join(folder, way));
    for (const link of await dialog.locator('.files a').all()) {
      await download(page, link, `${way}/files/${await link.textContent()}`);
    }
    const code = await page.locator('#code').inputValue();
    writeFileSync(join(folder, way, 'index.html'), code);
    const copy = await open(way === 'Address' ? code : `${host.url}${way}/`);
    return (way === 'Frame' ? copy.frameLocator('iframe') : copy).locator('body > :not(script)');
  }

  return { open, download, hosted, url: site.url };
}

/** Asserts that the whole of something is in the window, without scrolling to it. */
export async function assertInSight(locator) {
  await locator.waitFor();
  await frames(locator.page());
  const { top, bottom, right, innerHeight, innerWidth } = await locator.evaluate((el) => {
    for (const animation of el.getRootNode().getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    return { ...el.getBoundingClientRect().toJSON(), innerHeight, innerWidth };
  });
  assert.ok(top > -1 && bottom < innerHeight + 1, `${locator} lies from ${top} to ${bottom}, of ${innerHeight}`);
  assert.ok(right < innerWidth + 1 && innerWidth === locator.page().viewportSize().width, `${locator} is too wide`);
}

/** Taps something where it is hardest to show the result: at the very bottom of the window. */
export async function tapAtFold(locator) {
  await locator.evaluate((el) => el.scrollIntoView({ block: 'end' }));
  await locator.tap();
}
