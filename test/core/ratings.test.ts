/** What the ratings promise to a player with human limits. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mackerel, mako, marlin, mullet, snook } from '../../src/entries/core.js';
import { RATINGS } from '../../src/core/rating.js';
import { itPaysPiecework, itRatesCasualPlay } from './casual-play.js';
import { levelsOf } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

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

  itRatesCasualPlay(rules, 1, sweep(7, 40));
}

itPaysPiecework(2, sweep(7, 40));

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
