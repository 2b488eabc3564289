/** Plays every puzzle in every language on a small phone, and reads all that it shows and says. */
import { expect, waitUntil } from '@open-wc/testing';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import '../../src/entries/index.js';
import ar from '../../src/puzzles/all/locales/ar.js';
import de from '../../src/puzzles/all/locales/de.js';
import es from '../../src/puzzles/all/locales/es.js';
import fr from '../../src/puzzles/all/locales/fr.js';
import ja from '../../src/puzzles/all/locales/ja.js';
import pt from '../../src/puzzles/all/locales/pt.js';
import { botPlays, byId, definitionOf, find, findAll, FULL, mount, settled, textOf } from '../support/browser.js';

const TABLES = { 'de-AT': de, es, fr, ja, ar, pt };

/** The elements whose text runs out of them, or out of the puzzle. */
function overflowing(el) {
  const frame = el.getBoundingClientRect();
  const range = document.createRange();
  return findAll(el, '.hud *, .notes p, .lesson *, .controls *, .replay *, .card *').filter((each) => {
    if (!each.textContent.trim() || !each.offsetWidth || each.closest('.unseen')) return false;
    range.selectNodeContents(each);
    const [text, box] = [range.getBoundingClientRect(), each.getBoundingClientRect()];
    const holder = each.matches('.button, .card p') ? box : frame;
    // The advice may spill one line over the board, and no more.
    const spill = each.matches('.advice p') ? box.height - each.closest('.notes').offsetHeight : 0;
    return text.left < holder.left - 1 || text.right > holder.right + 1 || spill > 17;
  });
}

async function inspect(el, when) {
  await el.updateComplete;
  const names = findAll(el, '[aria-label]').map((each) => each.getAttribute('aria-label'));
  const text = [textOf(el, '.frame'), ...names].join('\n');
  expect(text.match(/.{0,30}([{}]|undefined|NaN).{0,30}/)?.[0], when).to.equal(undefined);
  expect(
    overflowing(el).map((each) => each.textContent.trim()),
    `too long ${when}`,
  ).to.deep.equal([]);
}

async function press(el, id) {
  byId(el, id).click();
  await inspect(el, `after ${id}`);
}

for (const [index, rules] of PUZZLES.entries()) {
  const { name, maxDifficulty } = rules;
  const { messages, lessons } = definitionOf(`puzzle-${name}`);
  const open = async (attributes) => {
    const dir = attributes?.lang === 'ar' ? 'rtl' : null;
    const el = await mount(name, { untimed: '', practice: '', dir, ...attributes }, 320);
    for (const animation of el.shadowRoot.getAnimations()) animation.finish();
    return el;
  };

  describe(`${name} in other languages`, () => {
    const tables = Object.entries(TABLES);
    for (const [lang, table] of FULL ? tables : tables.filter((_, i) => i % PUZZLES.length === index)) {
      it(`${lang}: plays to the end card, with hints, the picker, the menu, help and a replay`, async () => {
        const el = await open({ lang, picker: '', difficulty: FULL ? maxDifficulty : 1 });
        expect(find(el, '.frame').lang).to.equal(lang);
        await inspect(el, 'at first');
        await press(el, 'picker');
        await press(el, 'menu');
        await press(el, 'help');
        expect(textOf(el, '[part=help] p')).to.equal(table[name].tagline.replace(/\s/g, ' '));
        await press(el, 'close');
        for (let action = 0; !el.state.over && action < (FULL ? 20 : 4); action++) {
          await press(el, 'hint');
          botPlays(el, 1);
          await inspect(el, `after action ${action}`);
        }
        // R reads out the whole position.
        find(el, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key: 'r' }));
        await inspect(el, 'after R');
        botPlays(el);
        await inspect(el, 'on the end card');
        expect(textOf(el, '#sheet-title')).to.equal(table.shared[`rating-${rules.rate(el.state)}`]);
        const score = new Intl.NumberFormat(lang).format(el.score).replace('-', '−');
        await waitUntil(() => find(el, '[part=score]').textContent === score, 'the score is counted', {
          timeout: 20_000,
        });
        await press(el, 'replay');
      });

      it(`${lang}: teaches its lesson`, async () => {
        const el = await open({ lang, tutorial: '' });
        for (const step of lessons.lesson) {
          await inspect(el, `in ${step.name}`);
          expect(find(el, '.lesson p').textContent).to.equal(table[name][`lesson-${step.name}`]);
          for (const move of step.moves) el.play(move);
          await inspect(el, `after ${step.name}`);
          await press(el, 'lesson-next');
        }
      });
    }

    it('follows a change of the page’s language in mid-game, and keeps the game', async () => {
      const el = await open();
      botPlays(el, 2);
      const { state } = el;
      await press(el, 'help');
      for (const [lang, { tagline }] of [
        ['fr-CA', fr[name]],
        ['de-AT', de[name]],
        ['tlh', messages],
      ]) {
        el.parentElement.lang = lang;
        await settled(el);
        expect(find(el, '[part=help] p').textContent).to.equal(tagline);
      }
      expect(el.state).to.equal(state);
    });
  });
}
