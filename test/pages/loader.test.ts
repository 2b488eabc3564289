/** `dist/esm/loader.js`, which fetches a puzzle when it is about to be seen. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundles, fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { errorsOf, firstMove, hostOpener, idle, row, tagOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const LOADER = '<script type="module" src="esm/loader.js"></script>';
const GAP = '<div style="height:3000px"></div>';

/** Opens a page with the loader. `fetched` lists the files of `dist/esm/` that the page asks for. */
async function open(body, { prepare, ...options } = {}) {
  const fetched = [];
  const listen = (page) => page.on('request', (request) => fetched.push(...request.url().split('/esm/').slice(1)));
  const opened = await host(null, body + LOADER, { ...options, prepare: (page) => (listen(page), prepare?.(page)) });
  return { page: opened.page, fetched };
}

/** Fails the first request for each file that matches, and keeps the `puzzle-error` events. */
const failingOnce = (pattern) => async (page) => {
  // The browser logs each failed request.
  page.removeAllListeners('console');
  await page.addInitScript("heard = []; addEventListener('puzzle-error', ({ detail }) => heard.push(detail))");
  await page.route(pattern, (route) => (route.request().url().includes('?') ? route.continue() : route.abort()));
};

it('is at most 2,000 bytes gzipped', () => {
  const { length } = gzipSync(readFileSync(fromRoot('dist/esm/loader.js')));
  assert.ok(length <= 2000, `${length} bytes`);
});

