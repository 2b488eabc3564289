/** What a move would come to. It is found by playing the move, so no preview can differ from what then happens. */
import { best } from '../../../core/index.js';
import { WASTE_COST } from '../rules/levels.js';
import { matchAt, matchingRows } from '../rules/loom.js';
import { mackerel } from '../rules/rules.js';
import type { MackerelMove, MackerelState } from '../rules/state.js';

export interface Forecast {
  readonly points: number;
  readonly wastedInches: number;
  readonly breaksChain: boolean;
  /** The last row leaves the loom in overtime. */
  readonly endsGame: boolean;
}

export function forecast(state: MackerelState, move: MackerelMove): Forecast | undefined {
  const result = mackerel.play(state, move);
  if (!result.ok) return undefined;
  const { score, over, tray, chain } = result.state;
  const wasted = result.events.reduce(
    (sum, event) => sum + (event.type === 'score' && event.reason === 'waste' ? event.points : 0),
    0,
  );
  return {
    points: score - state.score,
    wastedInches: -wasted / WASTE_COST || 0,
    breaksChain: chain < state.chain,
    endsGame: over && !tray.length,
  };
}

/** The lowest row of the match that is framed: a Tapestry if there is one. With `covering`, only matches over that row count. */
export function bestMatch(state: MackerelState, covering?: number): number | undefined {
  const { rows, pattern } = state;
  const covers = (at: number): boolean => covering === undefined || (at <= covering && covering < at + pattern.length);
  return best(matchingRows(state).filter(covers), (at) => Number(matchAt(rows, pattern, at) === 'tapestry'));
}
