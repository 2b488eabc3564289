/** Paints a plan on the floor: each path as a stitched ribbon in its cloth's color, and the walls that turn it. */
import type { Cell, Edge } from '../../../core/index.js';
import {
  between,
  type Brush,
  CHECK,
  CLOSE,
  markOn,
  type Point,
  shade,
  spring,
  type Tween,
  UNDO,
} from '../../../kit/index.js';
import { doorFrom, sameSource } from '../rules/floor.js';
import type { Shop, Source } from '../rules/state.js';
import { outcomeOf, type Path } from '../rules/trace.js';
import { badgeColor, dyeOf, paintBadge, PAPER } from './art.js';
import { paintEdges } from './fittings.js';
import { endsOf, type Layout, pointOf } from './layout.js';
import { forecast, pathFrom, spot, thingAt } from './spots.js';

/** What has just joined the plan and is springing up: walls by `wallKey`, and people by their stations. */
export type Fresh = ReadonlyMap<string, Tween>;

export const wallKey = ({ edges }: { edges: readonly Edge[] }): string => edges.join();

/** A ribbon from a source's door over some squares. It goes `reach` of the way into the last, and returns that point. */
export function paintRibbon(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  source: Source,
  squares: readonly Cell[],
  reach: number = 1,
): Point {
  const { cell } = layout;
  const [x, y] = doorFrom(shop, source);
  const points = [[x, y] as const, ...squares].map((at) => pointOf(layout, at));
  const last = points.length - 1;
  points[last] = between(points[last - 1], points[last], reach);
  points[0] = between(points[0], points[1], 0.5);
  const dye = dyeOf(brush, thingAt(shop, spot(source.from, source.index))?.color ?? 'muslin');
  brush
    .line(...points)
    .stroke(shade(dye, 0.7), cell * 0.28 + 2)
    .stroke(dye, cell * 0.28);
  brush.stroke(markOn(dye), Math.max(1, cell * 0.05), [cell * 0.16, cell * 0.18]);
  return points[last];
}

const BADGES = {
  good: [CHECK, 'good'],
  returned: [UNDO, 'highlight'],
  astray: [CLOSE, 'bad'],
  collision: [CLOSE, 'bad'],
} as const;

/** A path. One that is `judged` has a badge for how it ends, which a mere suggestion has not. */
function paintTrip(brush: Brush, layout: Layout, shop: Shop, path: Path, judged: boolean): void {
  const { source, squares, exit, place } = path;
  const trip = forecast(shop).trips.find((each) => sameSource(each.source, source));
  const outcome = trip?.outcome ?? outcomeOf(source, place);
  const crash = trip && outcome === 'collision' ? trip.end - trip.start : undefined;
  // Things that swap squares meet halfway.
  const crashReach = crash === trip?.squares.length ? 0.5 : 1;
  const reach = crash === undefined ? 0.14 : crashReach;
  const end = paintRibbon(
    brush,
    layout,
    shop,
    source,
    crash === undefined ? [...squares, exit] : squares.slice(0, crash + 1),
    reach,
  );
  const [icon, color] = BADGES[outcome];
  const size = layout.cell * (outcome === 'good' ? 0.56 : 0.8);
  if (trip && judged) paintBadge(brush, end, size, icon, badgeColor(brush, color));
}

/** The plan of `draft`. What `shop` does not have yet is painted with the opacity `faint`. */
export function paintPlan(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  draft: Shop,
  faint: number = 1,
  fresh?: Fresh,
): void {
  const laid = shop.walls.map(wallKey);
  for (const path of forecast(draft).paths) {
    const real = pathFrom(shop, path.source)?.squares.join() === path.squares.join();
    brush.layer(real ? 1 : faint, () => paintTrip(brush, layout, draft, path, real || faint === 1));
  }
  for (const wall of draft.walls) {
    const real = laid.includes(wallKey(wall));
    const paint = (): void => paintEdges(brush, layout, wall.edges, PAPER);
    const scale = real ? spring(fresh?.get(wallKey(wall))?.t ?? 1) : 1;
    brush.layer(real ? 1 : faint, () => brush.zoom(pointOf(layout, endsOf(wall.edges[0])[0]), scale, paint));
  }
}
