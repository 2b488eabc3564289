/** The games page in `examples/daily/`, on a phone. */
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { assertAccessible } from '../support/axe.js';
import { frames, pageOpener, painted } from '../support/pages.js';
import { install, pack, scratch } from './consumer.js';

const openPage = pageOpener();
const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
cpSync(fromRoot('examples/daily'), project, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
const server = await serve(project);
after(server.close);

/** It is already the 10th in UTC, and still the 9th in New York. */
const EVENING = '2027-03-10T04:30:00Z';
const AFTER_MIDNIGHT = '2027-03-10T05:01:00Z';

async function open(url = server.url, options = {}) {
  const asked = [];
  const page = await openPage(url, {
    viewport: { width: 360, height: 740 },
    // A phone draws text without colored fringes, which would count as warm.
    isMobile: true,
    hasTouch: true,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    async prepare(each) {
      each.on('request', (request) => asked.push(request.url()));
      await each.clock.setSystemTime(EVENING);
    },
    ...options,
  });
  return { page, asked };
}

/** Opens a puzzle from its card. */
async function choose(page, name) {
  await page.locator(`#cards [data-puzzle=${name}] a`).tap();
  const puzzle = page.locator(`puzzle-${name}:defined`);
  await puzzle.evaluate((el) => el.updateComplete);
  await painted(puzzle);
  return puzzle;
}

/** Plays a date's best line, or the start of it. */
async function playBest(puzzle, name, date, count = Infinity) {
  const { best } = await dailyChallenge(name, date);
  for (const move of best.slice(0, count)) assert.ok(await puzzle.evaluate((el, each) => el.play(each).ok, move));
}

async function back(page) {
  await page.getByRole('link', { name: 'All five' }).tap();
  await page.locator('#cards').waitFor();
}

const standings = async (page) =>
  (await page.locator('.standing').allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

it('lists the five of its own day, and fetches no game for that', async () => {
  const { page, asked } = await open();
  await page.getByText('Tuesday, March 9, 2027').waitFor();
  assert.deepEqual(await standings(page), Array(5).fill('Play'));
  assert.equal(await page.locator('#days a[href]').count(), 9);
  const files = asked.filter((url) => url.includes('/dist/')).map((url) => url.split('/dist/')[1]);
  assert.deepEqual(files.sort(), ['esm/loader.js', 'progress.js']);
  await assertAccessible(page);
});

it('shows what is begun and done, and carries a streak over its own midnight', async () => {
  const { page } = await open();
  await playBest(await choose(page, 'mackerel'), 'mackerel', '2027-03-09');
  await back(page);
  await playBest(await choose(page, 'mullet'), 'mullet', '2027-03-09', 1);
  await back(page);
  assert.deepEqual(await standings(page), ['Done ★★★ 1-day streak', 'Continue', 'Play', 'Play', 'Play']);
  await page.getByText('You have done 1 of 5.').waitFor();

  await page.clock.setSystemTime(AFTER_MIDNIGHT);
  await page.reload();
  assert.equal((await standings(page))[0], 'Play 1-day streak');
  await playBest(await choose(page, 'mackerel'), 'mackerel', '2027-03-10');
  await back(page);
  assert.equal((await standings(page))[0], 'Done ★★★ 2-day streak');
});

it('has an archive by the month, whose days fill in and extend no streak', async () => {
  const { page } = await open();
  await page.getByRole('button', { name: 'Earlier month' }).tap();
  assert.equal(await page.locator('#days a[href]').count(), 28);
  await page.getByRole('link', { name: 'February 28: 0 of 5 won' }).tap();
  await page.getByText('Sunday, February 28, 2027').waitFor();
  await playBest(await choose(page, 'snook'), 'snook', '2027-02-28');
  await back(page);
  await page.getByRole('link', { name: 'February 28: 1 of 5 won' }).waitFor();
  assert.equal((await standings(page))[4], 'Done ★★★');
  await page.getByRole('link', { name: 'Harbor Times' }).tap();
  await page.getByText('Today’s five').waitFor();
  assert.equal((await standings(page))[4], 'Play');
});

it('shows today for a date that is nonsense or yet to come', async () => {
  for (const route of ['2027-02-30/', '2027-03-10/', 'x/pike']) {
    const { page } = await open(`${server.url}#/${route}`);
    await page.getByText('Tuesday, March 9, 2027').waitFor();
  }
});

it('shares a link that opens that puzzle of that day for a friend', async () => {
  const { page } = await open();
  const puzzle = await choose(page, 'mako');
  await playBest(puzzle, 'mako', '2027-03-09');
  await puzzle.locator('[part~=button-copy]').tap();
  await puzzle.getByRole('button', { name: 'Copied' }).waitFor();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  assert.match(link, /\?shoal=[\w-]+#\/2027-03-09\/mako$/);
  const theirs = (await open(link)).page.locator('puzzle-mako:defined');
  await theirs.evaluate((el) => el.updateComplete);
  await playBest(theirs, 'mako', '2027-03-09');
  assert.equal(await theirs.evaluate((el) => el.stats.streak), 1);
});

/** How many of a puzzle's pixels on the screen are warm, as gold, cream and wood are. */
async function warmPixels(page, puzzle) {
  await puzzle.evaluate((el) => el.updateComplete);
  await frames(page);
  const png = await puzzle.screenshot({ animations: 'disabled' });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
    const g = new OffscreenCanvas(image.width, image.height).getContext('2d');
    g.drawImage(image, 0, 0);
    const { data } = g.getImageData(0, 0, image.width, image.height);
    let warm = 0;
    for (let i = 0; i < data.length; i += 4) if (data[i] > data[i + 2] + 6) warm++;
    return warm;
  }, png.toString('base64'));
}

for (const colorScheme of ['light', 'dark']) {
  it(`leaves no gold, cream or wood on Mullet's board or any card, in the ${colorScheme} theme`, async () => {
    const { page } = await open(server.url, { colorScheme });
    await assertAccessible(page);
    const puzzle = await choose(page, 'mullet');
    const assertCool = async (what) => assert.equal(await warmPixels(page, puzzle), 0, `${what} is not warm`);
    async function assertCoolCard(id) {
      assert.ok(await puzzle.evaluate((el, each) => el.perform(each), id));
      await assertCool(id);
      await puzzle.evaluate((el) => el.perform('close'));
    }
    await assertCool('the first screen');
    await assertAccessible(page);
    await puzzle.evaluate((el) => el.style.setProperty('--puzzle-texture', '1'));
    await frames(page, 10);
    assert.ok((await warmPixels(page, puzzle)) > 1000, 'this check can see wood');
    await puzzle.evaluate((el) => el.style.removeProperty('--puzzle-texture'));
    await frames(page, 10);

    for (const id of ['help', 'menu']) await assertCoolCard(id);
    await playBest(puzzle, 'mullet', '2027-03-09');
    await puzzle.locator('[part=end]').waitFor();
    await assertCool('the end card');
    await assertCoolCard('stats');
  });
}
