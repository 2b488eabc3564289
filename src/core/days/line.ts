/** A day's best line as small numbers, which are places in the rules' own list of moves. */
import { canonical } from '../json.js';
import type { GameState, Move, Rules } from '../rules.js';

/** What the numbers of a puzzle's lines mean. */
export interface LineFormat {
  /** The version of the rules that the days were proven under, from `rules.at`. */
  readonly rules: Rules;
  /**
   * Whether all of a line's moves are legal at the start, and may be made in the order in which the rules list them.
   * Such a line is kept as the gaps between its moves in that one list, which is shorter.
   */
  readonly inListOrder?: boolean;
}

function after(rules: Rules, state: GameState, move: Move): GameState {
  const result = rules.play(state, move);
  if (!result.ok) throw new Error(`The best line of a day of ${rules.name} does not play: ${result.reason}`);
  return result.state;
}

function indexIn(moves: readonly Move[], move: Move): number {
  const text = canonical(move);
  const index = moves.findIndex((each) => each.type === move.type && canonical(each) === text);
  if (index < 0) throw new Error(`The solver's move ${text} is not one that the rules list.`);
  return index;
}

export function lineToNumbers({ rules, inListOrder }: LineFormat, start: GameState, line: readonly Move[]): number[] {
  if (inListOrder) {
    const moves = rules.moves(start);
    const indexes = line.map((move) => indexIn(moves, move)).sort((a, b) => a - b);
    return indexes.map((index, place) => index - (indexes[place - 1] ?? -1) - 1);
  }
  let state = start;
  return line.map((move) => {
    const index = indexIn(rules.moves(state), move);
    state = after(rules, state, move);
    return index;
  });
}

export function lineIn({ rules, inListOrder }: LineFormat, start: GameState, numbers: readonly number[]): Move[] {
  if (inListOrder) {
    const moves = rules.moves(start);
    let index = -1;
    return numbers.map((gap) => moves[(index += gap + 1)]);
  }
  let state = start;
  return numbers.map((index) => {
    const move = rules.moves(state)[index];
    state = after(rules, state, move);
    return move;
  });
}
