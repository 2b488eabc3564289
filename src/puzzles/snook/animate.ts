/** Go, played out step by step from its events, and then the change to the next turn's shop. */
import type { Cell } from '../../core/grid.js';
import { replaced } from '../../core/lists.js';
import { isGarment } from '../../core/snook/cloth.js';
import { doorFrom } from '../../core/snook/floor.js';
import type { Place, Shop, SnookEvent, SnookState, Thing } from '../../core/snook/state.js';
import { between, centerOf, lerp, type Point } from '../../kit/paint/box.js';
import type { Brush } from '../../kit/paint/brush.js';
import { burst, callChain, callOut, reward } from '../../kit/paint/effects.js';
import { GILT } from './room.js';
import { LOSS } from '../../kit/paint/inks.js';
import { easeOut, type Tween } from '../../kit/paint/motion.js';
import type { Stage } from '../../kit/stage.js';
import { paintHeart, paintThing } from './art.js';
import { paintPeople, paintPlan, paintStations } from './draw.js';
import { type Layout, pointOf, spotBox } from './layout.js';
import { paintClutter } from './fittings.js';
import { spot } from './spots.js';

/** Milliseconds for a step, and the steps for which the last arrival stays on show. */
const [STEP, REST] = [130, 3];

export interface Film {
  readonly before: Shop;
  readonly events: readonly SnookEvent[];
  readonly steps: number;
  readonly travel: Tween;
  /** The shop is then laid out afresh. */
  readonly change: Tween;
}

export const stepOf = ({ travel, steps }: Film): number => travel.t * steps;

export function animate(stage: Stage<SnookState>, layout: Layout, events: readonly SnookEvent[], before: Shop): Film {
  const { motion } = stage;
  const last = events.at(-1)?.step ?? 0;
  const steps = last > 1 || events.some(({ type }) => type === 'serve') ? last + REST : 0;
  const earned = new Map<string, { at: Point; points: number; delay: number }>();
  for (const event of events) {
    const delay = event.step * STEP;
    const at = 'at' in event && event.at ? pointOf(layout, event.at) : centerOf(layout.floor);
    if (event.type === 'score' && !['go', 'walls', 'footprint'].includes(event.reason)) {
      // Points earned in one place at one time float up as one figure.
      const key = `${event.step} ${event.at}`;
      earned.set(key, { at, delay, points: event.points + (earned.get(key)?.points ?? 0) });
    } else if (event.type === 'serve') {
      const counter = centerOf(spotBox(layout, before, spot('counter', event.counter)));
      const pleased = event.verdict !== 'unwanted';
      stage.sound(pleased ? 'bell' : 'bad', Math.min(event.combo, 6), delay);
      if (pleased) burst(stage, counter, GILT, layout.cell * 2, delay);
      const rise = (brush: Brush, t: number): void =>
        brush.layer(3 - 3 * t, () =>
          paintHeart(brush, { x: counter.x + layout.cell, y: counter.y - t * layout.cell }, layout.cell),
        );
      if (pleased) motion.start({ ms: 700, delay, overlay: rise });
      if (event.verdict === 'delighted' && event.combo > 1) callChain(stage, event.combo, delay);
    } else if (event.type === 'collide' || (event.type === 'arrive' && event.outcome === 'astray')) {
      burst(stage, at, LOSS, layout.cell * 1.5, delay);
      stage.sound('bad', 0, delay);
    } else if (event.type === 'sew') {
      burst(stage, centerOf(spotBox(layout, before, spot('bench', event.bench))), '#fff', layout.cell, delay);
      stage.sound('stitch', 0, delay);
    } else if (event.type === 'pickup') stage.sound('good', 2, delay);
    else if (event.type === 'walk-out') callOut(stage, stage.t('did-walk-out'), delay);
    else if (event.type === 'closing-soon') callOut(stage, stage.t('closing-soon'), steps * STEP);
  }
  if (!events.some(({ type }) => type === 'closed')) {
    for (const { at, points, delay } of earned.values()) if (points) reward(stage, points, at, delay);
  }
  return {
    before,
    events,
    steps,
    travel: motion.start({ ms: steps * STEP }),
    change: motion.start({ ms: 350, delay: steps * STEP }),
  };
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
  if (event.type === 'serve') return put(shop, { to: 'counter', index: event.counter }, event.garment);
  if (event.type === 'arrive' && event.place && event.outcome !== 'astray') {
    return put(shop, event.place, event.thing, isGarment(event.thing) ? 'garment' : 'bolt');
  }
  if (event.type !== 'sew') return shop;
  const bench = { ...shop.benches[event.bench], bolt: null, garment: event.garment, spool: event.bolt.color };
  return { ...shop, benches: replaced(shop.benches, event.bench, bench) };
}

function paintTravel(brush: Brush, layout: Layout, film: Film): void {
  const { before, events } = film;
  const step = stepOf(film);
  // A thing leaves its place a step before it enters the floor.
  const past = events.filter((event) => event.step - Number(event.type === 'depart') <= step);
  const shop = past.reduce(after, before);
  paintStations(brush, layout, shop);
  brush.layer(0.6, () => paintPlan(brush, layout, { shop: before, draft: before, fresh: new Map() }));
  paintClutter(brush, layout, shop);
  paintPeople(brush, layout, { shop: before, offers: [] });
  for (const event of past) {
    if (event.type !== 'depart' || step >= event.trip.end) continue;
    const { id, source, start, squares, at } = event.trip;
    const [x, y] = doorFrom(before, source);
    const cells: Cell[] = [[x, y], ...squares, at];
    const along = step - start + 1;
    const [from, to] = [0, 1].map((ahead) => pointOf(layout, cells[Math.floor(along) + ahead] ?? at));
    const pickup = past.findLast((each) => each.type === 'pickup' && each.trip === id);
    paintThing(
      brush,
      between(from, to, along % 1),
      layout.cell * 0.98,
      pickup?.type === 'pickup' ? pickup.thing : event.trip.thing,
    );
  }
}

/** `now` is the shop that the film leads to. */
export function paintFilm(brush: Brush, layout: Layout, film: Film, now: Shop): void {
  if (film.travel.t < 1) return paintTravel(brush, layout, film);
  const t = easeOut(film.change.t);
  const slid = <T extends { x: number }>(stations: readonly T[], old: readonly T[]): T[] =>
    stations.map((station, i) => ({ ...station, x: lerp(old[i].x, station.x, t) }));
  const [benches, counters] = [slid(now.benches, film.before.benches), slid(now.counters, film.before.counters)];
  paintStations(brush, layout, { ...now, benches, counters });
  brush.layer(t, () => {
    paintClutter(brush, layout, now);
    paintPeople(brush, layout, { shop: now, offers: [] });
  });
}
