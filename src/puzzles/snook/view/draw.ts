/** Paints Snook's board: the shop, its plan, and the people. */
import { range } from '../../../core/index.js';
import { between, type Box, type Brush, centerOf, CLOSE, easeOut, type Point } from '../../../kit/index.js';
import { sewnBy, suitsSpool } from '../rules/cloth.js';
import { PLACES } from '../rules/levels.js';
import type { Bolt, Customer, Place, Shop, Worker } from '../rules/state.js';
import { badgeColor, paintBadge, paintHeart, paintThing } from './art.js';
import { type Fresh, paintPlan } from './draw-plan.js';
import { paintBench, paintClutter, paintCounter, paintDoors, paintMat } from './fittings.js';
import { customerPlaces, figureBox, type Layout, pointOf, rackBox, spotBox } from './layout.js';
import { freeWorkers } from './orders.js';
import { paintPerson } from './people.js';
import { outOfReach } from './reach.js';
import { forecast, garmentFrom, partsOf, personAt, seatOf, type Spot, spot } from './spots.js';
import { paintJob, paintPatience, paintWants } from './waiting.js';

export interface Scene {
  /** The shop as it is. */
  readonly shop: Shop;
  /** The shop with what is hinted or aimed. What it adds is faint, unless it is `firm`. */
  readonly draft: Shop;
  readonly firm: boolean;
  /** A plan that lies faintly under the draft. */
  readonly traced?: Shop;
  readonly fresh: Fresh;
  /** The bolt to show the free workers sewing. */
  readonly bolt?: Bolt;
  readonly hearts: readonly (Spot | 'wildcard')[];
  /** Whether the customers' wants are shown, and whether the workers are. */
  readonly wants: boolean;
  readonly workers: boolean;
}

/** As much of a scene as says who is at the stations. */
type Staffed = Pick<Scene, 'shop' | 'wants'> & Partial<Scene>;

/** How large cloth is on the racks and on its way. */
export function clothSize(layout: Layout): number {
  const { w, h } = rackBox(layout, 'shelf', 0);
  return Math.min(h * 1.08, w * 0.7);
}

/** Someone at a bench or a counter. They walk there from the line, and one who is only suggested is faint. */
function paintCalled(brush: Brush, layout: Layout, scene: Staffed, place: Place): void {
  const { shop, draft = shop, fresh, wants } = scene;
  const id = personAt(draft, place);
  if (!id) return;
  const station = spot(place.to, place.index);
  const [sort, index] = partsOf(id);
  const to = figureBox(layout, shop, station, wants);
  const walked = easeOut(fresh?.get(station)?.t ?? 1);
  const figure = { ...to, ...between(figureBox(layout, shop, id, wants), to, walked) };
  brush.layer(id === personAt(shop, place) ? 1 : 0.5, () => {
    // A worker's legs are behind the bench.
    if (sort === 'worker')
      brush.clip({ ...layout.board, h: walked < 1 && figure.y > to.y ? layout.board.h : layout.floor.y });
    paintPerson(brush, figure, (sort === 'worker' ? shop.workers : shop.customers)[index]);
  });
}

/** The racks, benches and counters, with whoever and whatever is there. With a `draft`, a bench shows what it is to sew. */
export function paintStations(brush: Brush, layout: Layout, scene: Staffed): void {
  const { shop, draft } = scene;
  const size = clothSize(layout);
  for (const index of range(PLACES)) {
    const bolt = shop.shelf[index];
    const garment = shop.hangers[index];
    if (bolt) paintThing(brush, centerOf(rackBox(layout, 'shelf', index)), size, bolt);
    if (garment) paintThing(brush, centerOf(rackBox(layout, 'hanger', index)), size, garment);
  }
  shop.benches.forEach(({ bolt, garment, spool }, index) => {
    const area = spotBox(layout, shop, spot('bench', index));
    const onTable = (column: number): Point => ({
      x: area.x + (column + 0.5) * layout.cell,
      y: layout.floor.y - size * 0.28,
    });
    const made = garment ?? (draft && garmentFrom(draft, index));
    paintCalled(brush, layout, scene, { to: 'bench', index });
    paintBench(brush, area, spool);
    if (bolt) paintThing(brush, onTable(0), size * 0.6, bolt);
    if (made) paintThing(brush, onTable(1), size * 0.9, made);
  });
  shop.counters.forEach((_, index) => paintCounter(brush, spotBox(layout, shop, spot('counter', index))));
  shop.counters.forEach(({ garment }, index) => {
    const { x, y, w } = spotBox(layout, shop, spot('counter', index));
    paintCalled(brush, layout, scene, { to: 'counter', index });
    if (garment) paintThing(brush, { x: x + w / 2, y: y - size * 0.4 }, size * 0.9, garment);
  });
}

