/** How well the bots play. A median needs many games, so only the full run has this file. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { isFilled } from '../../scripts/ratings/marlin.js';
import { quantile, randomPlayer } from '../../scripts/ratings/players.js';
import { playMany, scoresOf } from '../../scripts/ratings/study.js';
import { BOTS } from '../../src/puzzles/all/bots.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { levelsOf } from '../support/contract.js';

const GAMES = 100;

/** The median that each bot must reach, by level. */
const FLOORS = {
  mackerel: { 1: 590, 4: 1500 },
  mako: { 1: 680, 6: 420 },
  marlin: { 1: 30, 2: 30, 3: 30, 4: 30 },
  mullet: { 1: 1200, 4: 500 },
  snook: { 1: 1300, 7: 3500 },
};

/** In how many games Marlin's bot must fill the quota, by level. */
const FILLED = { 1: 65, 2: 55, 3: 25, 4: 20 };

for (const rules of PUZZLES) {
  for (const difficulty of levelsOf(rules)) {
    it(`${rules.name}: at level ${difficulty} the bot finishes every game, far above random play`, () => {
      const games = playMany(rules, { difficulty }, () => BOTS[rules.name], GAMES);
      const random = playMany(rules, { difficulty }, (seed) => randomPlayer(rules, seed), GAMES);
      assert.ok([...games, ...random].every(({ state }) => state.over));
      const median = quantile(scoresOf(games), 0.5);
      assert.ok(median > quantile(scoresOf(random), 0.95), `the bot's median is ${median}`);
      assert.ok(median >= (FLOORS[rules.name]?.[difficulty] ?? -Infinity), `the bot's median is ${median}`);
      if (rules.name === 'marlin') assert.ok(games.filter(isFilled).length >= FILLED[difficulty]);
    });
  }
}
