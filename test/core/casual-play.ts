/** What the ratings promise to a player with human limits, at one level. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { CASUAL, limitedPlayer } from '../../scripts/ratings/limited.js';
import { isFilled } from '../../scripts/ratings/marlin.js';
import { quantile } from '../../scripts/ratings/players.js';
import { playMany, scoresOf } from '../../scripts/ratings/study.js';
import { RATINGS } from '../../src/core/rating.js';
import { marlin } from '../../src/entries/core.js';

const casualGames = (rules, settings, games) =>
  playMany(rules, settings, (seed) => limitedPlayer(rules.name, CASUAL, seed), games);

export function itRatesCasualPlay(rules, difficulty, games) {
  it(`${rules.name}: the casual player's median is fine or good at level ${difficulty}`, () => {
    const ranks = casualGames(rules, { difficulty }, games).map(({ state }) => RATINGS.indexOf(rules.rate(state)));
    assert.match(RATINGS[quantile(ranks, 0.5)], /^(fine|good)$/);
  });
}

export function itPaysPiecework(difficulty, games) {
  it(`marlin: four filled orders in five end at 50 or more under piecework at level ${difficulty}`, () => {
    const filled = casualGames(marlin, { difficulty, options: { scoring: 'piecework' } }, games).filter(isFilled);
    assert.ok(quantile(scoresOf(filled), 0.2) >= 50, `${scoresOf(filled)}`);
  });
}
