/** Gives the hints. It takes the fish that scores most together with the best of those that it leaves. */
import { best, type Bot } from 'shoal-puzzles/rules';
import { CATCH, type Move, rules, type State, worth } from './rules.js';

function promise(state: State, fish: number): number {
  if (state.taken.length === CATCH - 1) return worth(state, fish);
  const after = { ...state, taken: [...state.taken, state.net[fish]] };
  const next = state.net.map((_, other) => (other === fish ? 0 : worth(after, other)));
  return worth(state, fish) + Math.max(...next);
}

export const bot: Bot<State, Move> = (state) => {
  const move = best(rules.moves(state), ({ fish }) => promise(state, fish));
  return move ? [move] : [];
};
