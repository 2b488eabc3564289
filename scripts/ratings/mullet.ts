/** Mullet's study: each level under each formula, beside two dull ways to play. */
import type { Bot } from '../../src/core/bot.js';
import { mulletBot } from '../../src/puzzles/mullet/bot/bot.js';
import { best, sum } from '../../src/core/lists.js';
import { appraiseCut } from '../../src/puzzles/mullet/rules/cut.js';
import { LEVELS } from '../../src/puzzles/mullet/rules/levels.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { type MulletMove, type MulletState, SCORINGS } from '../../src/puzzles/mullet/rules/state.js';
import { quantile } from './players.js';
import { measure, playMany, scoresOf, type Study } from './study.js';

type Player = Bot<MulletState, MulletMove>;

const playerBy =
  (valueOf: (state: MulletState, move: MulletMove) => number): Player =>
  (state) => {
    const choice = best(mullet.moves(state), (move) => valueOf(state, move));
    return choice ? [choice] : [];
  };

/** Takes the most points now, whatever that leaves. */
const greedy = playerBy((state, { cells }) => appraiseCut(state, cells).points);

/** Cuts as low as it can, and never looks at the varnish. */
const lowest = playerBy((_, { cells }) => -sum(cells.map(([, y]) => y)));

export const study: Study = (count) => {
  return SCORINGS.flatMap((scoring) =>
    LEVELS.map((_, index) => {
      const settings = { difficulty: index + 1, options: { scoring } };
      const { columns, games } = measure(mullet, settings, mulletBot, count);
      const median = (player: Player): number =>
        quantile(scoresOf(playMany(mullet, settings, () => player, count)), 0.5);
      const pieces = games.map(({ moves }) => moves.length);
      return {
        scoring,
        level: settings.difficulty,
        ...columns,
        'pieces, median': quantile(pieces, 0.5),
        'games under 20 pieces': pieces.filter((cut) => cut < 20).length,
        'most points now': median(greedy),
        'lowest cut': median(lowest),
      };
    }),
  );
};
