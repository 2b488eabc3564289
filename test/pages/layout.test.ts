/** Host pages that move, scale, hide, squeeze and mirror a puzzle. */
import assert from 'node:assert/strict';
import {
  assertSharp,
  errorsOf,
  firstMove,
  hostOpener,
  idle,
  middle,
  movesOf,
  pictureOf,
  previewsOf,
  row,
  tagOf,
} from '../support/host.js';
import { frames, painted } from '../support/pages.js';

const host = hostOpener();
const plainMove = async (name) => firstMove((await host(name)).puzzle);

row('a page that moves it after the first click', async (name) => {
  const { page, puzzle } = await host(
    name,
    `<div id="pane" style="height:740px;overflow:auto">${tagOf(name)}<p style="height:900px"></div>`,
  );
  await firstMove(puzzle);
  const previews = await previewsOf(puzzle);
  await page.evaluate(() => {
    const pane = document.querySelector('#pane');
    pane.insertAdjacentHTML('afterbegin', '<div style="height:333px"></div>');
    pane.style.paddingLeft = '57px';
    pane.scrollTop = 310;
  });
  await frames(page);
  assert.deepEqual(await previewsOf(puzzle), previews);
});

row('a page that scales it', async (name) => {
  const { page, puzzle } = await host(
    name,
    `<div style="width:500px;transform-origin:0 0">${tagOf(name, 'style="height:480px"')}</div>`,
  );
  const previews = await previewsOf(puzzle);
  for (const style of [{ transform: 'scale(1.5)' }, { transform: 'scale(.6)' }, { transform: '', zoom: '1.4' }]) {
    await painted(puzzle);
    await page.locator('body > div').evaluate((div, css) => Object.assign(div.style, css), style);
    await assertSharp(puzzle);
    assert.deepEqual(await previewsOf(puzzle), previews);
  }
  assert.deepEqual(await firstMove(puzzle), await plainMove(name));
});

row('a pixel ratio that changes', async (name) => {
  const { page, puzzle } = await host(name, undefined, { viewport: null });
  const session = await page.context().newCDPSession(page);
  for (const [i, deviceScaleFactor] of [1, 1.25, 2, 3].entries()) {
    // Emulation tells a page of a new ratio only along with a new size. The puzzle's own size stays the same.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 500,
      height: 760 + i,
      deviceScaleFactor,
      mobile: false,
    });
    await page.waitForFunction((ratio) => devicePixelRatio === ratio, deviceScaleFactor);
    await assertSharp(puzzle);
  }
});

row('a page that mounts it hidden', async (name) => {
  const tag = tagOf(name);
  const { page } = await host(
    name,
    `<div hidden>${tag}</div><details><summary>More</summary>${tag}</details><dialog>${tag}</dialog>`,
  );
  for (const [index, selector] of ['body > div', 'details', 'dialog'].entries()) {
    const puzzle = page.locator(`${selector} puzzle-${name}`);
    await frames(page);
    assert.equal(await puzzle.evaluate((el) => el.shadowRoot.querySelector('canvas').width), 0);
    await page
      .locator(selector)
      .evaluate((el, i) => (i === 2 ? el.showModal() : i ? (el.open = true) : (el.hidden = false)), index);
    assert.ok((await firstMove(puzzle)).length);
    assert.ok((await puzzle.boundingBox()).width >= 280);
    await page.locator(selector).evaluate((el) => el.remove());
  }
});

row('a flex or grid cell that is resized', async (name) => {
  const { page, puzzle } = await host(name, `<div><p style="flex:none;width:100px">Side</p>${tagOf(name)}</div>`);
  const cell = page.locator('body > div');
  for (const layout of ['display:flex', 'display:grid;grid-template-columns:auto 1fr', 'display:flex;height:420px']) {
    for (const width of [860, 380, 601.5]) {
      await cell.evaluate((div, css) => (div.style.cssText = css), `${layout};width:${width}px`);
      await frames(page, 4);
      const [outer, box] = [await cell.boundingBox(), await puzzle.boundingBox()];
      assert.ok(
        Math.abs(box.width - (width - 100)) < 1 && box.height <= Math.min(outer.height, 720),
        `${layout} ${JSON.stringify(box)}`,
      );
      await frames(page, 4);
      assert.deepEqual(await puzzle.boundingBox(), box);
    }
  }
  await assertSharp(puzzle);
  assert.deepEqual(await errorsOf(page), []);
});

row('a page that moves it to another parent', async (name) => {
  const { page, puzzle } = await host(name, `${tagOf(name)}<section></section>`);
  const expected = await firstMove(puzzle);
  await puzzle.evaluate((el) => [0, 1, 2].forEach(() => document.querySelector('section').append(el)));
  await painted(puzzle);
  assert.deepEqual(await movesOf(puzzle), expected);
  await puzzle.evaluate((el) => el.restart());
  await page.mouse.move(0, 0);
  assert.deepEqual(await firstMove(puzzle), expected);
});

row('a right-to-left page', async (name) => {
  const [{ puzzle }, { puzzle: plain }] = [await host(name, `<div dir="rtl">${tagOf(name)}</div>`), await host(name)];
  for (const each of [puzzle, plain]) await painted(each).then(() => idle(each.page()));
  assert.ok((await pictureOf(puzzle)) === (await pictureOf(plain)));
  const places = (each, selector) => middle(each.locator(selector).first());
  assert.deepEqual(await places(puzzle, '[data-twin]'), await places(plain, '[data-twin]'));
  assert.ok((await places(puzzle, '[data-id=menu]'))[0] < 450);
  assert.deepEqual(await firstMove(puzzle), await firstMove(plain));
});

row('a canvas that loses its contents', async (name) => {
  const { page, puzzle } = await host(name);
  await painted(puzzle);
  await idle(page);
  const before = await pictureOf(puzzle);
  await puzzle.evaluate((el) => {
    const canvas = el.shadowRoot.querySelector('canvas');
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await frames(page);
  assert.ok((await pictureOf(puzzle)) === before);
});
