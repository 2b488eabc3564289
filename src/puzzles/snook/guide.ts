/** The bookkeeping that a player is spared: what would please whom, and the next useful step. */
import { range } from '../../core/lists.js';
import { isGarment, isWanted, sewnBy } from '../../core/snook/cloth.js';
import { isAt, samePlace } from '../../core/snook/floor.js';
import { PLACES } from '../../core/snook/levels.js';
import { hasFootprint, planned } from '../../core/snook/plan.js';
import type { Garment, Shop, Thing } from '../../core/snook/state.js';
import { tracePlan } from '../../core/snook/trace.js';
import type { Key } from './messages.js';
import { freeWorkers, send } from './sending.js';
import { boltFor, forecast, garmentFrom, hasPlan, partsOf, pathFrom, pathTo, personAt } from './spots.js';
import { type Spot, spot, thingAt } from './spots.js';

/** The customers whom the plan does not serve. */
export const unserved = (shop: Shop): number[] =>
  range(shop.customers.length).filter(
    (index) => !forecast(shop).events.some((event) => event.type === 'serve' && event.customer === index),
  );

export const wanting = (shop: Shop, garment: Garment, among: readonly number[] = unserved(shop)): number[] =>
  among.filter((index) => isWanted(shop.customers[index], garment));

/** The garments that the thing at a spot is, or that the free workers could make of it. */
export function makings(shop: Shop, id: Spot, thing: Thing | undefined = thingAt(shop, id)): Garment[] {
  if (!thing) return [];
  if (isGarment(thing)) return [thing];
  return freeWorkers(shop, partsOf(id)[1]).map((worker) => sewnBy(shop.workers[worker], thing));
}

/** The garments and bolts, not yet on their way, that would please one of these customers. */
export const matches = (shop: Shop, among: readonly number[] = unserved(shop)): Spot[] =>
  (['bench', 'hanger', 'shelf'] as const).flatMap((from) =>
    range(from === 'bench' ? 2 : PLACES)
      .filter((index) => !hasFootprint(shop, { from, index }))
      .map((index) => spot(from, index))
      .filter((id) => makings(shop, id).some((garment) => wanting(shop, garment, among).length)),
  );

/** What to do with nothing in hand, and the twin or control to press for it. */
export function nextStep(shop: Shop): [prompt: Key, target: string] {
  const { trips, events } = forecast(shop);
  const lost = trips.find(({ outcome }) => outcome === 'astray' || outcome === 'collision');
  if (lost)
    return [`prompt-${lost.outcome === 'astray' ? 'astray' : 'collision'}`, spot(lost.source.from, lost.source.index)];
  for (const index of range(2)) {
    const [bench, counter] = [spot('bench', index), spot('counter', index)];
    const garment = shop.counters[index].garment;
    if (shop.benches[index].worker === null && boltFor(shop, index)) return ['prompt-staff', bench];
    if (garmentFrom(shop, index) && !hasFootprint(shop, { from: 'bench', index })) return ['prompt-deliver', bench];
    const waits = pathTo(shop, { to: 'counter', index }) || (garment && wanting(shop, garment).length);
    if (waits && shop.counters[index].customer === null) return ['prompt-call', counter];
  }
  const served = events.filter(({ type }) => type === 'serve').length;
  const [match] = served < 2 ? matches(shop) : [];
  if (match) return [served ? 'prompt-more' : 'prompt-pick', served ? 'go' : match];
  if (hasPlan(shop)) return ['prompt-go', 'go'];
  return shop.storeroom ? ['prompt-restock', 'restock'] : ['prompt-close', 'close-shop'];
}

/** The next thing to pick up, and where to take it, on the way from one plan to another. */
export function nextSending(shop: Shop, goal: Shop): { from: Spot; to: Spot; via?: 'wildcard' } | undefined {
  for (const { source, place, squares } of tracePlan(goal)) {
    if (!place) continue;
    const [from, to, person] = [spot(source.from, source.index), spot(place.to, place.index), personAt(goal, place)];
    if (samePlace(pathFrom(shop, source)?.place ?? null, place)) continue;
    const crossed = source.from === 'shelf' ? squares.find((at) => isAt(goal.wildcard, at)) : undefined;
    const via = crossed && 'wildcard';
    if (!person || personAt(shop, place) === person) return { from, to, via };
    const moves = send(shop, from, person, crossed);
    const seats = Array.isArray(moves) && personAt(planned(shop, moves), place) === person;
    return seats ? { from, to: person, via } : { from: person, to };
  }
  for (const to of ['bench', 'counter'] as const) {
    for (const index of range(2)) {
      const person = personAt(goal, { to, index });
      if (person && person !== personAt(shop, { to, index })) return { from: person, to: spot(to, index) };
    }
  }
  return undefined;
}
