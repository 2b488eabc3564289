/** Host pages that have keys, scrolling and touches of their own. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hostOpener, middle, movesOf, row, tagOf } from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const TALL = '<p style="height:2000px"></p>';
const enter = (puzzle) => puzzle.locator('[data-twin][tabindex="0"]').first().focus();

row('text fields and two puzzles', async (name) => {
  const slotted = tagOf(name).replace('></', '><input slot="header"></');
  const { page, puzzle } = await host(name, `<input id="a">${tagOf(name)}<input id="b">${slotted}`);
  const other = page.locator(`puzzle-${name}`).last();
  for (const field of await page.locator('input').all()) {
    await field.pressSequentially('1 zxt?rs');
    await field.press('Enter');
    assert.equal(await field.inputValue(), '1 zxt?rs');
  }
  assert.deepEqual([await movesOf(puzzle), await movesOf(other)], [[], []]);

  await page.evaluate(() => {
    globalThis.passed = [];
    addEventListener(
      'keydown',
      (event) => event.key.length === 1 && !event.defaultPrevented && globalThis.passed.push(event.key),
    );
  });
  await enter(puzzle);
  for (const keys of ['Control+z', 'Alt+x', 'Meta+t', 'r']) await page.keyboard.press(keys);
  assert.deepEqual(await page.evaluate(() => globalThis.passed), ['z', 'x', 't']);
  const said = (each) => each.locator('[aria-live] p').count();
  assert.deepEqual([await said(puzzle), await said(other)], [1, 0]);

  for (const [key, id] of [
    ['Tab', 'b'],
    ['Shift+Tab', 'a'],
  ]) {
    await enter(puzzle);
    for (let tabs = 0; (await page.evaluate(() => document.activeElement.id)) !== id; tabs++) {
      assert.ok(tabs < 30, `${key} leaves`);
      await page.keyboard.press(key);
    }
  }
  assert.deepEqual(await movesOf(puzzle), []);
});

row('a page that scrolls', async (name) => {
  const { page, puzzle } = await host(name, tagOf(name) + TALL);
  await painted(puzzle);
  await page.mouse.move(...(await middle(puzzle.locator('[part=board]'))));
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => scrollY === 30);
  await enter(puzzle);
  const before = await page.evaluate(() => scrollY);
  for (const key of ['Space', ...Array(14).fill('ArrowDown'), 'Space', 'Space', 'ArrowUp', 'Space'])
    await page.keyboard.press(key);
  await frames(page, 15);
  assert.equal(await page.evaluate(() => scrollY), before);
});

for (const name of ['mako', 'marlin', 'mullet']) {
  it(`a real wheel turns what is in hand in ${name}, on a page with no listener of its own`, async () => {
    const { page, puzzle } = await host(name, tagOf(name, 'difficulty="2"') + TALL);
    await painted(puzzle);
    await page.mouse.click(
      ...(await middle(puzzle.locator(name === 'marlin' ? '[data-id=turn]' : '[data-twin=slot-1]'))),
    );
    await page.mouse.move(...(await middle(puzzle.locator('[part=board]'))));
    const said = () => puzzle.evaluate((el) => el.shadowRoot.querySelector('[aria-live]').lastElementChild);
    await frames(page);
    await puzzle.evaluate((el) => el.shadowRoot.querySelector('[aria-live]').replaceChildren());
    await page.mouse.wheel(0, 100);
    await puzzle.locator('[aria-live] p').first().waitFor({ state: 'attached' });
    assert.deepEqual([!!(await said()), await page.evaluate(() => scrollY)], [true, 0]);
  });
}

row('a page that is used by touch', async (name) => {
  const { page, puzzle } = await host(name, tagOf(name) + TALL, {
    hasTouch: true,
    viewport: { width: 380, height: 740 },
  });
  const session = await page.context().newCDPSession(page);
  async function swipe([x, y], end) {
    const send = (type, dy) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: dy === undefined ? [] : [{ x, y: y - dy }] });
    await send('touchStart', 0);
    for (const dy of [20, 45, 70, 90, 90]) await send('touchMove', dy).then(() => frames(page, 2));
    await send(end);
    await frames(page, 5);
    return page.evaluate(() => scrollY);
  }
  await painted(puzzle);
  // Somewhere that is not a thing to be picked up.
  const free = await puzzle.evaluate((el) => {
    const { x, y, width, height } = el.shadowRoot.querySelector('[part=board]').getBoundingClientRect();
    const places = [0.5, 0.4, 0.6, 0.3].map((share) => [x + width / 2, y + height * share]);
    return places.find((place) => !el.shadowRoot.elementFromPoint(...place).matches('.drag'));
  });
  assert.ok((await swipe(free, 'touchEnd')) > 30);
  assert.deepEqual(await movesOf(puzzle), []);

  await page.reload();
  await page.evaluate(() => scrollTo(0, 0));
  await painted(puzzle);
  const target = puzzle.locator('.twin.drag, .twin').first();
  const drags = await target.evaluate((twin) => twin.matches('.drag'));
  const scrolled = await swipe(await middle(target), 'touchCancel');
  if (drags) assert.equal(scrolled, 0);
  assert.deepEqual(await movesOf(puzzle), []);
});
