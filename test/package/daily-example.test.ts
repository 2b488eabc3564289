import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { suggest } from '../../src/entries/bots.js';
import { assertAccessible } from '../support/axe.js';
import { frames, pageOpener } from '../support/pages.js';
import { FULL } from '../support/sweep.js';
import { install, pack, scratch } from './consumer.js';

const openPage = pageOpener();
const folder = scratch();

/** It is already the 10th in UTC, and still the 9th in New York. */
const EVENING = '2027-03-10T04:30:00Z';
const AFTER_MIDNIGHT = '2027-03-10T05:01:00Z';

async function play(puzzle, moves = Infinity) {
  for (let state; moves-- && !(state = await puzzle.evaluate((el) => el.state)).over;) {
    assert.ok(await puzzle.evaluate((el, move) => el.play(move).ok, suggest(state)));
  }
}

/** How many of the pixels on the screen are warm, as gold, cream and wood are, and how many tones the picture has. */
async function pixelsOf(page, locator) {
  await frames(page);
  const png = await locator.screenshot({ animations: 'disabled' });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
    const g = new OffscreenCanvas(image.width, image.height).getContext('2d');
    g.drawImage(image, 0, 0);
    const { data } = g.getImageData(0, 0, image.width, image.height);
    let warm = 0;
    for (let i = 0; i < data.length; i += 4) if (data[i] > data[i + 2] + 6) warm++;
    return { warm, tones: new Set(new Uint32Array(data.buffer)).size };
  }, png.toString('base64'));
}

let server;
before(async () => {
  if (!FULL) return;
  const project = install(join(folder, 'project'), pack(folder));
  cpSync(fromRoot('examples/daily'), project, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  server = await serve(project);
});
after(() => server?.close());

async function open(url = server.url) {
  const page = await openPage(url, {
    // A phone draws text without colored fringes, which would count as warm.
    ...{ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    prepare: (each) => each.clock.setSystemTime(EVENING),
  });
  const puzzle = page.locator('puzzle-mullet');
  await puzzle.locator('[part=slot]').first().waitFor({ state: 'attached' });
  return { page, puzzle, game: () => puzzle.evaluate((el) => [el.state.seed, el.state.over, el.stats.streak]) };
}

it(
  'gives one attempt, turns at its own midnight, and has an archive that extends no streak',
  { skip: !FULL },
  async () => {
    const { page, puzzle, game } = await open();
    await play(puzzle);
    const score = await puzzle.evaluate((el) => el.score);
    await page.reload();
    await page.getByRole('button', { name: `Today ${score} points` }).waitFor();
    assert.equal(await puzzle.locator('[part~=button-play-again]').count(), 0);
    await puzzle.evaluate((el) => el.restart());
    assert.deepEqual(await game(), ['daily-2027-03-09', true, 1]);

    await page.getByRole('button', { name: 'Mon, Mar 8 Play' }).tap();
    await play(puzzle);
    assert.deepEqual(await game(), ['daily-2027-03-08', true, 1]);
    await page.getByRole('button', { name: /Mon, Mar 8 \d+ points/ }).waitFor();

    await page.clock.setSystemTime(AFTER_MIDNIGHT);
    await page.reload();
    await page.getByRole('button', { name: `Tue, Mar 9 ${score} points` }).waitFor();
    assert.deepEqual(await game(), ['daily-2027-03-10', false, 1]);
  },
);

it('shares a result whose link gives a friend the score to beat', { skip: !FULL }, async () => {
  const { page, puzzle } = await open();
  await play(puzzle);
  await puzzle.locator('[part~=button-share]').tap();
  await puzzle.getByRole('button', { name: 'Copied' }).waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(text, /March 9, 2027\n[★☆]+ /);
  const friend = await open(text.split('\n').at(-1));
  const score = await puzzle.evaluate((el) => el.score.toLocaleString('en'));
  await friend.puzzle.locator('[part=hud]', { hasText: score }).waitFor();
  assert.deepEqual(await friend.game(), ['daily-2027-03-09', false, 0]);
});

for (const dark of [false, true]) {
  it(
    `leaves no gold, cream or grain on the board or any card, ${dark ? 'dark' : 'light'}`,
    { skip: !FULL },
    async () => {
      const { page, puzzle } = await open();
      await page.getByLabel('Dark').setChecked(dark);
      await page.reload();
      const surface = await puzzle.locator('[part=frame]').evaluate((el) => getComputedStyle(el).backgroundColor);
      assert.equal(surface, dark ? 'rgb(0, 0, 0)' : 'rgb(255, 255, 255)');
      const assertPlain = async (what) => assert.equal((await pixelsOf(page, puzzle)).warm, 0, `${what} is not warm`);
      const assertPlainCard = async (id) => {
        assert.ok(await puzzle.evaluate((el, id) => el.perform(id), id));
        await assertPlain(id);
        await puzzle.evaluate((el) => el.perform('close'));
      };

      await assertPlain('the first screen');
      await assertAccessible(page);
      // The edge of a square, clear of its numeral and its outline, is of one tone unless there is grain.
      const tonesOfWood = async () => {
        const { x, y, width, height } = await puzzle.locator('[part=cell]').nth(8).boundingBox();
        const clip = { x: x + width * 0.15, y: y + height * 0.15, width: width * 0.7, height: 1 };
        return (await pixelsOf(page, { screenshot: () => page.screenshot({ clip }) })).tones;
      };
      assert.ok((await tonesOfWood()) <= 2, 'the wood is flat');
      await puzzle.evaluate((el) => el.style.setProperty('--puzzle-texture', '1'));
      await frames(page, 10);
      assert.ok((await tonesOfWood()) > 6 && (await pixelsOf(page, puzzle)).warm > 1000, 'these checks can see wood');
      await puzzle.evaluate((el) => el.style.removeProperty('--puzzle-texture'));

      await puzzle.evaluate((el) => (el.setup = { plank: ['12K121', ...Array(30).fill('321123')] }));
      await assertPlain('a knot');
      await puzzle.evaluate((el) => (el.setup = null));
      await play(puzzle, 4);
      await assertPlain('a game under way');
      for (const id of ['help', 'menu']) await assertPlainCard(id);
      await play(puzzle);
      await puzzle.locator('[part=end]').waitFor();
      await assertPlain('the end card');
      await assertPlainCard('stats');
    },
  );
}