/** Each person's mat, and the person if they are in line. */
function paintWaiting(brush: Brush, figure: Box, person?: Worker | Customer): void {
  paintMat(brush, { x: centerOf(figure).x, y: figure.y + figure.h * 0.95 }, figure.w * 1.05);
  if (person) paintPerson(brush, figure, person);
}

/** The workers' line. A worker with no bolt coming shows what they would make of `bolt`. */
export function paintWorkers(brush: Brush, layout: Layout, shop: Shop, bolt?: Bolt): void {
  shop.workers.forEach((worker, index) => {
    const inLine = seatOf(shop, 'worker', index) < 0;
    paintWaiting(brush, figureBox(layout, shop, spot('worker', index), false), inLine ? worker : undefined);
  });
  if (!bolt) return;
  for (const index of freeWorkers(shop)) {
    const id = spot('worker', index);
    const worker = shop.workers[index];
    const bench = seatOf(shop, 'worker', index);
    const benches = bench < 0 ? shop.benches : [shop.benches[bench]];
    paintJob(brush, spotBox(layout, shop, id), figureBox(layout, shop, id, false), {
      garment: sewnBy(worker, bolt),
      suitsSpool: benches.some(({ spool }) => suitsSpool(spool, worker, bolt)),
    });
  }
}

/** The customers' line. A bubble stays there while its customer is at a counter. Those who are `gone` leave only a mat. */
export function paintCustomers(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  wants: boolean,
  gone: readonly number[] = [],
): void {
  shop.customers.forEach((customer, index) => {
    const { figure, bubble, patience } = customerPlaces(layout, spotBox(layout, shop, spot('customer', index)), wants);
    if (gone.includes(index)) return paintWaiting(brush, figure);
    paintWaiting(brush, figure, seatOf(shop, 'customer', index) < 0 ? customer : undefined);
    paintPatience(brush, patience, customer);
    if (wants) paintWants(brush, bubble, figure, customer);
  });
}

/** A heart lies within what it marks, so that to press the heart is to press that. */
function heartPoint(layout: Layout, { shop, wants }: Scene, id: Spot, size: number): Point {
  const [sort] = partsOf(id);
  const { x, y, w, h } = spotBox(layout, shop, id);
  if (sort === 'shelf') return { x: x + w - size * 0.4, y: y + h / 2 };
  if (sort === 'hanger') return { x: x + size * 0.35, y: y + size * 0.4 };
  if (sort === 'bench') return { x: x + w - size / 2, y: y + size / 2 };
  const figure = figureBox(layout, shop, id, wants);
  return { x: Math.max(figure.x, x + size * 0.4), y: Math.max(figure.y, y + size * 0.4) };
}

function paintHearts(brush: Brush, layout: Layout, scene: Scene): void {
  const { wildcard } = scene.shop;
  const size = Math.max(22, layout.cell * 0.75);
  for (const id of scene.hearts) {
    if (id !== 'wildcard') paintHeart(brush, heartPoint(layout, scene, id, size), size);
    else if (wildcard) paintHeart(brush, pointOf(layout, [wildcard.x + 0.3, wildcard.y + 0.3]), size * 0.8);
  }
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { shop, draft, traced, firm, fresh, bolt, wants, workers } = scene;
  paintDoors(brush, layout, shop);
  if (traced) paintPlan(brush, layout, shop, traced, 0.4);
  paintPlan(brush, layout, shop, draft, firm ? 1 : 0.5, fresh);
  paintClutter(brush, layout, shop, outOfReach(shop));
  if (workers) paintWorkers(brush, layout, shop, bolt);
  paintCustomers(brush, layout, shop, wants);
  paintStations(brush, layout, scene);
  for (const event of wants ? forecast(shop).events : []) {
    if (event.type !== 'serve' || event.verdict !== 'unwanted') continue;
    const { x, y } = figureBox(layout, shop, spot('counter', event.counter), wants);
    paintBadge(brush, { x, y: y + 12 }, 20, CLOSE, badgeColor(brush, 'bad'));
  }
  paintHearts(brush, layout, scene);
}
