/** Paints Snook's board: the shop, its plan, and the cards. */
import type { Cell, Edge } from '../../core/grid.js';
import { range } from '../../core/lists.js';
import { sewnBy } from '../../core/snook/cloth.js';
import { doorFrom, sameSource } from '../../core/snook/floor.js';
import { PLACES } from '../../core/snook/levels.js';
import type { Bolt, Garment, Shop, Wall } from '../../core/snook/state.js';
import { outcomeOf, type Path } from '../../core/snook/trace.js';
import { between, type Box, box, centerOf, type Point } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { shade } from '../../kit/paint/color.js';
import { PAPER, PAPER_INK } from './room.js';
import { spring, type Tween } from '../../kit/paint/motion.js';
import { CHECK, CLOSE, UNDO } from '../../kit/icons.js';
import { dyeOf, GREEN, paintBadge, paintHeart, paintPerson, paintThing, RED } from './art.js';
import { paintCustomer, paintWorker } from './cards.js';
import { unserved, wanting } from './guide.js';
import { type Layout, pointOf, spotBox } from './layout.js';
import { paintBench, paintClutter, paintCounter, paintEdges } from './fittings.js';
import { boltFor, forecast, garmentFrom, pathFrom, seatOf, type Spot, spot, thingAt } from './spots.js';

export const WALL = '#1f9c9c';
export const FOOTPRINT =
  'M7 3c3 0 3 6 2 9H5C3 8 4 3 7 3zM5.5 15.5h3v2h-3zM17 6c3 0 4 5 2 9h-4c-1-3-1-9 2-9zM15.5 18.5h3v2h-3z';

/** What has just joined the plan and is springing up: walls by `wallKey`, people by their stations, and paths. */
export type Fresh = ReadonlyMap<string, Tween>;

export const wallKey = ({ edges }: { edges: readonly Edge[] }): string => edges.join();

export interface Scene {
  /** The shop as it is. */
  readonly shop: Shop;
  /** The shop with what is hinted or aimed. What it adds is faint. */
  readonly draft: Shop;
  readonly fresh: Fresh;
  /** The bolt to show the workers sewing, and the garments that are on offer to the customers. */
  readonly bolt?: Bolt;
  readonly offers: readonly Garment[];
  readonly hearts: readonly Spot[];
}

export function paintWalls(
  brush: Brush,
  layout: Layout,
  walls: readonly Wall[],
  alphaOf: (wall: Wall) => number,
): void {
  for (const wall of walls) brush.layer(alphaOf(wall), () => paintEdges(brush, layout, wall.edges, WALL));
}

/** A path as a line of stitches in its cloth's color, with a badge for how it ends. `t` draws it on. */
function paintPath(brush: Brush, layout: Layout, shop: Shop, path: Path, t: number): void {
  const { cell } = layout;
  const { source, squares, exit, place } = path;
  const trip = forecast(shop).trips.find((each) => sameSource(each.source, source));
  const outcome = trip?.outcome ?? outcomeOf(source, place);
  const crash = trip && outcome === 'collision' ? trip.end - trip.start : undefined;
  const [x, y] = doorFrom(shop, source);
  const cells: Cell[] = [[x, y], ...(crash === undefined ? [...squares, exit] : squares.slice(0, crash + 1))];
  const points = cells.map((at) => pointOf(layout, at));
  const last = points.length - 1;
  points[0] = between(points[0], points[1], 0.5);
  // Things that swap squares meet halfway.
  const reach = crash === undefined ? 0.36 : crash === trip?.squares.length ? 0.5 : 1;
  points[last] = between(points[last - 1], points[last], reach);
  const shown = points.slice(0, 1 + Math.ceil(last * t));
  const thing = thingAt(shop, spot(source.from, source.index));
  const dye = dyeOf(brush, thing?.color ?? 'muslin');
  brush
    .line(...shown)
    .stroke(shade(dye, -0.6), cell * 0.2 + 1.5)
    .stroke(dye, cell * 0.2);
  brush.stroke(thing?.color === 'c' || !thing ? PAPER_INK : PAPER, Math.max(1, cell * 0.04), [
    cell * 0.14,
    cell * 0.16,
  ]);
  paintBadge(brush, between(points[0], points[1], 0.4), cell * 0.5, FOOTPRINT, '#5b4630');
  if (t < 1 || !trip) return;
  const [icon, color] = outcome === 'good' ? [CHECK, GREEN] : outcome === 'returned' ? [UNDO, '#a86a00'] : [CLOSE, RED];
  paintBadge(brush, points[last], cell * (outcome === 'good' ? 0.5 : 0.72), icon, color);
}

