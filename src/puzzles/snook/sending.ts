/** Turns "this, to there" into planning moves. It seats people and lays paths, so that no wall need be laid by hand. */
import type { Cell } from '../../core/grid.js';
import { best, range } from '../../core/lists.js';
import { isWanted, sewnBy, withWildcard } from '../../core/snook/cloth.js';
import { isAt, sameSource } from '../../core/snook/floor.js';
import { planned } from '../../core/snook/plan.js';
import { route, unroute } from '../../core/snook/route.js';
import type { Bolt, Place, PlanMove, Shop, Source } from '../../core/snook/state.js';
import { outcomeOf, type Path } from '../../core/snook/trace.js';
import {
  forecast,
  partsOf,
  pathFrom,
  pathTo,
  personAt,
  seatOf,
  type Sort,
  sourceAt,
  type Spot,
  spot,
  thingAt,
} from './spots.js';

/** The moves, or the key of the message that says why there are none. */
export type Sending = PlanMove[] | 'no-way' | 'benches-busy' | 'counters-busy' | 'nobody-sews';

/** Where each sort can be sent. */
const GOES_TO: Record<Sort, readonly Sort[]> = {
  shelf: ['worker', 'bench', 'customer'],
  hanger: ['customer', 'counter'],
  bench: ['customer', 'counter', 'hanger', 'worker'],
  worker: ['bench', 'shelf'],
  customer: ['counter', 'shelf', 'hanger', 'bench'],
  counter: ['customer'],
};

/** A bolt as it would reach a bench by way of a square. */
export const boltVia = ({ wildcard }: Shop, bolt: Bolt, via?: Cell): Bolt =>
  wildcard && via && isAt(wildcard, via) ? withWildcard(bolt, wildcard) : bolt;

/** A bolt keeps off the wildcard unless it is asked for, as that would change what is sewn. */
function direct(shop: Shop, source: Source, place: Place, through?: Cell): PlanMove[] | null {
  const { wildcard } = shop;
  const shy = wildcard && source.from === 'shelf' && !(through && isAt(wildcard, through));
  const options = { through, displace: true };
  return (
    (shy && route(shop, source, place, { ...options, avoid: [wildcard.x, wildcard.y] })) ||
    route(shop, source, place, options)
  );
}

/** The square at which a path picks something up, which it must still cross if it is laid again. */
const prizeOf = ({ cookie, wildcard }: Shop, { source, squares }: Path): Cell | undefined =>
  squares.find((at) => isAt(cookie, at) || (source.from === 'shelf' && isAt(wildcard, at)));

/** Where an earlier path is in the way, the new one is laid first and the earlier one goes round it. */
function lay(shop: Shop, source: Source, place: Place, via?: Cell): PlanMove[] | null {
  const moves = direct(shop, source, place, via);
  if (moves) return moves;
  for (const path of forecast(shop).paths) {
    const { source: other, place: end } = path;
    if (!end || sameSource(other, source) || outcomeOf(other, end) !== 'good') continue;

    const clearing = unroute(shop, other);
    const first = direct(planned(shop, clearing), source, place, via);
    const second = first && direct(planned(shop, [...clearing, ...first]), other, end, prizeOf(shop, path));
    const all = second && [...clearing, ...first, ...second];
    if (all && pathFrom(planned(shop, all), source)) return all;
  }
  return null;
}

const seat = (sort: Sort, station: number, person: number | null): PlanMove =>
  sort === 'worker'
    ? { type: 'worker', bench: station, worker: person }
    : { type: 'customer', counter: station, customer: person };

const bestOf = (shop: Shop, plans: PlanMove[][]): PlanMove[] | undefined =>
  best(plans, (moves) => forecast(planned(shop, moves)).points);

/** A garment with no way to the spare counter may reach the other, if the delivery planned there moves over. */
function swapCounters(shop: Shop, source: Source, customer: number, spare: number, via?: Cell): PlanMove[] | null {
  const taken: Place = { to: 'counter', index: 1 - spare };
  const other = pathTo(shop, taken);
  if (!other || shop.counters.some(({ garment }) => garment)) return null;
  const seating = [
    seat('customer', spare, shop.counters[taken.index].customer),
    seat('customer', taken.index, customer),
  ];
  const moves = [...unroute(shop, other.source), ...seating];
  const first = lay(planned(shop, moves), source, taken, via);
  const second =
    first &&
    lay(planned(shop, [...moves, ...first]), other.source, { to: 'counter', index: spare }, prizeOf(shop, other));
  return second && [...moves, ...first, ...second];
}

