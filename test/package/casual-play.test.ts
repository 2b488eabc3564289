/** The levels that `test/core/ratings.test.ts` leaves to the full run. */
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { itPaysPiecework, itRatesCasualPlay } from '../core/casual-play.js';

const GAMES = 40;

for (const rules of PUZZLES) {
  for (const difficulty of [2, 3]) itRatesCasualPlay(rules, difficulty, GAMES);
}

for (const difficulty of [1, 3, 4]) itPaysPiecework(difficulty, GAMES);
