import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { suggest } from '../../src/entries/bots.js';
import { assertAccessible } from '../support/axe.js';
import { pageOpener } from '../support/pages.js';
import { copyExample, pack, run, scratch } from './consumer.js';

const openPage = pageOpener();
const folder = scratch();

/** The host's buttons that make a move. It has one for turning, so three presses turn the other way. */
const pressesFor = ({ type, by }) =>
  ({ slide: [by < 0 ? 'left' : 'right'], turn: Array(by < 0 ? 3 : 1).fill('turn'), drop: ['drop'] })[type];

let server;
before(async () => {
  const copy = copyExample(folder, 'svelte');
  run(copy, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--include=dev', pack(folder));
  // The example's build checks its types against `shoal-puzzles/svelte` first.
  run(copy, 'npm', 'run', 'build');
  server = await serve(join(copy, 'dist'));
});
after(() => server?.close());

/** The page's clock moves only when the test moves it. */
async function begin() {
  const page = await openPage(server.url, {
    ...{ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, reducedMotion: 'reduce' },
    prepare: (each) => each.clock.install({ time: 0 }),
  });
  await assertAccessible(page);
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('button', { name: 'Sew a sail' }).tap();
  const puzzle = page.locator('puzzle-marlin');
  await page.clock.runFor(100);
  return { page, puzzle };
}

it('is won by touch on the host’s own buttons, which all fit on a phone', async () => {
  const { page, puzzle } = await begin();
  assert.equal(await puzzle.locator('[part~=button], [part=hud]').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
  while (await puzzle.count()) {
    const state = await puzzle.evaluate((el) => el.state);
    assert.match(await page.locator('label').textContent(), new RegExp(`^${state.score} of 40`));
    for (const id of pressesFor(suggest({ ...state, tools: [null, null, null] }))) {
      await page.locator(`.pad .${id}`).tap();
    }
    await page.clock.runFor(200);
  }
  assert.match(await page.locator('section').textContent(), /The sail holds\s*You sewed \d+ points, with \d+ seconds/);
  assert.equal(await page.locator('output').textContent(), '1');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Sew a sail');
});

it('counts down, stops for the host’s pause, and is lost when the minute is up', async () => {
  const { page } = await begin();
  const shownAfter = async (ms) => (await page.clock.runFor(ms), Number(await page.getByRole('timer').textContent()));
  assert.equal(await shownAfter(5500), 55);
  await page.locator('.status').getByRole('button', { name: 'Pause' }).tap();
  assert.equal(await shownAfter(5000), 55);
  await page.locator('.status').getByRole('button', { name: 'Resume' }).tap();
  assert.equal(await shownAfter(5000), 50);
  await page.clock.runFor(51_000);
  await page.getByRole('heading', { name: 'The sail is still torn' }).waitFor();
  assert.equal(await page.locator('output').textContent(), '0');
});
