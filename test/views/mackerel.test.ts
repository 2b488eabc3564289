/** What Mackerel's view shows before a move is what the move then does. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import { levelOf } from '../../src/puzzles/mackerel/rules/levels.js';
import { hintFor } from '../../src/core/playbook.js';
import { Random } from '../../src/core/random.js';
import { MACKEREL } from '../../src/puzzles/mackerel/view/messages.js';
import { lesson } from '../../src/puzzles/mackerel/teaching/teaching.js';
import { threadOf } from '../../src/puzzles/mackerel/view/thread.js';
import { MackerelView } from '../../src/puzzles/mackerel/view/view.js';
import { sweep } from '../support/sweep.js';
import { actionOf, signedIn, translate, twinOf, viewOf } from '../support/view.js';

const t = translate(MACKEREL);
const promised = (text) => signedIn(text) + Number(/for (\d+) points/.exec(text)?.[1] ?? 0);

function* positions() {
  for (let game = 0; game < sweep(8, 80); game++) {
    let state = mackerel.start({
      seed: `view-${game}`,
      difficulty: (game % 4) + 1,
      setup: { cut: 14, beads: ['wild'] },
    });
    const random = new Random(state.random);
    while (!state.over) {
      yield state;
      const moves = mackerel.moves(state);
      const weaves = moves.filter(({ type }) => type === 'weave');
      state = mackerel.play(state, random.pick(weaves.length && random.below(6) ? weaves : moves)).state;
    }
  }
}

it('mackerel: the words for every spool and row give the points, and the end, that pressing it brings', () => {
  for (const state of positions()) {
    for (const id of [...state.tray.map((_, spool) => `spool-${spool}`), ...state.rows.map((_, row) => `row-${row}`)]) {
      const view = viewOf(MackerelView, { state, t, pointed: id });
      const words = view.preview();
      const [move] = [twinOf(view, id).press(), twinOf(view, id).press()].flatMap(({ moves }) => moves);
      const { state: after = state } = mackerel.play(state, move);
      assert.deepEqual(
        [promised(words), words.includes('ends the game')],
        [after.score - state.score, after.over],
        words,
      );
    }
  }
});

it('mackerel: a spool is counted out over just the inches that it then fills', () => {
  for (const state of positions()) {
    for (const [index, spool] of state.rows.length < 10 ? state.tray.entries() : []) {
      const { inches } = threadOf(state, spool);
      const { rows, partial, width } = mackerel.play(state, { type: 'weave', spool: index }).state;
      const last = inches.findLast(({ use }) => use === 'cloth');
      assert.equal(inches.length, spool.length);
      assert.equal(last.row * width + last.along + 1, rows.length * width + (partial?.inches ?? 0));
    }
  }
});

it('mackerel: the question before a change of width gives its cost, and says if the game will end', () => {
  let endings = 0;
  for (const state of positions()) {
    const { moves, ask } = viewOf(MackerelView, { state, t }).key(state.width === 5 ? '6' : '5');
    const { state: after = state } = mackerel.play(state, moves[0]);
    assert.deepEqual(
      [signedIn(ask?.text ?? ''), !!ask?.text.includes('ends the game')],
      [after.score - state.score, after.over],
    );
    endings += after.over;
  }
  assert.ok(endings > 0);
});

it('mackerel: the advice names only lengths that exist, and none from level 3', () => {
  const lastRow = {
    rows: Array(9).fill('red'),
    partial: { color: 'red', inches: 3 },
    pattern: ['red', 'blue', 'blue', 'blue'],
  };
  for (const state of [...positions(), mackerel.start({ seed: 'a', difficulty: 2, setup: lastRow })]) {
    const lengths =
      /length of (\d+)(?: or (\d+))?/.exec(viewOf(MackerelView, { state, t }).prompt())?.slice(1).filter(Boolean) ?? [];
    assert.ok(lengths.every((length) => length >= 3 && length <= 12 && state.difficulty < 3));
  }
});

it('mackerel: a pattern that ends the game counts the waste, and a framed Tapestry is what a tap takes', () => {
  const rows = ['red', 'red', 'blue', 'blue', 'red', 'red'];
  const last = mackerel.start({
    seed: 'a',
    difficulty: 3,
    setup: { width: 7, cut: 26, rows, pattern: rows, partial: { color: 'green', inches: 6 } },
  });
  assert.equal(promised(viewOf(MackerelView, { state: last, t, pointed: 'row-0' }).preview()), 198);

  let state = mackerel.start({ seed: 's18', difficulty: 2 });
  for (const [kind, index] of 'w9 w1 w7 w6 t0 w7 w9 w11 w11'
    .split(' ')
    .map((move) => [move[0], Number(move.slice(1))])) {
    state = mackerel.play(state, kind === 'w' ? { type: 'weave', spool: index } : { type: 'take', row: index }).state;
  }
  const view = viewOf(MackerelView, { state, t });
  const [framed] = twinOf(view, 'pattern').press().moves;
  assert.deepEqual(twinOf(view, `row-${framed.row + 3}`).press().moves, [framed]);
  assert.equal(mackerel.play(state, framed).state.score - state.score, 64);
});

it('mackerel: a join promises no points', () => {
  const state = mackerel.start({ seed: 'harbor', setup: { beads: ['wild'] } });
  for (let spool = 1; spool < 12; spool++) {
    const view = viewOf(MackerelView, { state, t, pointed: `spool-${spool}` });
    for (const id of ['bead-0', 'spool-0']) twinOf(view, id).press();
    assert.match(view.preview(), /^Joins into/);
    assert.equal(promised(view.preview()), 0);
  }
});

it('mackerel: following the rings of each step of the lesson makes its move', () => {
  for (const step of lesson) {
    const hint = hintFor(mackerel, step);
    const view = viewOf(MackerelView, { state: hint.from, hint, t, teaching: true });
    const press = (id) => (twinOf(view, id) ?? view.actions().find((action) => action.id === id)).press().moves;
    assert.deepEqual(
      [1, 2, 3].map(() => press(view.targets()[0])).find((moves) => moves.length),
      step.moves,
    );
  }
});

it('mackerel: the buttons keep their order through a game, whatever the width', () => {
  for (const state of positions()) {
    const widths = levelOf(state).widths.map((width) => `width-${width}`);
    const ids = viewOf(MackerelView, { state, t })
      .actions()
      .map(({ id }) => id);
    assert.deepEqual(ids, ['scissors', ...widths, 'take', 'snip']);
  }
});

it('mackerel: a change of width that loses the chain says so first', () => {
  const state = { ...mackerel.start({ seed: 'a', setup: { rows: ['red'] } }), chain: 3 };
  const { moves, ask } = actionOf(viewOf(MackerelView, { state, t }), 'width-5').press();
  assert.equal(mackerel.play(state, moves[0]).state.chain, 0);
  assert.ok(ask.text.includes(t('resize-breaks', { number: 3 })), ask.text);
});

it('mackerel: with a bead in hand, a hint rings the bead to put it down, and then its spool', () => {
  const state = mackerel.start({ seed: 'a', setup: { beads: ['wild'] } });
  const moves = [{ type: 'weave', spool: 2 }];
  const view = viewOf(MackerelView, { state, t, hint: { from: state, moves } });
  twinOf(view, 'bead-0').press();
  assert.deepEqual(view.targets(), ['bead-0']);
  twinOf(view, 'bead-0').press();
  assert.deepEqual(twinOf(view, view.targets()[0]).press().moves, moves);
});
