/** The places and people that can be picked up or sent to, and what the plan has in store for each. */
import type { Cell } from '../../../core/index.js';
import { sewnBy, withWildcard } from '../rules/cloth.js';
import { isAt, samePlace, sameSource } from '../rules/floor.js';
import { type Preview, previewGo } from '../rules/preview.js';
import type { Bolt, Garment, Place, Shop, Source, Square, Thing } from '../rules/state.js';
import type { Path } from '../rules/trace.js';

export type Sort = Place['to'] | 'worker' | 'customer';
/** It is also the id of the twin that lies there. */
export type Spot = `${Sort}-${number}`;

export const spot = (sort: Sort, index: number): Spot => `${sort}-${index}`;

export const isSpot = (id: string | undefined): id is Spot =>
  /^(shelf|hanger|bench|counter|worker|customer)-/.test(id ?? '');

export function partsOf(id: Spot): [sort: Sort, index: number] {
  const [sort, index] = id.split('-');
  return [sort as Sort, Number(index)];
}

export function spotsOf({ shelf, hangers, benches, counters, workers, customers }: Shop, sort: Sort): Spot[] {
  const lists = { shelf, hanger: hangers, bench: benches, counter: counters, worker: workers, customer: customers };
  return lists[sort].map((_, index) => spot(sort, index));
}

/** The pointer may still be on a person whom the shop on show does not have. */
export const exists = (shop: Shop, id: Spot): boolean => spotsOf(shop, partsOf(id)[0]).includes(id);

const forecasts = new WeakMap<Shop, Preview>();

/** What Go would do. Every render asks, so each shop is played out only once. */
export function forecast(shop: Shop): Preview {
  const known = forecasts.get(shop) ?? previewGo(shop);
  forecasts.set(shop, known);
  return known;
}

export const pathFrom = (shop: Shop, source: Source): Path | undefined =>
  forecast(shop).paths.find((path) => sameSource(path.source, source));

export const pathTo = (shop: Shop, place: Place): Path | undefined =>
  forecast(shop).paths.find((path) => samePlace(path.place, place));

/** The bench of a worker or the counter of a customer, or -1 for one who is in line. */
export const seatOf = (shop: Shop, sort: Sort, index: number): number =>
  sort === 'worker'
    ? shop.benches.findIndex(({ worker }) => worker === index)
    : shop.counters.findIndex(({ customer }) => customer === index);

/** Who is at a bench or a counter. */
export function personAt(shop: Shop, { to, index }: Place): Spot | undefined {
  if (to !== 'bench' && to !== 'counter') return undefined;
  const person = to === 'bench' ? shop.benches[index].worker : shop.counters[index].customer;
  return person === null ? undefined : spot(to === 'bench' ? 'worker' : 'customer', person);
}

/** Where a trip from this spot would start. A worker stands for their bench. */
export function sourceAt(shop: Shop, id: Spot): Source | undefined {
  const [sort, index] = partsOf(id);
  if (sort === 'counter' || sort === 'customer') return undefined;
  if (sort !== 'worker') return { from: sort, index };
  const bench = seatOf(shop, sort, index);
  return bench < 0 ? undefined : { from: 'bench', index: bench };
}

/** A bolt as it would reach a bench by way of a square. */
export const boltVia = ({ wildcard }: Shop, bolt: Bolt, via?: Cell): Bolt =>
  wildcard && via && isAt(wildcard, via) ? withWildcard(bolt, wildcard) : bolt;

/** The bolt that a bench holds, or is to be sent. */
export function boltFor(shop: Shop, bench: number): Bolt | undefined {
  const arrival = forecast(shop).events.find(
    (event) =>
      event.type === 'arrive' && event.outcome === 'good' && samePlace(event.place, { to: 'bench', index: bench }),
  );
  return shop.benches[bench].bolt ?? (arrival?.type === 'arrive' ? arrival.thing : undefined);
}

/** The garment that a bench holds, or is about to sew. */
export function garmentFrom(shop: Shop, bench: number): Garment | undefined {
  const { garment, worker } = shop.benches[bench];
  const bolt = boltFor(shop, bench);
  return garment ?? (bolt && worker !== null ? sewnBy(shop.workers[worker], bolt) : undefined);
}

/** What would set out from a spot, or waits on a counter. */
export function thingAt(shop: Shop, id: Spot): Thing | undefined {
  const [sort, index] = partsOf(id);
  const source = sourceAt(shop, id);
  if (source?.from === 'bench') return garmentFrom(shop, source.index);
  const thing = source ? (sort === 'shelf' ? shop.shelf : shop.hangers)[index] : undefined;
  return (sort === 'counter' ? shop.counters[index].garment : thing) ?? undefined;
}

/** A shelf place or a hanger with nothing on it. */
export const isBare = (shop: Shop, id: Spot): boolean => /^(shelf|hanger)/.test(id) && !thingAt(shop, id);

/** The wildcard, the cookie and the scissors, by the ids of their twins. */
export function itemsOf({ wildcard, cookie, scissors }: Shop): Record<string, Square> {
  const pairs = Object.fromEntries(scissors.map((pair, index) => [`scissors-${index}`, pair]));
  return { ...(wildcard && { wildcard }), ...(cookie && { cookie }), ...pairs };
}

/** Whether Go would move, sew or serve anything. */
export const hasWork = (shop: Shop): boolean =>
  forecast(shop).events.some(({ type }) => type === 'depart' || type === 'serve' || type === 'sew');

export const hasPlan = ({ walls, footprints, benches, counters }: Shop): boolean =>
  walls.length + footprints.length > 0 ||
  benches.some(({ worker }) => worker !== null) ||
  counters.some(({ customer }) => customer !== null);
