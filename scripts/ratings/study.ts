/** What the puzzles' studies share: playing a level many times, by the bot and at random. */
import type { Bot } from '../../src/core/bot.js';
import type { GameEvent, GameState, Move, Rules, Settings } from '../../src/core/rules.js';
import { type Played, playGame, quantile, randomPlayer, seeds } from './players.js';

export type Row = Record<string, string | number>;

/** What `scripts/ratings/<puzzle>.ts` exports as `study`: the bot's table, from `games` games for each row. */
export type Study = (games: number) => Row[];

export interface Measured<S extends GameState, M extends Move, E extends GameEvent> {
  /** The bot's games, for a study's own figures. */
  games: Played<S, M, E>[];
  /** The columns that every puzzle's table has. */
  columns: Record<string, number>;
}

export const scoresOf = (games: readonly { state: GameState }[]): number[] => games.map(({ state }) => state.score);

/** One game for each seed, by a player that `playerFor` makes. */
export const playMany = <S extends GameState, M extends Move, E extends GameEvent>(
  rules: Rules<S, M, E>,
  settings: Omit<Settings<S>, 'seed'>,
  playerFor: (seed: string) => Bot<S, M>,
  games: number,
): Played<S, M, E>[] => seeds(games).map((seed) => playGame(rules, { ...settings, seed }, playerFor(seed)));

/** Plays one level by the bot and at random. */
export function measure<S extends GameState, M extends Move, E extends GameEvent>(
  rules: Rules<S, M, E>,
  settings: Omit<Settings<S>, 'seed'>,
  bot: Bot<S, M>,
  count: number,
): Measured<S, M, E> {
  const games = playMany(rules, settings, () => bot, count);
  const random = scoresOf(playMany(rules, settings, (seed) => randomPlayer(rules, seed), count));
  const columns = {
    'random, median': quantile(random, 0.5),
    'random, 95th percentile': quantile(random, 0.95),
    'bot, median': quantile(scoresOf(games), 0.5),
    'bot, best tenth': quantile(scoresOf(games), 0.9),
  };
  return { games, columns };
}