/** The ways to send a thing to a person: at their own station, or else at one that no other trip needs. */
function toPerson(
  shop: Shop,
  source: Source,
  sort: Sort,
  person: number,
  via?: Cell,
): PlanMove[][] | (Sending & string) {
  const to = sort === 'worker' ? 'bench' : 'counter';
  const seated = seatOf(shop, sort, person);
  const isOpen = (index: number): boolean => sameSource(pathTo(shop, { to, index })?.source ?? source, source);
  const open = range(2).filter((index) => index === seated || isOpen(index));
  const isIdle = (index: number): boolean =>
    !personAt(shop, { to, index }) && (to === 'counter' || !shop.benches[index].garment);
  const isOwn = (index: number): boolean => (seated < 0 ? !!pathTo(shop, { to, index }) : index === seated);
  for (const stations of [open.filter(isOwn), open.filter(isIdle), open]) {
    const plans = stations.flatMap((index) => {
      const seating = index === seated ? [] : [seat(sort, index, person)];
      const path = lay(planned(shop, seating), source, { to, index }, via);
      return path ? [[...seating, ...path]] : [];
    });
    if (plans.length) return plans;
  }
  const [spare] = open;
  const swapped = to === 'counter' && seated < 0 && open.length === 1 && swapCounters(shop, source, person, spare, via);
  if (swapped) return [swapped];
  return open.length ? 'no-way' : to === 'bench' ? 'benches-busy' : 'counters-busy';
}

/** The workers who are free to sew the bolt on a shelf place. */
export const freeWorkers = (shop: Shop, place: number): number[] =>
  range(shop.workers.length).filter((worker) => {
    const index = seatOf(shop, 'worker', worker);
    const feed = index >= 0 && pathTo(shop, { to: 'bench', index });
    return !feed || sameSource(feed.source, { from: 'shelf', index: place });
  });

/** A bolt's whole way: to a worker who sews what the customer wants, and on to the customer. */
function tailor(shop: Shop, source: Source, customer: number, via?: Cell): Sending {
  const bolt = shop.shelf[source.index];
  const plans: PlanMove[][] = [];
  let fault: Sending = 'nobody-sews';
  for (const worker of freeWorkers(shop, source.index)) {
    if (!bolt || !isWanted(shop.customers[customer], sewnBy(shop.workers[worker], boltVia(shop, bolt, via)))) continue;
    const feeds = toPerson(shop, source, 'worker', worker, via);
    if (typeof feeds === 'string') fault = feeds;
    else {
      for (const feed of feeds) {
        const delivery = send(planned(shop, feed), spot('worker', worker), spot('customer', customer));
        if (typeof delivery === 'string') fault = delivery;
        else if (delivery) plans.push([...feed, ...delivery]);
      }
    }
  }
  return bestOf(shop, plans) ?? fault;
}

/** What a turn could score once a worker's garment is delivered, so that a bench is chosen with a way onward. */
function promiseOf(shop: Shop, worker: number): number {
  const deliveries = range(shop.customers.length).map((customer) =>
    send(shop, spot('worker', worker), spot('customer', customer)),
  );
  return Math.max(
    ...[[], ...deliveries].map((moves) => (Array.isArray(moves) ? forecast(planned(shop, moves)).points : -Infinity)),
  );
}

/** Whether one spot can be sent to another. A worker at a bench can send what it sews. */
export function leadsTo(shop: Shop, from: Spot, to: Spot): boolean {
  const [[sort], [end]] = [partsOf(from), partsOf(to)];
  // A garment is hung only on an empty hanger, and a person is sent only to a place that holds something.
  if ((end === 'shelf' || end === 'hanger') && !thingAt(shop, to) === (end === 'shelf' || sort === 'customer'))
    return false;
  const sews = sort === 'worker' && end !== 'worker' && !!sourceAt(shop, from);
  return GOES_TO[sort].includes(end) || (sews && GOES_TO.bench.includes(end));
}

/** Nothing, if the one does not lead to the other. */
export function send(shop: Shop, from: Spot, to: Spot, via?: Cell): Sending | undefined {
  if (!leadsTo(shop, from, to)) return undefined;
  const [[sort, index], [end, at]] = [partsOf(from), partsOf(to)];
  if ((sort === 'worker' && end === 'bench') || (sort === 'customer' && end === 'counter'))
    return [seat(sort, at, index)];
  if ((sort === 'bench' && end === 'worker') || sort === 'counter') return [seat(end, index, at)];
  const source = sourceAt(shop, from);
  // A person who is sent to a thing is sent the thing.
  if (!source || end === 'shelf') return send(shop, to, from, via);
  if (sort === 'shelf' && end === 'customer') return tailor(shop, source, at, via);
  if (end !== 'worker' && end !== 'customer') return lay(shop, source, { to: end, index: at }, via) ?? 'no-way';
  const plans = toPerson(shop, source, end, at, via);
  if (typeof plans === 'string') return plans;
  return end === 'worker' ? best(plans, (feed) => promiseOf(planned(shop, feed), at)) : bestOf(shop, plans);
}

/** The moves that take a spot out of the plan: its trip is called off, or else its person goes back in line. */
export function callOff(shop: Shop, id: Spot): PlanMove[] {
  const [sort, index] = partsOf(id);
  if (sort === 'worker' || sort === 'customer') {
    const station = seatOf(shop, sort, index);
    return station < 0 ? [] : [seat(sort, station, null)];
  }
  const trip = sort === 'counter' ? [] : unroute(shop, { from: sort, index });
  const person = personAt(shop, { to: sort, index });
  return trip.length || !person ? trip : callOff(shop, person);
}
