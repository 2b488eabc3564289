/** Paints Snook's board: the shop, its plan, and the cards. */
import { range } from '../../../core/index.js';
import { type Box, box, type Brush, centerOf, CLOSE, type Point, spring } from '../../../kit/index.js';
import { sewnBy, suitsSpool } from '../rules/cloth.js';
import { PLACES } from '../rules/levels.js';
import type { Bolt, Shop } from '../rules/state.js';
import { paintBadge, paintHeart, paintThing, RED } from './art.js';
import { paintCustomer, paintWorker } from './cards.js';
import { type Fresh, paintPlan } from './draw-plan.js';
import { paintBench, paintClutter, paintCounter } from './fittings.js';
import { type Layout, pointOf, rackBox, spotBox } from './layout.js';
import { paintPerson, standIn } from './people.js';
import { outOfReach } from './reach.js';
import { boltFor, forecast, garmentFrom, seatOf, type Spot, spot } from './spots.js';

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

/** How large cloth is on the racks and on its way. */
export function clothSize(layout: Layout): number {
  const { w, h } = rackBox(layout, 'shelf', 0);
  return Math.min(h * 1.08, w * 0.7);
}

/** The racks, benches and counters, with whoever and whatever is there. With a `draft`, a bench shows what it is to sew. */
export function paintStations(brush: Brush, layout: Layout, shop: Shop, draft?: Shop, fresh?: Fresh): void {
  const size = clothSize(layout);
  const arrive = (id: Spot, real: boolean, place: Box, paint: (figure: Box) => void): void =>
    brush.layer(real ? 1 : 0.55, () =>
      brush.zoom(centerOf(place), spring(fresh?.get(id)?.t ?? 1), () => paint(standIn(place))),
    );
  for (const index of range(PLACES)) {
    const bolt = shop.shelf[index];
    const garment = shop.hangers[index];
    if (bolt) paintThing(brush, centerOf(rackBox(layout, 'shelf', index)), size, bolt);
    if (garment) paintThing(brush, centerOf(rackBox(layout, 'hanger', index)), size, garment);
  }
  shop.benches.forEach(({ worker: seated, bolt, garment, spool }, index) => {
    const id = spot('bench', index);
    const { worker } = (draft ?? shop).benches[index];
    const area = spotBox(layout, shop, id);
    const { x, y, w, h } = area;
    const onTable = (column: number): Point => ({ x: x + (column + 0.5) * layout.cell, y: y + h - size * 0.25 });
    paintBench(brush, area, spool);
    if (worker !== null) {
      arrive(id, worker === seated, box(x + 1, y + 3, w / 2, h - 3), (figure) =>
        paintPerson(brush, figure, shop.workers[worker]),
      );
    }
    const made = garment ?? (draft && garmentFrom(draft, index));
    if (bolt) paintThing(brush, onTable(0), size * 0.6, bolt);
    if (made) paintThing(brush, onTable(1), size * 0.8, made);
  });
  shop.counters.forEach(({ customer: seated, garment }, index) => {
    const id = spot('counter', index);
    const { customer } = (draft ?? shop).counters[index];
    const area = spotBox(layout, shop, id);
    const { x, y, w, h } = area;
    paintCounter(brush, area);
    if (customer !== null) {
      arrive(id, customer === seated, box(x, y + h * 0.12, w, h * 0.86), (figure) =>
        paintPerson(brush, figure, shop.customers[customer]),
      );
    }
    if (garment) paintThing(brush, { x: x + w / 2, y: y - size * 0.2 }, size * 0.8, garment);
  });
}

/** A worker with a bolt coming shows what that makes, and the others what they would make of `bolt`. */
export function paintWorkers(brush: Brush, layout: Layout, shop: Shop, bolt?: Bolt): void {
  shop.workers.forEach((worker, index) => {
    const bench = seatOf(shop, 'worker', index);
    const cloth = (bench < 0 ? undefined : boltFor(shop, bench)) ?? bolt;
    const benches = bench < 0 ? shop.benches : [shop.benches[bench]];
    const job = cloth && {
      garment: sewnBy(worker, cloth),
      suitsSpool: benches.some(({ spool }) => suitsSpool(spool, worker, cloth)),
    };
    paintWorker(brush, spotBox(layout, shop, spot('worker', index)), worker, bench >= 0, job);
  });
}

/** Those who are `gone` are left out. */
export function paintCustomers(
  brush: Brush,
  layout: Layout,
  shop: Shop,
  wants: boolean,
  gone: readonly number[] = [],
): void {
  shop.customers.forEach((customer, index) => {
    const area = spotBox(layout, shop, spot('customer', index));
    if (!gone.includes(index)) paintCustomer(brush, area, customer, seatOf(shop, 'customer', index) >= 0, wants);
  });
}

function paintHearts(brush: Brush, layout: Layout, { shop, hearts }: Scene): void {
  const size = Math.max(18, layout.cell * 0.6);
  for (const id of hearts) {
    if (id === 'wildcard') {
      if (shop.wildcard) paintHeart(brush, pointOf(layout, [shop.wildcard.x + 0.45, shop.wildcard.y + 0.4]), size);
      continue;
    }
    const { x, y, w, h } = spotBox(layout, shop, id);
    // On a rack the heart stands at the door, clear of the cloth.
    if (id.startsWith('shelf')) paintHeart(brush, { x: x + w + size * 0.9, y: y + h / 2 }, size * 1.15);
    else if (id.startsWith('hanger')) paintHeart(brush, { x: x - size * 0.9, y: y + h / 2 }, size * 1.15);
    else
      paintHeart(
        brush,
        { x: id.startsWith('customer') ? x + size * 0.55 : x + w - size * 0.7, y: y + size * 0.55 },
        size * 1.3,
      );
  }
}

export function draw(brush: Brush, layout: Layout, scene: Scene): void {
  const { shop, draft, traced, firm, fresh, bolt, wants, workers } = scene;
  paintStations(brush, layout, shop, draft, fresh);
  if (traced) paintPlan(brush, layout, shop, traced, 0.25);
  paintPlan(brush, layout, shop, draft, firm ? 1 : 0.4, fresh);
  paintClutter(brush, layout, shop, outOfReach(shop));
  if (workers) paintWorkers(brush, layout, shop, bolt);
  paintCustomers(brush, layout, shop, wants);
  for (const event of wants ? forecast(shop).events : []) {
    if (event.type !== 'serve' || event.verdict !== 'unwanted') continue;
    const { x, y } = spotBox(layout, shop, spot('customer', event.customer));
    paintBadge(brush, { x: x + 12, y: y + 12 }, 20, CLOSE, RED);
  }
  paintHearts(brush, layout, scene);
}
