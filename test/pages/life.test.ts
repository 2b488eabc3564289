/** Host pages that mount, remove, hide and load a puzzle again and again. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/project.mjs';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { firstMove, hostOpener, idle, middle, movesOf, row, tagOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';
import { sweep } from '../support/sweep.js';

const host = hostOpener();

row('a page that mounts and removes it many times', async (name) => {
  const { page } = await host(name, '');
  const session = await page.context().newCDPSession(page);
  async function census() {
    await page.mouse.move(1, 750);
    await page.mouse.click(2, 755);
    await idle(page);
    for (let i = 0; i < 3; i++) await frames(page).then(() => session.send('HeapProfiler.collectGarbage'));
    return (await session.send('Memory.getDOMCounters')).jsEventListeners;
  }
  async function cycle(dragging) {
    const place = await page.evaluate(async (tag) => {
      const el = document.body.appendChild(document.createElement(tag));
      (globalThis.refs ??= []).push(new WeakRef(el));
      await el.updateComplete;
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = el.shadowRoot.querySelector('[data-twin]').getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, `puzzle-${name}`);
    if (dragging) {
      await page.mouse.click(...place);
      await page.mouse.down();
      await page.mouse.move(450, 300, { steps: 2 });
    }
    await page.evaluate(() => document.body.lastChild.remove());
    if (dragging) await page.mouse.up();
  }
  await cycle(true);
  const listeners = await census();
  for (let i = 0; i < sweep(30, 100); i++) await cycle(i % 10 === 3);
  assert.equal(await page.evaluate(() => globalThis.work.pending.size), 0);
  assert.equal(await census(), listeners);
  assert.equal(await page.evaluate(() => globalThis.refs.filter((ref) => ref.deref()).length), 0);
});

row('a page that loads scripts twice, and others beside', async (name) => {
  const other = PUZZLES.find((rules) => rules.name !== name).name;
  const scripts = `<script src="puzzle-${other}.js"></script><script type="module" src="puzzle-${name}.js"></script><script defer src="puzzles.js"></script>`;
  const { page, puzzle } = await host(name, tagOf(name) + tagOf(other) + scripts, {
    viewport: { width: 900, height: 1500 },
  });
  for (const each of [puzzle, page.locator(`puzzle-${other}`)]) assert.ok((await firstMove(each)).length);
});

row('a page that is hidden for a minute', async (name, { timed }) => {
  const { page, puzzle } = await host(name, tagOf(name).replace('untimed', ''));
  await firstMove(puzzle);
  const [before, after] = await puzzle.evaluate(async (el) => {
    const show = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return el.updateComplete;
    };
    await show(true);
    const first = [el.state, globalThis.work.pending.size];
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
    await show(false);
    return [first, [el.state, 0]];
  });
  assert.deepEqual(after, before);
  assert.equal(await puzzle.locator('[part=paused]').count(), timed ? 1 : 0);
  await idle(page);
});

row('two time zones, and midnight', async (name) => {
  const daily = tagOf(name).replace('harbor', 'daily');
  const seedOf = (puzzle) => puzzle.evaluate((el) => el.state.seed);
  // The clocks in Los Angeles go forward on this day.
  for (const [timezoneId, today, tomorrow, midnight] of [
    ['Pacific/Kiritimati', '2027-03-15', '2027-03-16', '2027-03-15T10:00:00Z'],
    ['America/Los_Angeles', '2027-03-14', '2027-03-15', '2027-03-15T07:00:00Z'],
  ]) {
    const prepare = (page) => page.clock.setFixedTime(Date.parse(midnight) - 60_000);
    const { page, puzzle } = await host(name, daily, { timezoneId, prepare });
    assert.equal(await seedOf(puzzle), `daily-${today}`);
    await firstMove(puzzle);
    await page.clock.setFixedTime(Date.parse(midnight) + 60_000);
    await puzzle.evaluate((el) => Object.assign(el, { theme: 'dark', seed: 'daily' }).updateComplete);
    assert.equal(await seedOf(puzzle), `daily-${today}`);
    await puzzle.evaluate((el) => el.restart());
    assert.equal(await seedOf(puzzle), `daily-${tomorrow}`);
  }
});

/** Each renders the tag with a fresh `setup` object every time, and hands every record back through `saved`. */
const APPS = {
  react: `
    import { createElement as h, StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [saved, save] = useState();
      return h(TAG, { seed: 'harbor', difficulty: 2, untimed: true, setup: {}, saved, title: saved?.moves.length, 'onpuzzle-change': (e) => save(e.detail.record) });
    }
    addEventListener('load', () => createRoot(document.querySelector('main')).render(h(StrictMode, null, h(App))));`,
  vue: `
    import { createApp, h, ref } from 'vue';
    const saved = ref();
    const render = () => h(TAG, { seed: 'harbor', difficulty: 2, untimed: true, setup: {}, saved: saved.value, title: saved.value?.moves.length, 'onPuzzle-change': (e) => (saved.value = e.detail.record) });
    addEventListener('load', () => createApp({ render }).mount('main'));`,
};

for (const [framework, contents] of Object.entries(APPS)) {
  row(`a page in ${framework}`, async (name) => {
    const define = { TAG: `"puzzle-${name}"`, 'process.env.NODE_ENV': '"development"' };
    const [app] = buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false, define }).outputFiles;
    const { page, puzzle } = await host(name, '<main></main><script src="app.js"></script>', {
      pages: { '/app.js': app.text },
    });
    const moves = await firstMove(puzzle);
    await page.locator(`[title="${moves.length}"]`).waitFor();
    await frames(page);
    assert.deepEqual([await movesOf(puzzle), await puzzle.evaluate((el) => el.state.difficulty)], [moves, 2]);
  });
}

it('tells of the start at DOMContentLoaded, so that later scripts hear it', async () => {
  const listen = "addEventListener('puzzle-start', () => (document.title += document.readyState))";
  const body = `<script src="puzzles.js"></script>${tagOf('mackerel')}<script type="module">${listen}</script>`;
  const { page } = await host(null, body);
  assert.equal(await page.title(), 'Hostinteractive');
});

it('neither draws nor holds a bitmap off screen, and does nothing at rest', async () => {
  const { page, puzzle } = await host('mackerel', `${tagOf('mackerel')}<p style="height:2000px">`);
  await painted(puzzle);
  await page.mouse.click(...(await middle(puzzle.locator('[part=spool]').first())));
  await idle(page);
  await page.evaluate(() => scrollTo(0, 1500));
  await page.waitForFunction(() => !document.querySelector('puzzle-mackerel').shadowRoot.querySelector('canvas').width);
  await puzzle.evaluate((el) => el.play({ type: 'weave', spool: 0 }) && el.updateComplete);
  assert.equal(await page.evaluate(() => globalThis.work.pending.size), 0);
});
