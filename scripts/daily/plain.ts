/** The plainest search that there is, through `moves` and `play`. The tests and the benchmark hold the solver against it. */
import type { GameState, Rules } from '../../src/core/rules.js';

/** The highest score that any line reaches, and how many positions were looked at. It gives up after `budget`. */
export function plainSearch(rules: Rules, start: GameState, budget = Infinity): { score: number; positions: number } {
  const seen = new Set<string>();
  const open = [start];
  let score = start.score;
  let positions = 0;
  for (let state = open.pop(); state && positions < budget; state = open.pop()) {
    for (const move of rules.moves(state)) {
      const result = rules.play(state, move);
      if (!result.ok) throw new Error(`${rules.name} lists a move that it refuses: ${result.reason}`);
      positions++;
      score = Math.max(score, result.state.score);
      if (result.state.over) continue;
      const key = JSON.stringify(result.state);
      if (!seen.has(key)) open.push(result.state);
      seen.add(key);
    }
  }
  return { score, positions };
}
