/** What every puzzle's element does. A puzzle's tests give only the way to make its moves by real input. */
import { expect } from '@open-wc/testing';
import { verify } from '../../src/entries/core.js';
import { hintFor } from '../../src/core/playbook.js';
import { isScore, isWait } from '../../src/core/rules.js';
import { botPlays, byId, countColors, expectAccessible, find, findAll, heard, inChromium } from './browser.js';
import { endsAction } from '../../src/engine/game.js';
import { atRest, definitionOf, doublePress, keys, mount, picture, press, settled, spoken, textOf } from './browser.js';

/** A key or a placeholder that shows as it is means that a message is missing. */
function expectWorded(el) {
  const labels = findAll(el, '[aria-label]').map((each) => each.getAttribute('aria-label'));
  const text = [find(el, '.frame').textContent, ...labels].join(' ');
  expect(
    text.match(/.{0,30}(\{\w+\}|undefined|NaN|\b(reason|lesson|help|tip|would|did|prompt)-[a-z]+).{0,30}/),
  ).to.equal(null);
}

/**
 * `perform(el, device, moves, state)` makes one whole action, which is legal from `state`, by real input of `mouse`,
 * `touch` or `keys`. `short` has the attributes of a game that ends soon, which is played whole with `wholeBy`.
 */
