/** Paints Go as it plays out, step by step from its events, and then the change to the next turn's shop. */
import { type Cell, replaced } from '../../../core/index.js';
import { between, type Brush, centerOf, easeIn, easeOut, lerp, phase, type Tween } from '../../../kit/index.js';
import { isGarment } from '../rules/cloth.js';
import { doorFrom } from '../rules/floor.js';
import type { Place, Shop, SnookEvent, Thing } from '../rules/state.js';
import { paintThing } from './art.js';

import { paintPlan } from './draw-plan.js';
import { clothSize, paintCustomers, paintStations, paintWorkers } from './draw.js';
import { paintClutter, paintDoors } from './fittings.js';
import { figureBox, type Layout, pointOf, whereIs } from './layout.js';
import { paintPerson, type Pose } from './people.js';
import { outOfReach } from './reach.js';
import { spot } from './spots.js';

/** In steps after a customer is served: the garment has reached them, they set off, and they have left. */
export const DRESSED = 3;
export const WALKING = 8;
export const GONE = 16;

export interface Film {
  readonly before: Shop;
  readonly events: readonly SnookEvent[];
  readonly steps: number;
  readonly travel: Tween;
  /** The shop is then laid out afresh. */
  readonly change: Tween;
}

export type Leaving = Extract<SnookEvent, { type: 'serve' | 'walk-out' }>;

export const isLeaving = (event: SnookEvent): event is Leaving => event.type === 'serve' || event.type === 'walk-out';

/** The combo as far as the film has got. */
export function comboIn({ before, events, travel, steps }: Film): number {
  const past = events.filter(({ step }) => step + DRESSED <= travel.t * steps);
  const last = past.findLast(({ type }) => type === 'serve' || type === 'combo-break');
  if (!last) return before.combo;
  return last.type === 'serve' ? last.combo : 0;
}

function put(shop: Shop, { to, index }: Place, thing: Thing | null, slot: 'bolt' | 'garment' = 'garment'): Shop {
  const key = ({ shelf: 'shelf', hanger: 'hangers', bench: 'benches', counter: 'counters' } as const)[to];
  const entry = to === 'bench' || to === 'counter' ? { ...shop[key][index], [slot]: thing } : thing;
  return { ...shop, [key]: replaced<unknown>(shop[key], index, entry) };
}

/** The shop as it looks after one more event. */
function after(shop: Shop, event: SnookEvent): Shop {
  if (event.type === 'depart') return put(shop, { to: event.trip.source.from, index: event.trip.source.index }, null);
  if (event.type === 'pickup') return { ...shop, [event.item === 'cookie' ? 'cookie' : 'wildcard']: null };
  if (event.type === 'serve') {
    const counter = { ...shop.counters[event.counter], customer: null, garment: null };
    return { ...shop, counters: replaced(shop.counters, event.counter, counter) };
  }
  if (event.type === 'arrive' && event.place && event.outcome !== 'astray') {
    return put(shop, event.place, event.thing, isGarment(event.thing) ? 'garment' : 'bolt');
  }
  if (event.type !== 'sew') return shop;
  const bench = { ...shop.benches[event.bench], bolt: null, garment: event.garment, spool: event.bolt.color };
  return { ...shop, benches: replaced(shop.benches, event.bench, bench) };
}

/** A customer takes their garment, hops for joy in it, and walks out at the nearer side. `since` is in steps. */
function paintLeaving(brush: Brush, layout: Layout, shop: Shop, event: Leaving, since: number, wants: boolean): void {
  const figure = figureBox(layout, shop, whereIs(shop, spot('customer', event.customer)), wants);
  const garment = event.type === 'serve' && event.verdict !== 'unwanted' ? event.garment : undefined;
  const walk = phase(since, WALKING, GONE);
  const hop = garment ? Math.abs(Math.sin(phase(since, DRESSED, WALKING) * 2 * Math.PI)) * figure.w * 0.14 : 0;
  const foot = Math.floor(since * 0.8) % 2 ? 1 : -1;
  const stride = walk ? foot : 0;
  const pose: Pose = since < DRESSED ? {} : { wearing: garment, mood: garment ? 'glad' : 'red', stride };
  const { board } = layout;
  const leftward = centerOf(figure).x < board.w / 2;
  const x = lerp(figure.x, leftward ? -figure.w : board.w, (walk + easeIn(walk)) / 2);
  paintPerson(brush, { ...figure, x, y: figure.y - hop - (stride > 0 ? 2 : 0) }, shop.customers[event.customer], pose);
  if (event.type !== 'serve' || since >= DRESSED) return;
  const counter = pointOf(layout, [shop.counters[event.counter].x, -0.5]);
  paintThing(brush, between(counter, centerOf(figure), since / DRESSED), clothSize(layout), event.garment);
}

function paintTravel(brush: Brush, layout: Layout, { before, events, travel, steps }: Film, wants: boolean): void {
  const step = travel.t * steps;
  // A thing leaves its place a step before it enters the floor.
  const past = events.filter((event) => event.step - Number(event.type === 'depart') <= step);
  const shop = past.reduce(after, before);
  const leaving = past.filter(isLeaving);
  paintDoors(brush, layout, shop);
  brush.layer(0.6, () => paintPlan(brush, layout, before, before));
  paintClutter(brush, layout, shop);
  paintWorkers(brush, layout, before);
  paintCustomers(
    brush,
    layout,
    before,
    wants,
    leaving.map(({ customer }) => customer),
  );
  paintStations(brush, layout, { shop, wants });
  for (const event of leaving) paintLeaving(brush, layout, before, event, step - event.step, wants);
  for (const event of past) {
    if (event.type !== 'depart' || step >= event.trip.end) continue;
    const { id, source, start, squares, at } = event.trip;
    const [x, y] = doorFrom(before, source);
    const cells: Cell[] = [[x, y], ...squares, at];
    const along = step - start + 1;
    const from = pointOf(layout, cells[Math.floor(along)] ?? at);
    const to = pointOf(layout, cells[Math.floor(along) + 1] ?? at);
    const pickup = past.findLast((each) => each.type === 'pickup' && each.trip === id);
    const thing = pickup?.type === 'pickup' ? pickup.thing : event.trip.thing;
    paintThing(brush, between(from, to, along % 1), clothSize(layout), thing);
  }
}

/** `now` is the shop that the film leads to. */
export function paintFilm(brush: Brush, layout: Layout, film: Film, now: Shop, wants: boolean): void {
  if (film.travel.t < 1) return paintTravel(brush, layout, film, wants);
  const t = easeOut(film.change.t);
  const slid = <T extends { x: number }>(stations: readonly T[], old: readonly T[]): T[] =>
    stations.map((station, i) => ({ ...station, x: lerp(old[i].x, station.x, t) }));
  const benches = slid(now.benches, film.before.benches);
  const counters = slid(now.counters, film.before.counters);
  const shop = { ...now, benches, counters };
  paintDoors(brush, layout, shop);
  paintStations(brush, layout, { shop, wants });
  brush.layer(t, () => paintClutter(brush, layout, now, outOfReach(now)));
  brush.layer(0.4 + 0.6 * t, () => {
    paintWorkers(brush, layout, now);
    paintCustomers(brush, layout, now, wants);
  });
}
