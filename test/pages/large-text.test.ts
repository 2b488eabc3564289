/** Every language on a phone with its text at 200%: no number or word is broken in two, or cut off. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { locales, puzzles } from '../../scripts/project.mjs';
import { frames } from '../support/pages.js';
import { gallerySite } from './gallery-site.js';

const LANGUAGES = ['en', ...locales];
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, reducedMotion: 'reduce' };
const LARGE = 'html { font-size: 200% !important } body { margin: 0 }';

const nameFor = (lang) => puzzles[LANGUAGES.indexOf(lang) % puzzles.length];
const hostPage = (lang) => `<!doctype html><html lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}">
  <style>${LARGE}</style><script src="dist/puzzles.js"></script>
  ${lang === 'en' ? '' : `<script src="dist/locales/${lang}.js"></script>`}
  <puzzle-${nameFor(lang)} id="game" challenge="daily" date="2025-01-08" picker persist sound style="height: 100vh">`;

const { open, url } = await gallerySite(Object.fromEntries(LANGUAGES.map((lang) => [`/${lang}.html`, hostPage(lang)])));

/** Runs in the page. Rows that scroll sideways are left out, and so is what only a screen reader is given. */
function spoiledWords(host) {
  const LEFT_OUT = '.unseen, style, option, textarea, [inert], .options, #top h1, #top a, .gauge:not(.vital)';
  const { lang } = document.documentElement;
  const spoiled = [];

  function isCut(word, parent) {
    for (let holder = parent; holder; holder = holder.parentElement) {
      const edge = holder.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(holder);
      const holds = overflowX !== 'visible' || holder.localName === 'button';
      if (holds && (word.left < edge.left - 1.5 || word.right > edge.right + 1.5)) return true;
      if (/auto|scroll/.test(overflowY)) return false;
      const slack = word.height * 0.3;
      if (holds && (word.top < edge.top - slack || word.bottom > edge.bottom + slack)) return true;
    }
    return word.left < -1 || word.right > innerWidth + 1;
  }

  const texts = document.createTreeWalker(host.shadowRoot ?? host, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    if (
      !parent ||
      parent.closest(LEFT_OUT) ||
      !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    )
      continue;
    // A Japanese sentence may wrap between any two of its characters. A label may not.
    const mayWrap = lang === 'ja' && !!parent.closest('p, label');
    for (const { segment, index, isWordLike } of new Intl.Segmenter(lang, { granularity: 'word' }).segment(node.data)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + segment.length);
      const pieces = isWordLike ? [...range.getClientRects()].filter(({ width }) => width > 1) : [];
      const isBroken = !mayWrap && pieces.some(({ top }) => Math.abs(top - pieces[0].top) > 8);
      if (isBroken || pieces.some((piece) => isCut(piece, parent))) spoiled.push(segment);
    }
  }
  return spoiled;
}

async function assertWhole(locator, what) {
  await frames(locator.page());
  assert.deepEqual(await locator.evaluate(spoiledWords), [], what);
}

for (const lang of LANGUAGES) {
  it(`${lang}: the first screen, the menu, the picker, the end card, the statistics and the maker`, async () => {
    const page = await open(`${url}${lang}.html`, PHONE);
    const game = page.locator('#game');
    const perform = (id) => game.evaluate((el, action) => el.perform(action) && el.updateComplete, id);
    await game.evaluate((el) => el.constructor.preload().then(() => el.updateComplete));
    await assertWhole(game, 'the first screen');
    for (const card of ['menu', 'picker']) {
      await perform(card);
      await game.locator(`[part=${card}]`).waitFor();
      await assertWhole(game, card);
      await perform('close');
    }
    await game.evaluate((el) => {
      while (!el.state.over) for (const move of el.constructor.puzzle.bot.value(el.state)) el.play(move);
    });
    await game.locator('[part=end]').waitFor();
    await assertWhole(game, 'the end card');
    await perform('stats');
    await game.locator('[part=stats]').waitFor();
    await assertWhole(game, 'the statistics');

    await page.goto(`${url}maker.html?lang=${lang}`);
    await page.addStyleTag({ content: LARGE });
    await page.locator('.verdict.won').waitFor();
    assert.equal(await page.locator('html').getAttribute('lang'), lang);
    await assertWhole(page.locator('body'), 'the maker');
    await page.locator('#actions .primary').click();
    await assertWhole(page.locator('dialog'), 'the dialog');
  });
}
