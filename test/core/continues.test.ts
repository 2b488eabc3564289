import assert from 'node:assert/strict';
import { it } from 'node:test';
import { continues, mako, mullet } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { playedRecord } from '../cli/records.js';

const after = (rules, count, settings = {}) => playedRecord(rules, settings, count).record;
const wait = (ms) => ({ type: 'wait', ms });

for (const rules of PUZZLES) {
  it(`${rules.name}: a game continues its own past, and no other`, () => {
    const earlier = after(rules, 2);
    const later = after(rules, 5);
    assert.equal(continues(earlier, later), true);
    assert.equal(continues(JSON.stringify(later), later), true);
    assert.equal(continues(later, earlier), false);
    for (const other of [{ seed: 'other' }, { difficulty: 2 }, { goal: { moves: 50 } }]) {
      assert.equal(continues(after(rules, 0), after(rules, 5, other)), false);
    }
  });
}

it('a move that was taken back is not continued', () => {
  const start = mullet.start({ seed: 'harbor' });
  const [one, other] = mullet
    .moves(start)
    .map((move) => ({ ...after(mullet, 0), moves: [move], score: mullet.play(start, move).state.score }));
  assert.equal(continues(one, { ...other, assists: ['undo'] }), false);
});

it('an assist may be added, and never dropped', () => {
  const record = after(mullet, 1);
  assert.equal(continues(record, { ...record, assists: ['hint'] }), true);
  assert.equal(continues({ ...record, assists: ['hint'] }, record), false);
});

it('the format and the spelling of the default options make no difference', () => {
  const record = after(mullet, 1);
  assert.equal(continues({ ...record, format: 1, options: { dealing: 'open' }, setup: null }, record), true);
});

it('waits may be merged and the last may grow, but no time is given back', () => {
  const start = mako.start({ seed: 'harbor' });
  const [strike] = mako.moves(start);
  const { score } = mako.play(start, strike).state;
  const of = (...moves) => ({ ...after(mako, 0), moves, score: moves.includes(strike) ? score : 0 });
  assert.equal(continues(of(wait(5), wait(5)), of(wait(10), strike)), true);
  assert.equal(continues(of(wait(5)), of(wait(90), strike)), true);
  assert.equal(continues(of(wait(0)), of(strike)), true);
  assert.equal(continues(of(wait(9)), of(wait(5), strike, wait(9))), false);
  assert.equal(continues(of(wait(5), strike), of(wait(9), strike)), false);
});

it('what does not hold continues nothing', () => {
  const record = after(mullet, 1);
  for (const bad of [
    null,
    '{',
    { ...record, score: record.score + 1 },
    { ...record, moves: [...record.moves, null] },
  ]) {
    assert.deepEqual([continues(record, bad), continues(bad, record), continues(bad, bad)], [false, false, false]);
  }
});
