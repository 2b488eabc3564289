/** Whether anything can fetch the wildcard or the cookie. Some squares lie where no good trip can cross them. */
import type { Cell } from '../../../core/index.js';
import { memoizeLast } from '../../../kit/index.js';
import { doorFrom, doorTo, floorOf } from '../rules/floor.js';
import { HEIGHT, PIECE_FIGURES, WIDTH } from '../rules/levels.js';
import { allSources, takesFootprint } from '../rules/plan.js';
import { findWays } from '../rules/search.js';
import type { Place, Shop, Source, Square } from '../rules/state.js';
import { partsOf, spotsOf } from './spots.js';

export const isInner = ([x, y]: Cell): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;

/** The places at which a trip from here is a good one. */
export function destinationsOf(shop: Shop, { from }: Source): Place[] {
  const all = (to: Place['to']): Place[] => spotsOf(shop, to).map((id) => ({ to, index: partsOf(id)[1] }));
  if (from === 'shelf') return all('bench');
  return [...all('counter'), ...(from === 'bench' ? all('hanger').filter(({ index }) => !shop.hangers[index]) : [])];
}

function canCross(shop: Shop, { x, y }: Square, sources: readonly Source[]): boolean {
  const floor = floorOf({ ...shop, walls: [] });
  return sources.some((source) => {
    const from = doorFrom(shop, source);
    const to = destinationsOf(shop, source).map((place) => doorTo(shop, place));
    // A good trip is on the rim only at its two doors. To know that spares a search that would try every way.
    if (!isInner([x, y]) && ![from, ...to].some((door) => Math.abs(door[0] - x) + Math.abs(door[1] - y) === 1))
      return false;
    return !findWays({ floor, from, to, stock: PIECE_FIGURES.L.stock, through: [x, y] }).next().done;
  });
}

/** The ids of the items that are out of reach this turn, whatever the plan. */
export const outOfReach = /* @__PURE__ */ memoizeLast((shop: Shop): string[] => {
  const sources = allSources().filter((source) => takesFootprint(shop, source));
  const takers = { wildcard: sources.filter(({ from }) => from === 'shelf'), cookie: sources };
  return (['wildcard', 'cookie'] as const).filter((id) => shop[id] && !canCross(shop, shop[id], takers[id]));
});
