/** Shows a good action, from the puzzle's own bot. */
import { valueOf } from '../../core/lazy.js';
import { best } from '../../core/lists.js';
import type { GameState, Move, Rules } from '../../core/rules.js';
import type { Feature, FeatureContext } from '../../element/feature.js';

/** For a puzzle with no bot: the move that scores most at once. */
function greedyMove(rules: Rules, state: GameState): Move[] {
  const move = best(rules.moves(state), (each) => {
    const result = rules.play(state, each);
    return result.ok ? result.state.score : -Infinity;
  });
  return move ? [move] : [];
}

export const create = (context: FeatureContext): Feature => ({
  answer() {
    const { puzzle, ports } = context;
    // The clock may have changed the board since the last command.
    ports.send({ type: 'prepare' });
    const { state } = context.attempt.game;
    if (state.over || context.scene) return;
    const moves = valueOf(puzzle.bot)?.(state) ?? greedyMove(puzzle.rules, state);
    ports.send({ type: 'hint', hint: { from: state, moves } });
  },
});
