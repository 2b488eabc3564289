/** Works a view with a shape in hand as a finger would, without a page. */
import { walkOver } from './stroke.js';

export { translate, viewOf } from './view.js';

const finger = (view, gesture, at, from = at) => view.pointer({ ...at, gesture, from, touch: true, button: 'main' });

export const tapCell = (view, cell) => finger(view, 'tap', view.layout.grid.center([cell]));

/** Picks a slot and strokes some cells, missing the middle of each by up to a tenth of its side in each direction. */
export function pickAndStroke(view, slot, cells, random) {
  const { grid } = view.layout;
  const miss = () => ((random.below(21) - 10) / 100) * grid.unit;
  view.twins()[0].twins[slot].press();
  const path = walkOver(grid.lattice, cells)
    .map((cell) => grid.center([cell]))
    .map(({ x, y }) => ({ x: x + miss(), y: y + miss() }));
  // A single cell cannot be stroked, so the finger runs in from its edge.
  if (path.length === 1)
    path.unshift({ ...path[0], x: path[0].x + grid.unit * 0.2 }, { ...path[0], x: path[0].x - grid.unit * 0.2 });
  for (const at of path.slice(1)) finger(view, 'drag', at, path[0]);
  finger(view, 'drop', path.at(-1), path[0]);
}
