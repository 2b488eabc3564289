/** Turns "this, to there" into planning moves, for a player whose paths are laid for them. */
import { best, type Cell } from '../../../core/index.js';
import { isGarment, isWanted, sewnBy } from '../rules/cloth.js';
import { planned } from '../rules/plan.js';
import { unroute } from '../rules/route.js';
import type { Bolt, PlanMove, Shop, Source } from '../rules/state.js';
import { type Hitch, lay, seat, toPerson } from './laying.js';
import { freeWorkers, keepsPlan, ordersFrom, unserved } from './orders.js';
import {
  boltVia,
  forecast,
  partsOf,
  personAt,
  seatOf,
  type Sort,
  sourceAt,
  type Spot,
  spot,
  thingAt,
} from './spots.js';

/** The moves, or the key of the message that says why there are none. */
export type Sending =
  PlanMove[] | Hitch | 'nobody-sews' | 'worker-busy' | 'customer-busy' | 'only-by-wildcard' | 'bench-full';

/** Where each sort can be sent. */
const GOES_TO: Record<Sort, readonly Sort[]> = {
  shelf: ['worker', 'bench', 'customer'],
  hanger: ['customer', 'counter'],
  bench: ['customer', 'counter', 'hanger', 'worker'],
  worker: ['bench', 'shelf'],
  customer: ['counter', 'shelf', 'hanger', 'bench'],
  counter: ['customer'],
};

/** Whether one spot can be sent to another. A worker at a bench can send what it sews. */
export function leadsTo(shop: Shop, from: Spot, to: Spot): boolean {
  const [sort] = partsOf(from);
  const [end] = partsOf(to);
  // A garment is hung only on an empty hanger, and a person is sent only to a place that holds something.
  if ((end === 'shelf' || end === 'hanger') && !thingAt(shop, to) === (end === 'shelf' || sort === 'customer'))
    return false;
  const sews = sort === 'worker' && end !== 'worker' && !!sourceAt(shop, from);
  return GOES_TO[sort].includes(end) || (sews && GOES_TO.bench.includes(end));
}

/** Whether a person can be given what sets out from a spot: a free worker a bolt, or a waiting customer a garment. */
export function takes(shop: Shop, person: Spot, from: Spot): boolean {
  const [sort, index] = partsOf(person);
  const thing = sourceAt(shop, from) && thingAt(shop, from);
  if (!thing) return false;
  if (isGarment(thing)) return sort === 'customer' && unserved(shop).includes(index);
  return sort === 'worker' && freeWorkers(shop).includes(index);
}

/** The move that seats a person, if one of these spots is a person and the other is their sort of station. */
export function seating(from: Spot, to: Spot): PlanMove[] | undefined {
  const [sort, index] = partsOf(from);
  const [end, at] = partsOf(to);
  const pair = `${sort} ${end}`;
  if (pair === 'worker bench' || pair === 'customer counter') return [seat(sort, at, index)];
  return pair === 'bench worker' || pair === 'counter customer' ? [seat(end, index, at)] : undefined;
}

/** A sending that no heart stands for. It spoils no other trip, and a worker sews what they are shown to. */
function withoutHeart(shop: Shop, source: Source, sort: 'worker' | 'customer', person: number, via?: Cell): Sending {
  const thing = thingAt(shop, spot(source.from, source.index));
  const bolt = thing && !isGarment(thing) && boltVia(shop, thing, via);
  const clearing = unroute(shop, source);
  const cleared = planned(shop, clearing);
  if (sort === 'worker' && !freeWorkers(cleared).includes(person)) return 'worker-busy';
  if (sort === 'customer' && !unserved(cleared).includes(person)) return 'customer-busy';
  if (sort === 'customer' && bolt) {
    const suits = (worker: number): boolean => isWanted(shop.customers[person], sewnBy(shop.workers[worker], bolt));
    if (!freeWorkers(cleared).some(suits)) return 'nobody-sews';
  }
  const plans = toPerson(
    cleared,
    source,
    bolt ? 'worker' : sort,
    bolt && sort === 'customer' ? freeWorkers(cleared)[0] : person,
    via,
  );
  if (typeof plans === 'string') return plans;
  const sews = (after: Shop, cloth: Bolt): boolean =>
    forecast(after).events.some(
      (event) =>
        event.type === 'sew' &&
        event.worker === person &&
        JSON.stringify(event.garment) === JSON.stringify(sewnBy(shop.workers[person], cloth)),
    );
  const isTrue = (after: Shop): boolean =>
    keepsPlan(cleared, after) && (!bolt || (sort === 'worker' && sews(after, bolt)));
  const sound = plans.filter((moves) => isTrue(planned(cleared, moves)));
  const chosen = best(sound, (moves) => forecast(planned(cleared, moves)).points);
  if (chosen) return [...clearing, ...chosen];
  return bolt && cleared.benches.some(({ garment }) => garment) ? 'bench-full' : 'no-way';
}

function sendThing(shop: Shop, source: Source, to: Spot, via?: Cell): Sending {
  const [end, at] = partsOf(to);
  if (end !== 'worker' && end !== 'customer') return lay(shop, source, { to: end, index: at }, via) ?? 'no-way';
  const order = ordersFrom(shop, source, via).find((each) => each[end] === at);
  if (!order) return withoutHeart(shop, source, end, at, via);
  return end === 'worker' ? order.feed : order.moves;
}

/** Nothing, if the one does not lead to the other. */
export function send(shop: Shop, from: Spot, to: Spot, via?: Cell): Sending | undefined {
  if (!leadsTo(shop, from, to)) return undefined;
  const seated = seating(from, to);
  if (seated) return seated;
  const source = sourceAt(shop, from);
  // A person who is sent to a thing is sent the thing.
  if (!source || to.startsWith('shelf')) return send(shop, to, from, via);
  const sending = sendThing(shop, source, to, via);
  const barred = sending === 'no-way' && !via && source.from === 'shelf' && shop.wildcard;
  return barred && Array.isArray(sendThing({ ...shop, wildcard: null }, source, to)) ? 'only-by-wildcard' : sending;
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
