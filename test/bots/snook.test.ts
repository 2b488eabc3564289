/** Snook's bot, and the dull strategies that it must beat. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playGame, quantile, seeds } from '../../scripts/ratings/players.js';
import { DULL_PLAYERS } from '../../scripts/ratings/snook.js';
import { playMany, scoresOf } from '../../scripts/ratings/study.js';
import { snookBot } from '../../src/puzzles/snook/bot/bot.js';
import { times } from '../../src/core/lists.js';
import { MARKS } from '../../src/puzzles/snook/rules/marks.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { describeBot, levelsOf, playAll } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

describeBot(snook, snookBot);

describe('snook: the bot', () => {
  it('finishes its own half-made plan from any point, and clears anyone else’s', () => {
    const start = snook.start({ seed: 'harbor', difficulty: 5 });
    const plan = snookBot(start);
    plan.forEach((_, made) =>
      assert.deepEqual(snookBot(playAll(snook, start, ...plan.slice(0, made)).state), plan.slice(made)),
    );
    const { state } = playAll(snook, start, { type: 'wall', piece: 'I', edges: [[0, 0, 'up']] });
    assert.deepEqual(snookBot(state), [{ type: 'reset' }, ...plan]);
  });

  it('finishes games from odd setups', () => {
    const bolt = { color: 'black', pattern: 'solid', sew: 'pants' };
    const garment = { kind: 'shirt', color: 'a', pattern: 'spots' };
    const setups = [
      { workers: [], customers: [] },
      { shelf: times(6, () => null), hangers: times(6, () => null), storeroom: 0 },
      {
        hangers: times(6, () => garment),
        benches: [
          { x: 1, bolt, garment, worker: 0 },
          { x: 3, bolt },
        ],
      },
      {
        counters: [
          { x: 1, garment, customer: 1 },
          { x: 2, garment },
        ],
      },
      {
        obstacles: times(8, (y) => [
          [0, y, 'right'],
          [8, y, 'right'],
        ]).flat(),
      },
    ];
    for (const setup of setups) {
      for (const seed of seeds(sweep(1, 20))) {
        const { state } = playGame(snook, { seed, difficulty: 3, setup: { storeroom: 2, ...setup } }, snookBot);
        assert.ok(state.over && state.turns < 30, `${state.turns} turns from ${JSON.stringify(setup)}`);
      }
    }
  });

  it('outscores closing at once, a maze and a loop', () => {
    for (const difficulty of sweep([1, 7], levelsOf(snook))) {
      for (const [name, player] of Object.entries(DULL_PLAYERS)) {
        const top = quantile(scoresOf(playMany(snook, { difficulty }, () => player, sweep(1, 20))), 1);
        assert.ok(top < MARKS[difficulty - 1][3], `${name} scores ${top} at level ${difficulty}`);
      }
    }
  });
});
