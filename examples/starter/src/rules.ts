/** Take six fish from a net. Each scores its size, and double if it is larger than the last. */
import { byPoints, defineRules, int, list, replaced, times } from 'shoal-puzzles/rules';
import type { GameState, ScoreEvent } from 'shoal-puzzles/rules';

export interface State extends GameState<'sprat'> {
  /** The sizes of the four fish on offer. */
  readonly net: readonly number[];
  readonly taken: readonly number[];
}

export type Move = { readonly type: 'take'; readonly fish: number };

export const CATCH = 6;

export function worth({ net, taken }: State, fish: number): number {
  const last = taken.at(-1) ?? Infinity;
  return net[fish] > last ? net[fish] * 2 : net[fish];
}

export const rules = defineRules<State, Move, ScoreEvent<'fish'>>({
  name: 'sprat',
  setupShapes: { net: list(int(1, 9), 4), taken: list(int(1, 9), 0, CATCH - 1) },
  moveShapes: { take: { fish: int(0, 3) } },
  deal: ({ random, setup }) => ({ net: times(4, () => random.between(1, 9)), taken: [], ...setup }),
  moves: ({ net }) => net.map((_, fish) => ({ type: 'take', fish })),
  apply({ state, random, emit }, { fish }) {
    emit({ type: 'score', points: worth(state, fish), reason: 'fish' });
    state.taken = [...state.taken, state.net[fish]];
    state.net = replaced(state.net, fish, random.between(1, 9));
    state.over = state.taken.length === CATCH;
  },
  standing: ({ score }, share) => byPoints(score, [30, 40, 50, 60, 70], share),
});