it('leaves the plain scripts with nothing to fetch', () => {
  // The frame's script fetches the translation that its address names.
  for (const [file] of bundles.filter(([name]) => name !== 'embed.js')) {
    assert.doesNotMatch(readFileSync(fromRoot('dist', file), 'utf8'), /(?<!`)\bimport\(/, file);
  }
});

/** The features and the parts among some files, without their hashes. */
const partsIn = (files) =>
  files
    .map((file) => file.replace(/-[\w-]{8}\.js.*/, ''))
    .filter((name) => !/^(loader|shared|puzzle-)/.test(name))
    .sort();

const playToEnd = (puzzle) =>
  puzzle.evaluate((el) => {
    while (!el.state.over) el.play({ type: 'weave', spool: 0 });
  });

it('fetches nothing but what the game on screen is about to need', async () => {
  const { page, fetched } = await open(tagOf('mackerel', 'move-limit="3"'));
  const puzzle = page.locator('puzzle-mackerel');
  await painted(puzzle);
  await idle(page);
  assert.deepEqual(partsIn(fetched), []);
  await firstMove(puzzle);
  await playToEnd(puzzle);
  await puzzle.locator('[data-id=share]').waitFor();
  assert.deepEqual(partsIn(fetched), ['end-card', 'mackerel-ending', 'share']);
  await Promise.all([page.waitForRequest(/esm\/menu-/), puzzle.locator('[data-id=menu]').hover()]);
});

it('fetches one month of daily puzzles', async () => {
  const { page, fetched } = await open('<puzzle-mackerel challenge="daily" date="2026-12-29"></puzzle-mackerel>', {
    prepare: (each) => each.clock.setFixedTime('2027-06-01T12:00:00Z'),
  });
  await page.locator('.meter b').first().waitFor();
  assert.equal(partsIn(fetched).filter((name) => name.includes('bank')).length, 1);
});

it('fetches a puzzle that is near the edge of a container that scrolls', async () => {
  const { page } = await open(
    `<div style="height:300px;overflow:auto"><div style="height:600px"></div>${tagOf('mackerel')}</div>`,
  );
  await page.waitForFunction(() => customElements.get('puzzle-mackerel'));
  assert.equal(await page.locator('body > div').evaluate((box) => box.scrollTop), 0);
});

describe('a part that does not arrive', () => {
  /** Opens a puzzle on a site from which a deploy has removed some chunks. `restore` brings them back. */
  async function without(pattern, attributes) {
    const prepare = (page) => (
      page.removeAllListeners('console'),
      page.route(pattern, (route) => route.fulfill({ status: 404 }))
    );
    const { page } = await open(tagOf('mackerel', attributes), { prepare });
    const puzzle = page.locator('puzzle-mackerel');
    await puzzle.locator('[part=frame]').waitFor();
    // Only the player's own Retry is tried here, so the timer that would do the same never rings.
    await page.evaluate(() => (window.setTimeout = () => 0));
    return {
      page,
      puzzle,
      restore: () => page.unroute(pattern),
      retry: () => puzzle.getByRole('button', { name: 'Retry' }).click(),
    };
  }

  it('leaves a game its end, its score and a new game, and says what is missing', async () => {
    const { puzzle, restore, retry } = await without(/esm\/(end-card|share-|mackerel-ending)/, 'move-limit="2"');
    await firstMove(puzzle);
    await playToEnd(puzzle);
    const card = puzzle.locator('[part=end]');
    await card.getByText('did not load').waitFor();
    assert.match(await card.textContent(), RegExp(`${await puzzle.evaluate((el) => el.score)} points[^]*Play again`));
    await restore();
    await retry();
    await card.locator('canvas').waitFor();
  });

  it('shares no result without its link', async () => {
    const { puzzle, restore, retry } = await without(/esm\/links/, 'move-limit="1" share-url');
    await firstMove(puzzle);
    await puzzle.locator('[part=end] canvas').waitFor();
    assert.equal(await puzzle.evaluate((el) => el.actions.find(({ id }) => id === 'share')?.disabled ?? true), true);
    await restore();
    await retry();
    await puzzle.locator('[data-id=share]').waitFor();
  });

  it('says so in place of a menu, which can be closed to play on', async () => {
    const { puzzle } = await without(/esm\/menu/);
    await puzzle.locator('[data-id=menu]').click();
    await puzzle.locator('[part=missing] [data-id=close]').click();
    assert.equal((await firstMove(puzzle)).length, 1);
  });

  it('says so in place of a lesson, and opens that when it is tried again', async () => {
    const { puzzle, restore, retry } = await without(/esm\/mackerel-teaching/);
    await puzzle.locator('[data-id=learn]').click();
    await puzzle.getByText('did not load').waitFor();
    await restore();
    await retry();
    await puzzle.locator('[part=lesson]').waitFor();
  });

  it('deals no other game in place of a challenge', async () => {
    const { puzzle, restore, retry } = await without(/esm\/mackerel-challenges/, 'challenge="2"');
    await puzzle.locator('[part=missing]').waitFor();
    assert.equal(await puzzle.evaluate((el) => el.play({ type: 'weave', spool: 0 }).code), 'loading');
    await restore();
    await retry();
    await puzzle.getByText('Challenge 2').waitFor();
  });

  it('plays unsaved if the saves are missing, and says so', async () => {
    const { puzzle } = await without(/esm\/saves/, 'persist');
    await firstMove(puzzle);
    await puzzle.locator('[part=status]').getByText('cannot be saved').waitFor();
  });
});

row('a puzzle below the fold waits, in the space that it will take', async (name) => {
  const { page, fetched } = await open(GAP + tagOf(name));
  const puzzle = page.locator(`puzzle-${name}`);
  const size = () => puzzle.evaluate((el) => [el.offsetWidth, el.offsetHeight]);
  await frames(page, 10);
  assert.deepEqual(fetched, ['loader.js']);
  const reserved = await size();
  await puzzle.scrollIntoViewIfNeeded();
  assert.ok((await firstMove(puzzle)).length);
  assert.deepEqual(await size(), reserved);
  assert.equal(fetched.filter((file) => file.startsWith('puzzle-')).length, 1);
});

it('asks for a puzzle’s own chunk without waiting for the shared one, nor the other way round', async () => {
  const { page, fetched } = await open(tagOf('mackerel'), { prepare: (each) => each.route(/esm\/\w+-/, () => {}) });
  await frames(page, 20);
  for (const start of ['shared-', 'puzzle-mackerel-'])
    assert.ok(
      fetched.some((file) => file.startsWith(start)),
      start,
    );
});

it('loads tags that are added later or are in a watched shadow root, and fetches nothing twice', async () => {
  const { page, fetched } = await open('<main></main><aside></aside>', { viewport: { width: 900, height: 1500 } });
  await page.locator('main').evaluate((main, html) => (main.innerHTML = `<div>${html}</div>`), tagOf('mackerel'));
  await painted(page.locator('puzzle-mackerel'));
  await page.evaluate(`import('./esm/loader.js').then(({ watch }) => {
    const root = document.querySelector('aside').attachShadow({ mode: 'open' });
    watch(root);
    root.innerHTML = '${tagOf('mullet')}';
  })`);
  await painted(page.locator('puzzle-mullet'));
  assert.deepEqual(fetched, [...new Set(fetched)]);
});

for (const start of ['shared-', 'puzzle-']) {
  it(`reports a failed fetch of ${start}*.js, and tries it again`, async () => {
    const { page } = await open(tagOf('mackerel'), { prepare: failingOnce(RegExp(`esm/${start}`)) });
    assert.ok((await firstMove(page.locator('puzzle-mackerel'))).length);
    const [{ code, reason }] = await page.evaluate(() => globalThis.heard);
    assert.equal(code, 'load-failed');
    assert.match(reason, /^<puzzle-mackerel> could not be loaded: .*esm/);
  });
}

it('works from another origin, under a strict policy with Trusted Types', async (t) => {
  const other = await serve(fromRoot('dist'), { headers: { 'access-control-allow-origin': '*' } });
  t.after(other.close);
  const policy = `default-src 'none'; script-src ${other.url}; require-trusted-types-for 'script'; trusted-types lit-html`;
  const { page } = await host(null, tagOf('mackerel') + LOADER.replace('esm/', `${other.url}esm/`), {
    headers: { 'content-security-policy': policy },
  });
  assert.ok((await firstMove(page.locator('puzzle-mackerel'))).length);
  assert.deepEqual(await errorsOf(page), []);
});

it('leaves to a plain script the tag that it defines', async () => {
  const body = `${tagOf('mackerel')}${tagOf('mullet')}<script src="puzzle-mackerel.js"></script>`;
  const { page, fetched } = await open(body, { viewport: { width: 900, height: 1500 } });
  for (const name of ['mackerel', 'mullet']) assert.ok((await firstMove(page.locator(`puzzle-${name}`))).length);
  assert.doesNotMatch(fetched.join(), /mackerel/);
});
