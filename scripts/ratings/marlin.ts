/** Marlin's study: how often the bot fills the quota at each level, and two dull ways to play. */
import type { Bot } from '../../src/core/bot.js';
import { marlinBot } from '../../src/puzzles/marlin/bot/bot.js';
import { placements, routeTo, turnsOf } from '../../src/puzzles/marlin/bot/placements.js';
import { best, sum } from '../../src/core/lists.js';
import { progressOf } from '../../src/puzzles/marlin/rules/card.js';
import { codeOf, indexOf, joins, NEIGHBORS, toGrid } from '../../src/puzzles/marlin/rules/cloth.js';
import { LEVELS } from '../../src/puzzles/marlin/rules/levels.js';
import { previewChanges } from '../../src/puzzles/marlin/rules/preview.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import type { MarlinMove, MarlinState, Piece } from '../../src/puzzles/marlin/rules/state.js';
import { quantile } from './players.js';
import { measure, playMany, scoresOf, type Study } from './study.js';

type Player = Bot<MarlinState, MarlinMove>;

/** Lets every piece fall where it enters. */
const idle: Player = ({ piece }) => [piece ? { type: 'wait', ms: 3_600_000 } : { type: 'finish' }];

/** Ignores the order: takes any rectangle at once, and otherwise keeps low and beside its own color. */
const greedy: Player = (state) => {
  const { board, piece } = state;
  if (!piece) return [{ type: 'finish' }];
  const grid = toGrid(board);
  const valueOf = (place: Piece): number =>
    20 * previewChanges(state, grid, place).events.filter(({ type }) => type === 'cleared').length +
    sum(
      place.map(
        ({ x, y, color }) => 2 * NEIGHBORS[indexOf(x, y)].filter((i) => joins(grid[i], codeOf(color))).length - y,
      ),
    );
  const place = best(placements(grid, turnsOf(piece)), valueOf);
  return [...((place && routeTo(board, piece, place)) ?? []), { type: 'drop' }];
};

export function isFilled({ state }: { state: MarlinState }): boolean {
  const { ordered, filled } = progressOf(state);
  return filled === ordered;
}

export const study: Study = (count) => {
  return (['card', 'flat'] as const).flatMap((scoring) =>
    LEVELS.map((_, index) => {
      const settings = { difficulty: index + 1, options: { scoring } };
      const { columns, games } = measure(marlin, settings, marlinBot, count);
      const median = (player: Player): number =>
        quantile(scoresOf(playMany(marlin, settings, () => player, Math.ceil(count / 4))), 0.5);
      const pieces = games.map(({ moves }) => moves.filter(({ type }) => type === 'drop').length);
      return {
        scoring,
        level: index + 1,
        ...columns,
        'bot, quota filled': `${Math.round((100 * games.filter(isFilled).length) / count)}%`,
        'bot, pieces': quantile(pieces, 0.5),
        [`never steering, ${Math.ceil(count / 4)} games`]: median(idle),
        [`any rectangle at once, ${Math.ceil(count / 4)} games`]: median(greedy),
      };
    }),
  );
};
