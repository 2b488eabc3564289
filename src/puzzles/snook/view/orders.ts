/** What the hearts stand for. A heart is shown only for an order whose paths have been laid and played out in advance. */
import { best, type Cell, range } from '../../../core/index.js';
import { isGarment, isWanted, sewnBy } from '../rules/cloth.js';
import { isAt } from '../rules/floor.js';
import { allSources, hasFootprint, planned } from '../rules/plan.js';
import { unroute } from '../rules/route.js';
import type { Garment, PlanMove, Shop, Source } from '../rules/state.js';
import { toPerson } from './laying.js';
import { boltFor, boltVia, forecast, partsOf, seatOf, sourceAt, type Spot, spot, thingAt } from './spots.js';

/** One garment's whole way to a customer whom it pleases. */
export interface Order {
  readonly worker?: number;
  readonly customer: number;
  readonly garment: Garment;
  /** The moves as far as the worker. */
  readonly feed: PlanMove[];
  readonly moves: PlanMove[];
  readonly points: number;
}

/** The customers whom the plan does not serve. */
export const unserved = (shop: Shop): number[] =>
  range(shop.customers.length).filter(
    (index) => !forecast(shop).events.some((event) => event.type === 'serve' && event.customer === index),
  );

/** The workers who have no bolt to sew. */
export const freeWorkers = (shop: Shop): number[] =>
  range(shop.workers.length).filter((worker) => {
    const bench = seatOf(shop, 'worker', worker);
    return bench < 0 || !boltFor(shop, bench);
  });

const nameOf = ({ kind, color, pattern }: Garment): string => `${kind} ${color} ${pattern}`;

/** All that a plan achieves, each thing as a string. */
const deedsOf = (shop: Shop): string[] =>
  forecast(shop).events.flatMap((event) => {
    if (event.type === 'sew') return `${event.worker} sews ${nameOf(event.garment)}`;
    if (event.type === 'serve') return `${event.customer} gets ${nameOf(event.garment)}`;
    const trip = event.type === 'depart' && event.trip;
    return trip && trip.outcome === 'good' ? spot(trip.source.from, trip.source.index) : [];
  });

const mishapsOf = (shop: Shop): number =>
  forecast(shop).trips.filter(({ outcome }) => outcome !== 'good').length +
  forecast(shop).events.filter(({ type }) => type === 'waste').length;

/** Whether a longer plan still does all that a shorter one did, and loses nothing more. */
export function keepsPlan(before: Shop, after: Shop): boolean {
  const deeds = deedsOf(after);
  return deedsOf(before).every((deed) => deeds.includes(deed)) && mishapsOf(after) <= mishapsOf(before);
}

const plansOf = (...errand: Parameters<typeof toPerson>): PlanMove[][] => {
  const plans = toPerson(...errand);
  return typeof plans === 'string' ? [] : plans;
};

/** The orders for a garment that waits at a source, or is to be sewn there: the best one for each customer. */
function* deliveries(shop: Shop, source: Source, garment: Garment, via?: Cell): Generator<Order> {
  const withCookie = !!via && isAt(shop.cookie, via);
  for (const customer of unserved(shop)) {
    if (!withCookie && !isWanted(shop.customers[customer], garment)) continue;
    const orders = plansOf(shop, source, 'customer', customer, via).flatMap((moves) => {
      const after = planned(shop, moves);
      const { events, points } = forecast(after);
      const serving = events.find((event) => event.type === 'serve' && event.customer === customer);
      const pleases =
        serving?.type === 'serve' && serving.verdict !== 'unwanted' && nameOf(serving.garment) === nameOf(garment);
      return pleases && keepsPlan(shop, after) ? { customer, garment, feed: [], moves, points } : [];
    });
    const order = best(orders, ({ points }) => points);
    if (order) yield order;
  }
}

