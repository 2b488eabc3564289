/** What Mullet's view shows before a cut is what the cut then does. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mulletBot } from '../../src/puzzles/mullet/bot/bot.js';
import { sum } from '../../src/core/lists.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { SCORINGS } from '../../src/puzzles/mullet/rules/state.js';
import { hintFor } from '../../src/core/playbook.js';
import { Random } from '../../src/core/random.js';
import { ending } from '../../src/puzzles/mullet/ending/ending.js';
import { MULLET_TEACHING } from '../../src/puzzles/mullet/teaching/messages.js';
import { MULLET } from '../../src/puzzles/mullet/view/messages.js';
import { help, lesson } from '../../src/puzzles/mullet/teaching/teaching.js';
import { MulletView } from '../../src/puzzles/mullet/view/view.js';
import { pickAndStroke, tapCell, translate, viewOf } from '../support/hand-view.js';
import { sweep } from '../support/sweep.js';

const t = translate(MULLET, MULLET_TEACHING);

/** Works out a badge such as "4 × run 3 × 2 ÷ 2 → +12" from left to right, as a player would. */
function workOut(badge) {
  const [terms, result] = badge.replaceAll(',', '').split(' → ');
  const [first, ...rest] = terms
    .replace('gold', '7')
    .replace('knot', '0')
    .replace(/varnish |run | for waste/g, '')
    .split(' ');
  let value = Number(first);
  for (let i = 0; i < rest.length; i += 2) {
    const figure = Number(rest[i + 1]);
    value = { '×': value * figure, '÷': Math.floor(value / figure), '−': value - figure }[rest[i]];
  }
  return [value, Number(result.replace('−', '-'))];
}

function assertPictured(view, before, { state: after, events }) {
  const { preview } = view.scene();
  const points = after.score - before.score;
  assert.equal(preview.varnish, after.pieces.at(-1).varnish);
  assert.deepEqual(preview.dropped, events.find(({ type }) => type === 'drop')?.cells ?? []);
  assert.deepEqual(workOut(view.words.sum(preview)), [points, points]);
}

it('mullet: an unsteady stroke finds any cut, whose tint, sum and question are what it then does', () => {
  for (let game = 0; game < sweep(6, 60); game++) {
    const options = { scoring: SCORINGS[game % 3] };
    let state = mullet.start({ seed: `view-${game}`, difficulty: (game % 4) + 1, options });
    const random = new Random(state.random);
    const steps = [];
    while (!state.over) {
      const move = random.below(3) ? mulletBot(state)[0] : random.pick(mullet.moves(state));
      const played = mullet.play(state, move);
      const view = viewOf(MulletView, { state, t });
      pickAndStroke(view, move.shape, move.cells, random);
      const { moves, ask } = tapCell(view, move.cells[0]);
      assert.deepEqual(moves, [move]);
      assertPictured(view, state, played);
      assert.equal(!!ask, played.state.over);
      if (ask) assert.ok(ask.text.includes(`scores ${t('signed', { signed: played.state.score - state.score })} `));
      steps.push({ move, events: played.events, before: state, after: played.state });
      state = played.state;
    }
    assert.equal(sum(ending.scorecard({ steps, end: state }, t).map(([, points]) => points)), state.score);
  }
});

it('mullet: each picture of the lesson and the help is what its cut does', () => {
  for (const step of [...lesson, ...help].filter(({ moves }) => moves.length)) {
    const hint = hintFor(mullet, step);
    const played = mullet.play(hint.from, hint.moves[0]);
    assertPictured(viewOf(MulletView, { state: hint.from, hint, teaching: true, t }), hint.from, played);
    if ('judge' in step) assert.equal(step.judge(hint.moves[0], played.events, played.state), true, step.name);
  }
});
