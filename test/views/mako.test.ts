/** What Mako's view shows before a move is what the move then does. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { sum } from '../../src/core/lists.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { hintFor } from '../../src/core/playbook.js';
import { Random } from '../../src/core/random.js';
import { isScore } from '../../src/core/rules.js';
import { pipsOf } from '../../src/puzzles/mako/view/draw.js';
import { MAKO } from '../../src/puzzles/mako/view/messages.js';
import { help, lesson } from '../../src/puzzles/mako/teaching/teaching.js';
import { MakoView } from '../../src/puzzles/mako/view/view.js';
import { pickAndStroke, tapCell, translate, viewOf } from '../support/hand-view.js';
import { sweep } from '../support/sweep.js';

const t = translate(MAKO);

/** The blade with every pip of the scene put in its cell's place. */
function pictured(view) {
  const { state, preview } = view.scene();
  const rows = state.blade.map((row) => [...row]);
  for (const [[x, y], letter] of pipsOf(preview)) rows[y][x] = letter;
  return rows.map((row) => row.join(''));
}

/** Taps the small sword where some cells are, as a player does to see them on the anvil. */
function bringIntoView(view, cells) {
  const at = view.layout.strip.center(cells);
  view.pointer({ ...at, from: at, gesture: 'tap', touch: true, button: 'main' });
}

it('mako: an unsteady stroke finds any strike, whose pips and words are what it then does', () => {
  for (let game = 0; game < sweep(6, 60); game++) {
    let state = mako.start({ seed: `view-${game}`, difficulty: (game % 6) + 1 });
    const random = new Random(state.random);
    for (let turn = 1; turn <= 30; turn++) {
      const move = turn % 8 ? random.pick(mako.moves(state)) : { type: 'shift' };
      const { state: after, events } = mako.play(state, move);
      const view = viewOf(MakoView, { state, t }, 1000, 556);
      if (move.type === 'strike') {
        bringIntoView(view, move.cells);
        pickAndStroke(view, move.slot, move.cells, random);
        assert.deepEqual(tapCell(view, move.cells[0]).moves, [move]);
        assert.deepEqual(pictured(view), after.blade);
        assert.equal(view.preview().split(':')[0], `Strike ${t('signed', { signed: after.score - state.score })}`);
        const left = after.blade.slice(0, 6).join('').replace(/[CEW]/g, '').length;
        if (left && state.slots[move.slot].kind !== 'tongs')
          assert.match(view.preview(), new RegExp(` ${left} left to cool`));
      } else {
        // Junk that is purged once the blade has moved pays separately.
        const signed = sum(
          events.filter((event) => isScore(event) && event.reason !== 'purge').map(({ points }) => points),
        );
        assert.equal(/Next shift (\S+)\./.exec(view.describe())[1], t('signed', { signed }));
      }
      state = after;
    }
  }
});

it('mako: each picture of the lesson and the help is in view, and is what its move does', () => {
  for (const step of [...lesson, ...help]) {
    const hint = hintFor(mako, step);
    const [move] = hint.moves;
    const { state: after, events } = mako.play(hint.from, move);
    if ('judge' in step) assert.equal(step.judge(move, events, after), true, step.name);
    if (move.type !== 'strike') continue;
    const view = viewOf(MakoView, { state: hint.from, hint, teaching: true, t }, 360, 480);
    assert.deepEqual(pictured(view), after.blade, step.name);
    assert.ok(
      move.cells.every(([, y]) => y <= view.layout.rows.last),
      step.name,
    );
  }
});

it('mako: a lesson has no count of shifts', () => {
  const hint = hintFor(mako, lesson[0]);
  assert.deepEqual(viewOf(MakoView, { state: hint.from, hint, teaching: true, t }).gauges(), []);
});

it('mako: the row keeps room for the shift, with a hammer in hand or not', () => {
  const view = viewOf(MakoView, { state: mako.start({ seed: 'a' }), t });
  const row = () => view.actions().flatMap(({ id, more }) => (more ? [] : id));
  assert.deepEqual(row(), ['turn', 'shift', 'commit']);
  view.key('1');
  assert.deepEqual(row(), ['turn', 'shift', 'commit']);
});
