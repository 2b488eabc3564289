/** A shape is used only where it was aimed, in both puzzles that have one in hand. */
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { MAKO } from '../../src/puzzles/mako/view/messages.js';
import { MakoView } from '../../src/puzzles/mako/view/view.js';
import { mulletBot } from '../../src/puzzles/mullet/bot/bot.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { MULLET } from '../../src/puzzles/mullet/view/messages.js';
import { MulletView } from '../../src/puzzles/mullet/view/view.js';
import { actionOf, translate, twinOf, viewOf } from '../support/view.js';

const PUZZLES = [
  { rules: mullet, View: MulletView, messages: MULLET, type: 'cut' },
  { rules: mako, View: MakoView, messages: MAKO, type: 'strike' },
];

const typesOf = (reply) => reply?.moves?.map(({ type }) => type) ?? [];

for (const { rules, View, messages, type } of PUZZLES) {
  describe(`${rules.name}, with a shape in hand`, () => {
    let now = 0;
    beforeEach((test) => void test.mock.method(performance, 'now', () => now));

    function holding(device) {
      const view = viewOf(View, { state: rules.start({ seed: 'a' }), t: translate(messages), device });
      const at = view.layout.grid.center([[2, 2]]);
      const point = (gesture, to = at, from = at) =>
        view.pointer({
          ...to,
          from: gesture === 'hover' ? undefined : from,
          gesture,
          touch: device === 'touch',
          button: 'main',
        });
      /** A finger comes down a second after the last one, and stays for `ms`. */
      const tap = (to = at, ms = 50) => {
        now += 1000;
        point('press', to, to);
        now += ms;
        return point('tap', to, to);
      };
      twinOf(view, 'slot-0').press();
      return { view, at, point, tap };
    }

    it('cannot be used before it is aimed, and a turn is no aim', () => {
      for (const device of ['touch', 'mouse']) {
        const { view } = holding(device);
        actionOf(view, 'turn').press();
        assert.equal(actionOf(view, 'commit').disabled, true);
        assert.deepEqual(typesOf(twinOf(view, 'hand').press()), []);
        assert.equal(view.preview(), '');
      }
    });

    it('is used by a second tap on the same cell', () => {
      const { tap } = holding('touch');
      assert.deepEqual([typesOf(tap()), typesOf(tap())], [[], [type]]);
    });

    it('is not used by a nudge, a hold, a short drag or the first tap after a turn', () => {
      const slips = {
        nudge: ({ view, tap }) => tap(view.layout.grid.center([[2, 3]])),
        hold: ({ at, tap }) => tap(at, 700),
        drag: ({ at, point }) =>
          ['press', 'drag', 'drop'].map((gesture) => point(gesture, { ...at, x: at.x + 12 })).at(-1),
        turn: ({ view, tap }) => actionOf(view, 'turn').press() && tap(),
      };
      for (const [name, slip] of Object.entries(slips)) {
        const hand = holding('touch');
        hand.tap();
        assert.deepEqual(typesOf(slip(hand)), [], name);
      }
    });

    it('is not used where a mouse dragged it on the way to the button', () => {
      const { view, at, point } = holding('mouse');
      point('hover');
      assert.equal(actionOf(view, 'commit').disabled, false);
      point('hover', { ...at, y: view.layout.size.h - 1 });
      assert.equal(actionOf(view, 'commit').disabled, true);
    });
  });
}

it('mako: Space strikes with a hammer in hand, and calls the shift only without one', () => {
  const view = viewOf(MakoView, { state: mako.start({ seed: 'a' }), t: translate(MAKO), device: 'keys' });
  assert.deepEqual(typesOf(view.key(' ')), ['shift']);
  view.key('1');
  assert.deepEqual(typesOf(view.key(' ')), ['strike']);
});

it('mullet: all through a game, a picked shape starts where it fits, and F goes to other such places', () => {
  for (
    let state = mullet.start({ seed: 'a', difficulty: 3 });
    !state.over;
    state = mullet.play(state, mulletBot(state)[0]).state
  ) {
    for (const slot of new Set(mullet.moves(state).map(({ shape }) => shape))) {
      const view = viewOf(MulletView, { state, t: translate(MULLET), device: 'keys' });
      for (const key of [String(slot + 1), 'f', 'f']) {
        view.key(key);
        assert.equal(mullet.play(state, view.key('Enter').moves[0]).ok, true);
      }
    }
  }
});
