/** Pages that print, slide, recolor and restyle what is on them, or hold it in a form or in another document. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { assertSharp, firstMove, hostOpener, idle, middle, movesOf, pictureOf, row, tagOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const library = (path) => readFileSync(fromRoot('node_modules', path), 'utf8');
const heightOf = async (puzzle) => (await puzzle.boundingBox()).height;
const roomOf = (puzzle) =>
  puzzle.evaluate((el) => [...el.shadowRoot.querySelectorAll('.board canvas')].map((each) => each.toDataURL()).join());

row('a page that is printed', async (name) => {
  const body = `<p style="font-family:serif">The host’s own text.</p>${tagOf(name)}<p style="height:1500px"></p>${tagOf(name, 'difficulty="2"')}`;
  const { page, puzzle } = await host(name, body);
  await painted(puzzle);
  for (const print of ['first', 'second']) {
    const pdf = (await page.pdf()).toString('latin1');
    const boards = [
      ...pdf.matchAll(/\/Subtype \/Image\s+\/Width (\d+)\s+\/Height \d+\s+\/ColorSpace (?!\/DeviceGray)/g),
    ].filter(([, width]) => width > 600);
    assert.ok(pdf.includes('/Type /Font'), `the ${print} print has text`);
    assert.ok(boards.length >= 2, `the ${print} print has the rooms of both boards`);
  }
});

row('a Swiper carousel', async (name) => {
  const slides = `<div class="swiper-slide">${tagOf(name)}</div><div class="swiper-slide">Next</div>`;
  const body = `<style>body{margin:0}${library('swiper/swiper-bundle.min.css')}</style><div class="swiper"><div class="swiper-wrapper">${slides}</div></div>
    <script src="swiper.js"></script><script>carousel = new Swiper('.swiper', { speed: 0, longSwipesRatio: 0.1 })</script>`;
  const pages = { '/swiper.js': library('swiper/swiper-bundle.min.js') };
  const { page, puzzle } = await host(name, body, { pages, hasTouch: true, viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  async function swipeLeft([, y], from) {
    for (const [type, x] of [
      ['touchStart', from],
      ...[30, 90, 150, 200].map((dx) => ['touchMove', from - dx]),
      ['touchEnd'],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y }] : [] });
      await frames(page, 2);
    }
    return page.evaluate(() => globalThis.carousel.activeIndex);
  }
  await painted(puzzle);
  const draggable = puzzle.locator('.twin.drag, .twin.sideways');
  const places = await Promise.all((await draggable.all()).map(middle));
  const start = places.sort((a, b) => b[0] - a[0])[0];
  if (start) assert.equal(await swipeLeft(start, start[0]), 0, 'a drag that the puzzle uses is its own');
  assert.equal(await swipeLeft(await middle(puzzle.locator('[part=advice]')), 240), 1, 'any other is the page’s');
});

row('a page whose styles are handed down', async (name) => {
  const inherited = `letter-spacing:9px;word-spacing:30px;text-transform:uppercase;text-indent:90px;line-height:5;font-style:italic;font-variant:small-caps;
    font-stretch:200%;word-break:break-all;white-space:pre;text-align:right;text-align-last:right;text-shadow:3px 3px red;-webkit-text-stroke:2px red;
    -webkit-text-fill-color:red;hyphens:auto;image-rendering:pixelated;text-emphasis:dot;font-size-adjust:2;stroke-dasharray:2;color:red`;
  const shots = [];
  for (const style of ['', inherited]) {
    const { page, puzzle } = await host(name, `<div style="${style}">${tagOf(name)}</div>`, {
      reducedMotion: 'reduce',
    });
    await painted(puzzle).then(() => idle(page));
    shots.push(await puzzle.screenshot());
  }
  assert.ok(shots[0].equals(shots[1]), 'the puzzle looks the same');
});

it('follows the root’s text size from 16 to 32 px, and its own custom property without a limit', async () => {
  const { page, puzzle } = await host('mackerel');
  const sizes = [];
  for (const css of ['font-size:10px', 'font-size:24px', 'font-size:100px', '--puzzle-font-size:40px']) {
    await page.evaluate((text) => (document.documentElement.style.cssText = text), css);
    sizes.push(await puzzle.locator('[part=frame]').evaluate((frame) => getComputedStyle(frame).fontSize));
    assert.ok((await heightOf(puzzle)) <= 44 * parseInt(sizes.at(-1)));
  }
  assert.deepEqual(sizes, ['16px', '24px', '32px', '40px']);
});

row('a page under Dark Reader', async (name) => {
  const pages = { '/darkreader.js': library('darkreader/darkreader.js') };
  const { page, puzzle } = await host(name, `${tagOf(name, 'theme="light"')}<script src="darkreader.js"></script>`, {
    pages,
  });
  const designed = [];
  for (const theme of ['dark', 'light']) {
    await puzzle.evaluate((el, value) => (el.theme = value), theme);
    await painted(puzzle).then(() => idle(page));
    designed.push(await roomOf(puzzle));
  }
  await page.evaluate(() => globalThis.DarkReader.enable({}));
  await page.waitForFunction(() => getComputedStyle(document.body).backgroundColor !== 'rgba(0, 0, 0, 0)');
  await frames(page, 10);
  assert.equal(
    await puzzle
      .locator('[part=board]')
      .evaluate((board) =>
        [...board.querySelectorAll(':scope > :not(.unseen)')].map((each) => each.textContent).join(''),
      ),
    '',
  );
  assert.ok(designed.includes(await roomOf(puzzle)), 'the board and its figures are all in one of their own themes');
});

row('another document', async (name) => {
  const { page, puzzle } = await host(
    name,
    `${tagOf(name)}<iframe width="700" height="600" srcdoc="<!doctype html><body>"></iframe>`,
  );
  await painted(puzzle);
  await puzzle.evaluate((el) => document.querySelector('iframe').contentDocument.body.append(el));
  const moved = page.frameLocator('iframe').locator(`puzzle-${name}`);
  assert.ok((await firstMove(moved)).length);
  assert.ok((await moved.locator('[part=board]').boundingBox()).height > 300);
});

row('changes that fire no event', async (name) => {
  const { page, puzzle } = await host(name, `<dialog style="width:500px">${tagOf(name, 'theme="light"')}</dialog>`);
  const dialog = page.locator('dialog');
  await dialog.evaluate((el) => {
    el.showModal();
    document.activeElement.blur();
    return el.animate({ scale: [0.2, 1.2] }, { duration: 300, fill: 'forwards' }).finished;
  });
  await assertSharp(puzzle);
  const light = await roomOf(puzzle);
  await dialog.evaluate((el) => el.close());
  await frames(page);
  await puzzle.evaluate((el) => el.setAttribute('theme', 'dark'));
  await frames(page);
  await dialog.evaluate((el) => (el.showModal(), document.activeElement.blur()));
  await assertSharp(puzzle);
  assert.ok((await roomOf(puzzle)) !== light);
});

it('follows a custom property in a browser that knows no `allow-discrete`', async () => {
  const script = readFileSync(fromRoot('dist/puzzle-mackerel.js'), 'utf8');
  assert.ok(script.includes('allow-discrete'));
  const { page, puzzle } = await host('mackerel', undefined, {
    pages: { '/puzzle-mackerel.js': script.replaceAll('allow-discrete', 'unknown-word') },
  });
  await painted(puzzle).then(() => idle(page));
  const before = await pictureOf(puzzle);
  await page.addStyleTag({ content: ':root{--puzzle-red:#0ff}' });
  await frames(page, 10);
  assert.ok((await pictureOf(puzzle)) !== before);
});

row('a form', async (name) => {
  const body = `<form><fieldset disabled>${tagOf(name, 'name="record"')}</fieldset></form><a href="other.html">On</a><script>onunload = () => {}</script>`;
  const { page, puzzle } = await host(name, body, {
    pages: { '/other.html': '<!doctype html><title>Other</title>' },
    headers: { 'cache-control': 'no-cache' },
  });
  assert.equal(await puzzle.evaluate((el) => el.play({ type: 'wait', ms: 1 }).code), 'paused');
  await page.locator('fieldset').evaluate((fieldset) => (fieldset.disabled = false));
  await firstMove(puzzle);
  await page.locator('form').evaluate((form) => form.reset());
  assert.deepEqual(
    [await movesOf(puzzle), await page.locator('form').evaluate((form) => form.checkValidity())],
    [[], true],
  );
  const moves = await firstMove(puzzle);
  await page.getByRole('link').click();
  await page.goBack();
  await page.waitForFunction((tag) => document.querySelector(tag).record?.moves.length, `puzzle-${name}`);
  assert.deepEqual(await movesOf(puzzle), moves);
});

it('does not bring back by Back a game that the host has since replaced', async () => {
  const form = `<form><puzzle-mackerel name="record"></puzzle-mackerel></form><a href="other.html">On</a>
    <script>document.querySelector('puzzle-mackerel').setAttribute('seed', sessionStorage.seed ?? 'first')</script>`;
  const { page, puzzle } = await host('mackerel', form, {
    pages: { '/other.html': '<!doctype html><title>On</title>' },
  });
  await firstMove(puzzle);
  await page.getByRole('link').click();
  await page.evaluate(() => (sessionStorage.seed = 'second'));
  await page.goBack();
  await painted(puzzle);
  assert.deepEqual([await puzzle.evaluate((el) => el.state.seed), await movesOf(puzzle)], ['second', []]);
});

it('tells of its start under a tool that runs the page’s scripts late, and fakes the page’s loading', async () => {
  const { page } = await host(null, tagOf('mackerel'));
  await page.evaluate(() => {
    Object.defineProperty(document, 'readyState', { value: 'loading' });
    document.addEventListener('puzzle-start', ({ detail }) => (document.title = detail.seed));
  });
  await page.addScriptTag({ url: 'puzzle-mackerel.js' });
  await page.waitForFunction(() => document.title === 'harbor');
});

row('a reader who pages down past a game', async (name, { timed }) => {
  const { page, puzzle } = await host(name, `${tagOf(name).replace('untimed', '')}<p style="height:6000px"></p>`);
  await firstMove(puzzle);
  // The buttons and a strip of the board are still on screen.
  await page.evaluate(() => scrollTo(0, 620));
  await frames(page, 5);
  const before = await puzzle.evaluate((el) => el.record);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Space');
  await page.waitForFunction(() => scrollY > 1500);
  assert.deepEqual(await puzzle.evaluate((el) => el.record), before);
  assert.equal(await puzzle.evaluate((el) => el.matches(':state(paused)')), timed);
});

for (const name of ['mullet', 'marlin']) {
  it(`only aims in ${name} at a pen’s tap, or a screen reader’s press`, async () => {
    for (const pointerType of ['pen', 'mouse']) {
      const { page, puzzle } = await host(name);
      await painted(puzzle);
      if (name === 'mullet') await puzzle.locator('[data-twin=slot-0]').evaluate((slot) => slot.click());
      const [x, y] = await middle(puzzle.locator(name === 'mullet' ? '[data-twin=cell-4-6]' : '[data-twin=column-6]'));
      const session = await page.context().newCDPSession(page);
      const before = await pictureOf(puzzle);
      for (const type of ['mousePressed', 'mouseReleased']) {
        await session.send('Input.dispatchMouseEvent', { type, x, y, pointerType, button: 'left', clickCount: 1 });
      }
      await frames(page);
      assert.deepEqual(
        (await movesOf(puzzle)).filter(({ type }) => type === 'cut' || type === 'drop'),
        [],
      );
      assert.ok((await pictureOf(puzzle)) !== before, 'the press did aim');
    }
  });
}

it('does not play the time that an alert is open', async () => {
  const { page, puzzle } = await host('mako', '<puzzle-mako seed="harbor" clock-speed="1"></puzzle-mako>');
  page.on('dialog', (dialog) => dialog.accept());
  await painted(puzzle);
  const spent = await puzzle.evaluate((el) => {
    el.startClock();
    alert('A word from our sponsor');
    const threeSecondsOn = performance.now() + 3000;
    performance.now = () => threeSecondsOn;
    el.pauseClock();
    return 50_000 - el.state.timeLeft;
  });
  assert.equal(spent, 0);
});

it('tells of the old game’s move before a new game that a listener starts on a storage error', async () => {
  const prepare = (page) => page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse('No room')));
  const { puzzle } = await host('mackerel', tagOf('mackerel', 'persist'), { prepare });
  await painted(puzzle);
  const heard = await puzzle.evaluate((el) => {
    const types = [];
    for (const type of ['error', 'move', 'score', 'start'])
      el.addEventListener(`puzzle-${type}`, () => types.push(type));
    el.addEventListener('puzzle-error', () => el.restart());
    el.play({ type: 'weave', spool: 3 });
    return types;
  });
  assert.deepEqual(heard, ['move', 'score', 'error', 'start']);
});
