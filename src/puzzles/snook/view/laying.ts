/** Lays a path for the player, and seats the person at its end. */
import { type Cell, range } from '../../../core/index.js';
import { isAt, sameSource } from '../rules/floor.js';
import { planned } from '../rules/plan.js';
import { route, unroute } from '../rules/route.js';
import type { Place, PlanMove, Shop, Source } from '../rules/state.js';
import { outcomeOf, type Path } from '../rules/trace.js';
import { forecast, pathFrom, pathTo, personAt, seatOf, type Sort } from './spots.js';

/** The key of the message that says why a thing cannot reach a person. */
export type Hitch = 'no-way' | 'benches-busy' | 'counters-busy';

/** A bolt never crosses the wildcard unless that is asked for, as it would change what is sewn. */
function direct(shop: Shop, source: Source, place: Place, through?: Cell): PlanMove[] | null {
  const { wildcard } = shop;
  const shy = wildcard && source.from === 'shelf' && !(through && isAt(wildcard, through));
  return route(shop, source, place, { through, displace: true, avoid: shy ? [wildcard.x, wildcard.y] : undefined });
}

/** Whether a trip from a source picks something up at a square. */
export const isPrize = ({ cookie, wildcard }: Shop, source: Source, at: Cell): boolean =>
  isAt(cookie, at) || (source.from === 'shelf' && isAt(wildcard, at));

/** The square at which a path picks something up, which it must still cross if it is laid again. */
const prizeOf = (shop: Shop, { source, squares }: Path): Cell | undefined =>
  squares.find((at) => isPrize(shop, source, at));

/** Where an earlier path is in the way, the new one is laid first and the earlier one goes round it. */
export function lay(shop: Shop, source: Source, place: Place, via?: Cell): PlanMove[] | null {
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

export const seat = (sort: Sort, station: number, person: number | null): PlanMove =>
  sort === 'worker'
    ? { type: 'worker', bench: station, worker: person }
    : { type: 'customer', counter: station, customer: person };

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
export function toPerson(shop: Shop, source: Source, sort: Sort, person: number, via?: Cell): PlanMove[][] | Hitch {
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
  if (open.length) return 'no-way';
  return to === 'bench' ? 'benches-busy' : 'counters-busy';
}