/** The racks, benches and counters, with whoever and whatever is there. */
export function paintStations(brush: Brush, layout: Layout, shop: Shop, draft: Shop = shop, fresh?: Fresh): void {
  const { cell } = layout;
  const arrive = (id: Spot, real: boolean, paint: (area: Box) => void): void => {
    const area = spotBox(layout, shop, id);
    brush.layer(real ? 1 : 0.55, () => {
      brush.clip(area);
      brush.zoom(centerOf(area), spring(fresh?.get(id)?.t ?? 1), () => paint(area));
    });
  };
  for (const index of range(PLACES)) {
    for (const id of [spot('shelf', index), spot('hanger', index)]) {
      const thing = thingAt(shop, id);
      if (thing) paintThing(brush, centerOf(spotBox(layout, shop, id)), cell * 0.98, thing);
    }
  }
  shop.benches.forEach(({ worker: seated, bolt, garment, spool }, index) => {
    const id = spot('bench', index);
    const { worker } = draft.benches[index];
    const area = spotBox(layout, shop, id);
    const onTable = (column: number): Point => ({
      x: area.x + (column + 0.5) * cell,
      y: area.y + area.h - cell * 0.44,
    });
    if (worker !== null) {
      arrive(id, worker === seated, ({ x, y }) =>
        paintPerson(brush, x + cell * 0.1, y + cell * 0.06, cell * 0.92, shop.workers[worker]),
      );
    }
    paintBench(brush, area, spool);
    // While Go plays, a bench shows only what it really holds.
    const made = garment ?? (fresh && garmentFrom(draft, index));
    if (bolt) paintThing(brush, onTable(0), cell * 0.8, bolt);
    if (made) brush.layer(garment ? 1 : 0.85, () => paintThing(brush, onTable(1), cell * 0.85, made));
  });
  shop.counters.forEach(({ customer: seated, garment }, index) => {
    const id = spot('counter', index);
    const { customer } = draft.counters[index];
    const area = spotBox(layout, shop, id);
    paintCounter(brush, area);
    if (customer !== null) {
      arrive(id, customer === seated, ({ x, y }) =>
        paintPerson(brush, x + cell * 0.05, y + cell * 0.46, cell * 0.9, shop.customers[customer]),
      );
    }
    if (garment) paintThing(brush, { x: area.x + cell / 2, y: area.y + cell * 0.22 }, cell * 0.75, garment);
  });
}

export function paintPlan(
  brush: Brush,
  layout: Layout,
  { shop, draft, fresh }: Pick<Scene, 'shop' | 'draft' | 'fresh'>,
): void {
  const laid = shop.walls.map(wallKey);
  for (const path of forecast(draft).paths) {
    const real = pathFrom(shop, path.source)?.squares.join() === path.squares.join();
    const t = fresh.get(`path ${spot(path.source.from, path.source.index)}`)?.t ?? 1;
    brush.layer(real ? 1 : 0.45, () => paintPath(brush, layout, draft, path, t));
  }
  paintWalls(brush, layout, draft.walls, (wall) =>
    laid.includes(wallKey(wall)) ? (fresh.get(wallKey(wall))?.t ?? 1) : 0.45,
  );
}

export function paintPeople(
  brush: Brush,
  layout: Layout,
  { shop, bolt, offers }: Pick<Scene, 'shop' | 'bolt' | 'offers'>,
): void {
  const waiting = unserved(shop);
  shop.workers.forEach((worker, index) => {
    const bench = seatOf(shop, 'worker', index);
    const cloth = (bench < 0 ? undefined : boltFor(shop, bench)) ?? bolt;
    const job = cloth && {
      bolt: cloth,
      loved: wanting(shop, sewnBy(worker, cloth), cloth === bolt ? waiting : range(shop.customers.length)).length > 0,
      benches: bench < 0 ? shop.benches : [shop.benches[bench]],
    };
    paintWorker(brush, spotBox(layout, shop, spot('worker', index)), worker, bench >= 0, job);
  });
  shop.customers.forEach((customer, index) => {
    const area = spotBox(layout, shop, spot('customer', index));
    paintCustomer(brush, area, customer, seatOf(shop, 'customer', index) >= 0, waiting.includes(index) ? offers : []);
    const serving = forecast(shop).events.find((event) => event.type === 'serve' && event.customer === index);
    const [icon, color] = serving?.type === 'serve' && serving.verdict === 'unwanted' ? [CLOSE, RED] : [CHECK, GREEN];
    if (serving) paintBadge(brush, centerOf(box(area.x, area.y, 22)), 17, icon, color);
  });
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { shop, draft, fresh, hearts } = scene;
  const { cell } = layout;
  paintStations(brush, layout, shop, draft, fresh);
  paintPlan(brush, layout, scene);
  paintClutter(brush, layout, shop);
  paintPeople(brush, layout, scene);
  for (const id of hearts) {
    const { x, y, w } = spotBox(layout, shop, id);
    paintHeart(brush, { x: x + w - cell * 0.26, y: y + cell * 0.24 }, Math.max(14, cell * 0.46));
  }
}
