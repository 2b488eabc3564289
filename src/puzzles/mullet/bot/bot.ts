/** Mullet's bot. It looks one cut ahead, for a long chain from a plank that stays tidy enough to keep the run going. */
import { best, type Bot, type Cells, sameCell, squares, sum } from '../../../core/index.js';
import { appraiseCut, previewCut } from '../rules/cut.js';
import { isWood } from '../rules/plank.js';
import { mullet } from '../rules/rules.js';
import type { MulletMove, MulletState } from '../rules/state.js';

/** What each feature of a cut counts for. Found by trying values on seeds other than those that are measured. */
const WEIGHTS = { chain: 6, varnish: 2, brokenRun: 100, waste: 3, rawSide: 6, height: 1.5 };

/** How many of the best cuts are checked for ending the game early. */
const SHORTLIST = 8;

/** How many sides between two squares of wood the cut takes away. Fewer leaves a tidier end. */
const rawSides = ({ plank }: MulletState, cells: Cells): number => {
  let sides = 0;
  for (const cell of cells) {
    for (const next of squares.neighbors(cell)) {
      if (isWood(plank, next)) sides += cells.some((each) => sameCell(each, next)) ? 0.5 : 1;
    }
  }
  return sides;
};

/** How good a cut is for the run and for the plank that it leaves. */
export function meritOf(state: MulletState, cells: Cells): number {
  const { varnish, chain, waste } = appraiseCut(state, cells);
  return (
    WEIGHTS.chain * (varnish && chain) +
    WEIGHTS.varnish * varnish -
    (waste && WEIGHTS.brokenRun + WEIGHTS.waste * waste) -
    WEIGHTS.rawSide * rawSides(state, cells) -
    WEIGHTS.height * sum(cells.map(([, y]) => y))
  );
}

export const mulletBot: Bot<MulletState, MulletMove> = (state) => {
  const shortlist = mullet
    .moves(state)
    .map((move) => ({ move, value: meritOf(state, move.cells) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, SHORTLIST)
    .map(({ move }) => move);
  // When the game ends anyway, only the points of this cut are left to win.
  const choice =
    shortlist.find(({ cells }) => !previewCut(state, cells).ending) ??
    best(shortlist, ({ cells }) => appraiseCut(state, cells).points);
  return choice ? [choice] : [];
};
