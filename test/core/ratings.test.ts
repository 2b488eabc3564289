/** What the ratings promise to a player with human limits. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { CASUAL, limitedPlayer } from '../../scripts/ratings/limited.js';
import { isFilled } from '../../scripts/ratings/marlin.js';
import { quantile } from '../../scripts/ratings/players.js';
import { playMany, scoresOf } from '../../scripts/ratings/study.js';
import { mackerel, mako, marlin, mullet, snook } from '../../src/entries/core.js';
import { RATINGS } from '../../src/core/rating.js';
import { levelsOf } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

const casualGames = (rules, settings) =>
  playMany(rules, settings, (seed) => limitedPlayer(rules.name, CASUAL, seed), sweep(7, 40));

for (const rules of [mackerel, mullet, marlin, mako, snook]) {
  it(`${rules.name}: no score of 0 is better than fine, and incredible stands apart`, () => {
    const variants = rules.options.scoring?.choices.map((scoring) => ({ scoring })) ?? [{}];
    if (rules.options.shifts) variants.push(...[1, 2, 4, 50, 99].map((shifts) => ({ shifts })));
    for (const difficulty of levelsOf(rules)) {
      for (const options of variants) {
        for (const goal of [null, { moves: 1 }, { seconds: 60 }]) {
          const state = rules.start({ seed: 'a', difficulty, options, goal });
          assert.ok(RATINGS.indexOf(rules.rate(state)) <= RATINGS.indexOf('fine'));
          const { steps, unit } = rules.standing(state);
          if (unit === 'points') steps.slice(1).forEach((step, index) => assert.ok(step > steps[index], `${steps}`));
        }
      }
    }
  });

  for (const difficulty of [1, 2, 3]) {
    const skip = sweep(difficulty > 1 && 'left to the full run', false);
    it(`${rules.name}: the casual player's median is fine or good at level ${difficulty}`, { skip }, () => {
      const ranks = casualGames(rules, { difficulty }).map(({ state }) => RATINGS.indexOf(rules.rate(state)));
      assert.match(RATINGS[quantile(ranks, 0.5)], /^(fine|good)$/);
    });
  }
}

for (const difficulty of levelsOf(marlin)) {
  const skip = sweep(difficulty !== 2 && 'left to the full run', false);
  it(`marlin: four filled orders in five end at 50 or more under piecework at level ${difficulty}`, { skip }, () => {
    const filled = casualGames(marlin, { difficulty, options: { scoring: 'piecework' } }).filter(isFilled);
    assert.ok(quantile(scoresOf(filled), 0.2) >= 50, `${scoresOf(filled)}`);
  });
}

it('mullet: the steps rise by one ratio, taken twice for incredible', () => {
  for (const difficulty of levelsOf(mullet)) {
    const [, fine, good, excellent, incredible] = mullet.standing(mullet.start({ seed: 'a', difficulty })).steps;
    for (const ratio of [good / fine, Math.sqrt(incredible / excellent)])
      assert.ok(Math.abs(ratio - excellent / good) < 0.1);
  }
});

it('a deal without a scoring move in sight is told from one with', () => {
  const opens = (rules, setup) => rules.hasOpening(rules.start({ seed: 'a', setup }));
  const trayOf = (length) => ({ tray: Array(12).fill({ color: 'red', length }) });
  assert.deepEqual([opens(mackerel, trayOf(5)), opens(mackerel, trayOf(6))], [true, false]);
  assert.deepEqual([opens(snook, {}), opens(snook, { customers: [] })], [true, false]);
});
