/** Goals, and the records of format 2 that hold them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { goalLeft, readGoal } from '../../src/core/goal.js';
import { mackerel, mako, marlin, snook, inspect, toSetup, verify } from '../../src/entries/core.js';
import { scorecard } from '../../src/puzzles/marlin/rules/card.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { playedRecord } from '../cli/records.js';
import { playAll } from '../support/contract.js';
import { boardOf, pieceOf } from '../support/marlin.js';

const wait = (ms) => ({ type: 'wait', ms });
const play = (rules, settings, ...moves) => playAll(rules, rules.start({ seed: 'a', ...settings }), ...moves);

it('readGoal names the bad field, and takes an empty goal for none', () => {
  for (const none of [undefined, null, {}]) assert.equal(readGoal(none), undefined);
  for (const field of ['score', 'moves', 'seconds', 'turns']) {
    for (const value of [0, 1.5, '3']) {
      assert.throws(() => readGoal({ [field]: value }), { name: 'RangeError', message: RegExp(field) });
    }
  }
});

for (const rules of PUZZLES) {
  describe(`${rules.name} with a goal`, () => {
    it('is dealt as it is without one', () => {
      const { goal, spent, ...rest } = rules.start({ seed: 'a', goal: { moves: 2 } });
      assert.deepEqual([goal, spent, rest], [{ moves: 2 }, { moves: 0, ms: 0 }, rules.start({ seed: 'a' })]);
      const plain = { options: rest.options, setup: toSetup(rest) };
      assert.deepEqual(toSetup(rules.start({ seed: 'b', setup: plain.setup })), plain.setup);
    });

    it('ends at its limit in the middle of a wait, and plays two waits as one', () => {
      for (const goal of [
        { seconds: 70, score: 9999 },
        { seconds: 70, score: 9999, moves: 2 },
      ]) {
        const { state } = play(rules, { goal }, wait(1e9));
        assert.deepEqual([state.over, state.outcome, rules.rate(state)], [true, 'lost', 'poor']);
        assert.equal(Math.min(goalLeft(state).ms, goalLeft(state).moves ?? 1), 0);
        assert.deepEqual(play(rules, { goal }, wait(12_345), wait(1e9)).state, state);
      }
      const untimed = rules.start({ seed: 'a', goal: { moves: 2 } });
      assert.equal(rules.play(untimed, wait(1)).ok, rules.timed);
    });

    it('verifies only for a leaderboard that expects that goal', () => {
      const goal = { score: 9999, moves: 2 };
      const { record } = playedRecord(rules, { goal });
      const game = { puzzle: rules.name, difficulty: 1, seed: 'harbor' };
      assert.equal(verify(record, { ...game, goal }).outcome, 'lost');
      assert.equal(verify(record, game).code, 'unexpected-game');
      assert.equal(verify(record).code, 'unexpected-game');
    });
  });
}

it('a target is won on the last move too, and a short tray is dealt full', () => {
  const settings = { goal: { score: 8, moves: 1 }, setup: { tray: [{ color: 'red', length: 5 }] } };
  const { state } = play(mackerel, settings, { type: 'weave', spool: 0 });
  assert.deepEqual([state.outcome, mackerel.rate(state), state.tray.length], ['won', 'good', 12]);
});

it('a goal waives the closing costs, but a natural end pays them and loses', () => {
  const setup = { board: boardOf('...rr..b'), piece: pieceOf('rr', 3, 9), next: null, supply: {}, quota: { '2x2': 1 } };
  const end = (score) =>
    play(marlin, { setup, goal: { score }, options: { scoring: 'piecework' } }, { type: 'drop' }).state;
  assert.deepEqual([end(8).outcome, end(8).score, scorecard(end(8)).total], ['won', 8, 8]);
  assert.deepEqual([end(9).outcome, end(9).score, scorecard(end(9)).total], ['lost', 7, 7]);
  assert.equal(play(snook, { goal: { moves: 1 } }, { type: 'reset' }, { type: 'go' }).state.score, -5);
});

it('Mako counts only strikes, and shifts once after the last', () => {
  const { state } = play(mako, { goal: { moves: 1 } }, { type: 'shift' });
  const after = playAll(mako, state, mako.moves(state)[0]).state;
  assert.deepEqual([state.over, after.over, after.shifted], [false, true, 2]);
});

it('the sample records of format 2 replay to their scores and outcomes', () => {
  const lines = readFileSync(new URL('../fixtures/format-2.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const outcomes = lines.map((line) => inspect(line)).map((result) => result.code ?? result.outcome ?? 'no target');
  assert.deepEqual(outcomes, [...PUZZLES.slice(0, 5).flatMap(() => ['won', 'lost']), 'no target', 'no target']);
});