export function describePuzzle(name, { perform, short = {}, wholeBy = 'keys' }) {
  const { rules, bot, lessons, messages, tips, challenges, daily } = definitionOf(`puzzle-${name}`);
  const { puzzle } = customElements.get(`puzzle-${name}`);
  const { lesson } = lessons;
  const top = { difficulty: rules.maxDifficulty, untimed: '' };

  async function followBot(el, device, actions) {
    for (let i = 0; i < actions && !el.state.over; i++) {
      const moves = bot(el.state);
      const expected = moves.reduce((state, move) => rules.play(state, move).state, el.state);
      await perform(el, device, moves, el.state);
      expect(el.score, `the score after ${JSON.stringify(moves)}`).to.equal(expected.score);
      expect(el.state.random).to.deep.equal(expected.random);
      expectWorded(el);
    }
  }

  async function performAll(el, moves) {
    let action = [];
    let state = el.state;
    for (const move of moves) {
      const result = rules.play(state, move);
      action.push(move);
      state = result.state;
      // Moves that only lead up to an action, such as slides or a plan, have no events.
      if (!result.events.length) continue;
      await perform(el, 'mouse', action, el.state);
      action = [];
    }
  }

  describe(`<puzzle-${name}>: the contract of all elements`, () => {
    for (const [device, width, test] of [
      ['mouse', 900, it],
      ['touch', 360, inChromium],
      ['keys', 360, it],
    ]) {
      test(`is played by ${device}`, async () => {
        const el = await mount(name, top, width);
        const before = picture(el);
        await followBot(el, device, 8);
        await settled(el);
        expect(el.record.moves.filter((move) => !isWait(move))).to.not.be.empty;
        expect(spoken(el)).to.not.equal('');
        expect(picture(el)).to.not.equal(before);
      });

      test(`teaches its lesson by ${device}, and leaves the game alone`, async () => {
        const el = await mount(name, { ...top, tutorial: '' }, width);
        const { state } = el;
        el.heard.length = 0;
        expect(lesson.length).to.be.within(4, 8);
        for (const step of lesson) {
          expect(textOf(el, '[part=lesson] p')).to.equal(messages[`lesson-${step.name}`]);
          expect(messages).to.have.property(`lesson-${step.name}-wrong`);
          expect(findAll(el, '.target').length > 0, `${step.name} points at something`).to.equal(!step.quiz);
          if (!step.quiz) expect(spoken(el)).to.contain(`Next: ${find(el, '.target').getAttribute('aria-label')}`);
          await perform(el, device, step.moves, hintFor(rules, step).from);
          expect(textOf(el, '[part=lesson] p')).to.equal(messages[`lesson-${step.name}-done`]);
          await press(el, device, 'lesson-next');
        }
        expect(el.heard).to.deep.equal([{ type: 'puzzle-tutorial-end', detail: { completed: true } }]);
        expect(el.state).to.equal(state);
      });
    }

    it(`is played to its end by ${wholeBy}`, async () => {
      const el = await mount(name, { untimed: '', ...short });
      await followBot(el, wholeBy, Infinity);
      const [end, ...more] = heard(el, 'puzzle-end');
      expect(more).to.be.empty;
      const { setup, options } = end.record;
      expect(verify(end.record, { setup, options, allowAssists: ['untimed'] })).to.include({
        ok: true,
        over: true,
        score: el.score,
        rating: end.rating,
      });
      expect(heard(el, 'puzzle-score').reduce((total, { delta }) => total + delta, 0)).to.equal(
        el.score - heard(el, 'puzzle-change')[0].score,
      );
      expect(el.shadowRoot.activeElement).to.equal(find(el, '[part=end]'));
    });

    it('has words for everything in a whole game, and for its hints', async () => {
      const el = await mount(name, { ...top, practice: '' });
      for (let action = 0; !el.state.over; action++) {
        if (action % 3 === 0) el.showHint();
        await el.updateComplete;
        expectWorded(el);
        for (const tip of tips(el.state)) expect(messages).to.have.property(`tip-${tip}`);
        botPlays(el, 1);
      }
      await el.updateComplete;
      expectWorded(el);
      for (const { reason } of heard(el, 'puzzle-move').flatMap(({ events }) => events.filter(isScore))) {
        expect(messages).to.have.property(`reason-${reason}`);
      }
    });

    it('shows a hint on the board, says why, and undoes a whole action', async () => {
      const el = await mount(name, { ...top, practice: '' }, 900);
      const { state } = el;
      const before = picture(el);
      await press(el, 'mouse', 'hint');
      await settled(el);
      expect(textOf(el, '[part=advice]')).to.match(/^Hint: .{10}/);
      expect(picture(el)).to.not.equal(before);
      await followBot(el, 'mouse', 1);
      while (el.undo());
      expect(el.state).to.equal(state);
      expect(el.record.assists).to.include.members(['undo', 'hint']);
    });

    it('reads out the position, and says what to do first', async () => {
      const el = await mount(name, top);
      expect(textOf(el, '[part=advice] p')).to.have.length.above(15);
      expect(findAll(el, '.target')).to.not.be.empty;
      find(el, '[data-twin][tabindex="0"]').focus();
      await keys(el, 'r');
      expect(spoken(el)).to.have.length.above(80);
      expectWorded(el);
    });

    for (const theme of ['light', 'dark']) {
      it(`gives axe nothing to report in the ${theme} theme`, async () => {
        const el = await mount(name, { ...top, practice: '', theme });
        botPlays(el, 3);
        await el.updateComplete;
        await expectAccessible(el);
        for (const id of ['help', 'lesson', 'lesson-skip', 'menu', 'close']) {
          byId(el, id).click();
          await el.updateComplete;
          expectWorded(el);
          if (id !== 'lesson-skip' && id !== 'close') await expectAccessible(el);
        }
        botPlays(el);
        await el.updateComplete;
        await expectAccessible(el);
      });
    }

    for (const width of [280, 360, 600, 900, 1200]) {
      it(`fits ${width} px`, async () => {
        const el = await mount(name, top, width);
        botPlays(el, 2);
        await settled(el);
        const [frame, board] = [el, find(el, '[part=board]')].map((each) => each.getBoundingClientRect());
        expect(frame.width).to.equal(width);
        expect(frame.height).to.be.at.most(720);
        expect(countColors(el)).to.be.above(200);
        for (const each of findAll(el, '.button, .twin').filter((each) => each.offsetWidth)) {
          const { left, top, right, bottom, width: w, height: h } = each.getBoundingClientRect();
          const [room, what] = [each.matches('.button') ? frame : board, each.outerHTML.slice(0, 160)];
          const spill = Math.max(room.left - left, room.top - top, right - room.right, bottom - room.bottom);
          expect(spill, what).to.be.below(1);
          if (each.matches('.button')) expect(Math.min(w, h), what).to.be.at.least(43.9);
        }
      });
    }

    it('gives the board 78% of a phone’s height, and keeps to one main button and three others', async () => {
      const el = await mount(name, { ...top, practice: '', picker: '' });
      el.style.cssText = 'height:704px';
      for (let action = 0; action < 4; action++) {
        await settled(el);
        expect(find(el, '[part=board]').offsetHeight / el.offsetHeight).to.be.at.least(0.78);
        expect(findAll(el, '[part=controls] > .primary').length).to.be.at.most(1);
        expect(findAll(el, '[part=controls] > .button:not(.primary)').length).to.be.at.most(3);
        botPlays(el, 1);
      }
    });

    it('keeps every button in view on a phone on its side, in play and on the end card', async () => {
      const el = await mount(name, { untimed: '', practice: '', picker: '', ...short }, 740);
      el.style.height = '360px';
      const expectInView = async (selector) => {
        await settled(el);
        const frame = el.getBoundingClientRect();
        expect(findAll(el, selector)).to.not.be.empty;
        for (const each of findAll(el, selector)) {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          const spill = Math.max(frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom);
          expect(spill, each.dataset.id).to.be.below(1);
        }
      };
      await settled(el);
      find(el, '.twin.target')?.click();
      await expectInView('.button');
      find(el, '[data-id=more]')?.click();
      await expectInView('.button');
      botPlays(el);
      await expectInView('.card > .actions .button');
    });

    it('ends on a picture of what was made, which differs from game to game', async () => {
      const pictures = [];
      for (const seed of ['harbor', 'reef']) {
        const el = await mount(name, { untimed: '', seed, ...short });
        botPlays(el);
        await settled(el);
        const canvas = find(el, '[part=end] canvas');
        expect(canvas.ariaLabel).to.have.length.above(15);
        pictures.push(canvas.toDataURL());
      }
      expect(pictures[0] === pictures[1]).to.equal(false);
    });

    for (const [index, { name: id }] of challenges.entries()) {
      it(`has a challenge, ${id}, that real input wins with three stars`, async () => {
        const el = await mount(name, { challenge: index + 1, untimed: '' }, 900);
        expect(textOf(el, '[part=advice]')).to.equal(messages[`challenge-${id}-idea`]);
        const solutions = await (await fetch(new URL(`../fixtures/challenges/${name}.json`, import.meta.url))).json();
        await performAll(el, solutions[id]);
        expect(heard(el, 'puzzle-end')[0]).to.include({ outcome: 'won', stars: 3 });
        await el.updateComplete;
        expectWorded(el);
      });
    }

    it('plays the puzzle of the day to three stars by real input', async () => {
      const el = await mount(name, { challenge: 'daily', date: '2026-12-28' }, 900);
      await performAll(el, (await daily.value('2026-12-28')).best);
      expect(heard(el, 'puzzle-end')[0]).to.include({ outcome: 'won', stars: 3 });
      expect(el.record.assists).to.deep.equal([]);
      await el.updateComplete;
      expectWorded(el);
    });

    for (const [device, test] of [
      ['mouse', it],
      ['touch', inChromium],
    ]) {
      test(`makes one action at most of a double press by ${device}, on any button or twin`, async () => {
        const el = await mount(name, { ...top, practice: '', picker: '', 'animation-speed': 4 });
        botPlays(el, 2);
        const { record } = el;
        let actions = 0;
        // With nothing in hand, and then with what a hint would take up first.
        for (const holding of [false, true]) {
          const reset = async () => {
            el.load(record);
            if (holding) el.showHint();
            await settled(el);
            if (holding) find(el, '.twin.target')?.click();
            // A shape in hand can be used only once it has been aimed.
            if (el.actions.some(({ id }) => id === 'commit') && holding) ['up', 'down'].forEach((id) => el.perform(id));
            await settled(el);
            el.heard.length = 0;
          };
          await reset();
          const controls = findAll(el, '.button, .twin').filter((each) => each.offsetWidth);
          // The cells of a large grid are all alike, and every seventh stands for the rest.
          const ids = controls
            .filter((each, index) => each.parentElement.children.length < 20 || index % 7 === 0)
            .map(({ dataset }) => dataset.twin ?? dataset.id);
          for (const id of ids) {
            await reset();
            if (!find(el, `[data-twin="${id}"], [data-id="${id}"]`)) continue;
            const before = el.record.moves.length;
            const [once, twice] = await doublePress(el, device, id);
            const byFirst = heard(el, 'puzzle-move').slice(0, once.moves.length - before);
            const acted = byFirst.some(({ move, events }) => endsAction(puzzle, move, events));
            if (acted) expect(twice.moves, id).to.deep.equal(once.moves);
            actions += Number(acted);
            expect(
              heard(el, 'puzzle-change').filter(({ cause }) => cause === 'redo' || cause === 'start'),
              id,
            ).to.deep.equal([]);
            if (['menu', 'picker'].includes(id)) expect(!!find(el, `[part=${id}]`), id).to.equal(true);
          }
        }
        expect(actions, 'presses that made an action').to.be.above(0);
      });
    }

    it('shows what a fresh element would, after another game and after a lesson', async () => {
      const el = await mount(name, { ...top, practice: '', seed: 'reef' });
      const pictureAtRest = async (each) => (await atRest(each), picture(each));
      botPlays(el, 2);
      el.seed = 'harbor';
      await settled(el);
      const pictures = [await pictureAtRest(el)];
      for (const id of ['menu', 'lesson', 'lesson-skip']) el.perform(id) && (await settled(el));
      pictures.push(await pictureAtRest(el));
      el.remove();
      const fresh = await pictureAtRest(await mount(name, { ...top, practice: '' }));
      expect(pictures).to.deep.equal([fresh, fresh]);
    });

    it('paints each theme and palette differently', async () => {
      const el = await mount(name, { ...top, theme: 'light' });
      const seen = new Set([picture(el)]);
      for (const [key, value] of [
        ['palette', 'bold'],
        ['palette', 'blue'],
        ['palette', 'colorblind'],
        ['theme', 'dark'],
      ]) {
        el[key] = value;
        for (let frames = 0; frames < 60 && seen.has(picture(el)); frames++) await settled(el);
        seen.add(picture(el));
      }
      expect(seen.size).to.equal(5);
    });
  });
}
