/** What Marlin's view shows before a move is what the move then does. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { linePoints, sizesIn } from '../../src/puzzles/marlin/rules/card.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { hintFor } from '../../src/core/playbook.js';
import { Random } from '../../src/core/random.js';
import { isScore } from '../../src/core/rules.js';
import { aimDrop, aimHint } from '../../src/puzzles/marlin/view/aim.js';
import { gapsOn } from '../../src/puzzles/marlin/view/gaps.js';
import { MARLIN } from '../../src/puzzles/marlin/view/messages.js';
import { paysOf } from '../../src/puzzles/marlin/view/order-cards.js';
import { lesson } from '../../src/puzzles/marlin/teaching/teaching.js';
import { MarlinView } from '../../src/puzzles/marlin/view/view.js';
import { boardOf } from '../support/marlin.js';
import { sweep } from '../support/sweep.js';
import { signedIn, translate, twinOf, viewOf } from '../support/view.js';

const t = translate(MARLIN);

function* positions() {
  for (let game = 0; game < sweep(6, 60); game++) {
    const options = { scoring: ['card', 'flat', 'piecework'][game % 3] };
    let state = marlin.start({ seed: `view-${game}`, difficulty: (game % 4) + 1, options });
    const random = new Random(state.random);
    for (let turn = 0; turn < 120 && state.piece; turn++) {
      for (let steers = random.below(4); steers; steers--) {
        state =
          marlin.play(state, { type: random.pick(['slide', 'slide', 'turn']), by: random.pick([-1, 1]) }).state ??
          state;
      }
      yield state;
      state = marlin.play(state, { type: 'drop' }).state;
    }
  }
}

it('marlin: a drop lands on its ghost, scores what its words say, and asks first if it forces a recycle', () => {
  let warnings = 0;
  for (const state of positions()) {
    const view = viewOf(MarlinView, { state, t });
    const { events } = marlin.play(state, { type: 'drop' });
    const points = events
      .filter((event) => isScore(event) && event.reason !== 'leftovers')
      .reduce((sum, event) => sum + event.points, 0);
    assert.deepEqual(aimDrop(state, state.piece).changes, events[0].squares);
    // With no next piece on show, a superblock's spare cloth may be dealt as one that nobody has seen.
    if (!state.next) continue;
    assert.equal(signedIn(view.preview()), points, view.preview());
    assert.equal(
      !!view.key(' ').ask,
      events.some(({ type }) => type === 'recycled'),
    );
    warnings += !!view.key(' ').ask;
  }
  assert.ok(warnings > 0);
});

it('marlin: the questions before a recycle and before Finish give what those cost', () => {
  for (const played of positions()) {
    for (const [key, state] of [
      ['e', played],
      ['f', { ...played, piece: null, next: null }],
    ]) {
      const { moves, ask } = viewOf(MarlinView, { state, t }).key(key);
      const { state: after = state } = marlin.play(state, moves[0]);
      assert.equal(signedIn(ask?.text.split('. ')[0] ?? ''), after.score - state.score);
    }
  }
});

it('marlin: a card of the order shows what its size pays once it is filled', () => {
  for (const scoring of ['card', 'flat', 'piecework']) {
    const state = marlin.start({ seed: 'harbor', difficulty: 4, options: { scoring } });
    for (const size of sizesIn(state.quota))
      assert.equal(paysOf(state, size), linePoints({ ...state, made: state.quota }, size));
  }
});

it('marlin: dashes mark what a group lacks to be a rectangle, also round a 2×2 that does not clear', () => {
  assert.deepEqual(gapsOn(boardOf('rr. rrr')), [{ x: 2, y: 1, color: 'red', blocked: false }]);
  assert.deepEqual(gapsOn(boardOf('rrb rrr')), [{ x: 2, y: 1, color: 'red', blocked: true }]);
  assert.deepEqual(gapsOn(boardOf('rrr.b')), []);
});

it('marlin: each step of the lesson outlines just the squares that its moves change', () => {
  for (const step of lesson.filter(({ name }) => name !== 'recycle')) {
    const hint = hintFor(marlin, step);
    const last = step.moves.reduce(({ state }, move) => marlin.play(state, move), { state: hint.from });
    assert.deepEqual(aimHint(hint).changes, last.events[0].squares ?? last.events[0].changes, step.name);
  }
});

it('marlin: with a tool in hand, no ring leads back', () => {
  const state = marlin.start({ seed: 'a', setup: { tools: ['scissors', null, null], mode: 'tool' } });
  assert.deepEqual(viewOf(MarlinView, { state, t }).targets(), []);
});

it('marlin: the points that float up in a lesson are those that its score gains', () => {
  for (const step of lesson) {
    const { from } = hintFor(marlin, step);
    const last = step.moves.reduce(({ state }, move) => marlin.play(state, move), { state: from });
    const floated = last.events.filter(isScore).reduce((sum, { points }) => sum + points, 0);
    assert.equal(last.state.score - from.score, floated, step.name);
  }
});

it('marlin: a closed game has a place for every piece to come, and none for a supply', () => {
  const queue = ['red', 'blue', 'green', 'red'].map((color) => [{ x: 0, y: 0, color }]);
  for (const quota of [{}, { '2x2': 1 }]) {
    const state = marlin.start({ seed: '', options: { dealing: 'closed' }, setup: { queue, quota } });
    const view = viewOf(MarlinView, { state, t });
    assert.equal(view.layout.waiting.length, 3);
    assert.deepEqual([twinOf(view, 'supply'), view.gauges()], [undefined, []]);
  }
});