/** Laying paths is slow, so the orders are found one at a time: a heart on a bolt needs only the first. */
function* findOrders(before: Shop, source: Source, via?: Cell): Generator<Order> {
  const clearing = unroute(before, source);
  const shop = planned(before, clearing);
  const thing = thingAt(shop, spot(source.from, source.index));
  if (!thing) return;
  if (isGarment(thing)) {
    for (const order of deliveries(shop, source, thing, via))
      yield { ...order, feed: clearing, moves: [...clearing, ...order.moves] };
    return;
  }
  for (const worker of freeWorkers(shop)) {
    const garment = sewnBy(shop.workers[worker], boltVia(shop, thing, via));
    if (!unserved(shop).some((customer) => isWanted(shop.customers[customer], garment))) continue;
    for (const feed of plansOf(shop, source, 'worker', worker, via)) {
      const fed = planned(shop, feed);
      if (!keepsPlan(shop, fed)) continue;
      for (const order of findOrders(fed, { from: 'bench', index: seatOf(fed, 'worker', worker) })) {
        if (nameOf(order.garment) !== nameOf(garment)) continue;
        yield { ...order, worker, feed: [...clearing, ...feed], moves: [...clearing, ...feed, ...order.moves] };
      }
    }
  }
}

/** A search that has got as far as these orders, and can go on. */
interface Search {
  readonly found: Order[];
  readonly rest: Generator<Order>;
}

const searches = new WeakMap<Shop, Map<string, Search>>();

/** The orders so far, once there are `enough` or no more. Every render asks, so no part of a search is done twice. */
function search(shop: Shop, source: Source, via: Cell | undefined, enough: number): readonly Order[] {
  const known = searches.get(shop) ?? new Map<string, Search>();
  const key = `${source.from} ${source.index} ${via}`;
  const { found, rest } = known.get(key) ?? { found: [], rest: findOrders(shop, source, via) };
  searches.set(shop, known.set(key, { found, rest }));
  while (found.length < enough) {
    const next = rest.next();
    if (next.done) break;
    found.push(next.value);
  }
  return found;
}

/** The orders that start at a source and cross `via`, the best first. */
export const ordersFrom = (shop: Shop, source: Source, via?: Cell): Order[] =>
  [...search(shop, source, via, Infinity)].sort((a, b) => b.points - a.points);

const hasOrder = (shop: Shop, source: Source, via?: Cell): boolean => search(shop, source, via, 1).length > 0;

const hasWildOrder = (shop: Shop, source: Source): boolean =>
  !!shop.wildcard && source.from === 'shelf' && hasOrder(shop, source, [shop.wildcard.x, shop.wildcard.y]);

/** The twins that bear a heart: each is the next press of an order. The wildcard is called on only when nothing else will do. */
export function heartsFor(shop: Shop, held?: Spot, via?: Cell): (Spot | 'wildcard')[] {
  const starts = (qualifies: (source: Source) => boolean): Spot[] =>
    allSources()
      .filter((source) => !hasFootprint(shop, source) && qualifies(source))
      .map(({ from, index }) => spot(from, index))
      // A garment that is ready comes before a bolt.
      .reverse();
  if (!held) {
    const plain = starts((source) => hasOrder(shop, source));
    return plain.length ? plain : starts((source) => hasWildOrder(shop, source));
  }
  const [sort, index] = partsOf(held);
  const source = sourceAt(shop, held);
  const thing = thingAt(shop, held);
  if (!thing && (sort === 'customer' || sort === 'worker')) {
    return starts((each) => ordersFrom(shop, each).some((order) => order[sort] === index));
  }
  if (!source) {
    const waiting = thing && isGarment(thing) ? unserved(shop).filter((i) => isWanted(shop.customers[i], thing)) : [];
    return waiting.map((customer) => spot('customer', customer));
  }
  const orders = ordersFrom(shop, source, via);
  if (!orders.length) return !via && hasWildOrder(shop, source) ? ['wildcard'] : [];
  const workers = orders.flatMap(({ worker }) => (worker === undefined ? [] : spot('worker', worker)));
  return [...new Set([...orders.map(({ customer }) => spot('customer', customer)), ...workers])];
}
