/** Plays whole games without a browser. */
import type { Bot } from '../core/bot.js';
import { MAX_MOVES } from '../core/limits.js';
import { Random, seedState } from '../core/random.js';
import type { GameEvent, GameState, Move, Rules, Settings } from '../core/rules.js';

/** A game as far as it was played. */
export interface Played<S extends GameState, M extends Move, E extends GameEvent> {
  state: S;
  moves: M[];
  events: E[];
}

/** Picks a random legal type of move, then a random move of that type. */
export function randomPlayer<S extends GameState, M extends Move>(rules: Rules<S, M>, seed: string): Bot<S, M> {
  const random = new Random(seedState(`player/${seed}`));
  return (state) => {
    const moves = rules.moves(state);
    if (!moves.length) return [];
    const type = random.pick([...new Set(moves.map((move) => move.type))]);
    return [random.pick(moves.filter((move) => move.type === type))];
  };
}

/** Plays until the game ends or `limit` moves are made. Throws if the player has no move, or makes an illegal one. */
export function playGame<S extends GameState, M extends Move, E extends GameEvent>(
  rules: Rules<S, M, E>,
  settings: Settings<S>,
  player: Bot<S, M>,
  limit: number = MAX_MOVES,
): Played<S, M, E> {
  const played: Played<S, M, E> = { state: rules.start(settings), moves: [], events: [] };
  while (!played.state.over && played.moves.length < limit) {
    const action = player(played.state);
    if (!action.length) throw new Error(`The player has no move in the unfinished game ${JSON.stringify(settings)}.`);
    for (const move of action) {
      if (played.state.over) break;
      const result = rules.play(played.state, move);
      if (!result.ok)
        throw new Error(`${JSON.stringify(move)} is refused in the game ${JSON.stringify(settings)}: ${result.reason}`);
      played.state = result.state;
      played.moves.push(move);
      played.events.push(...result.events);
    }
  }
  return played;
}
