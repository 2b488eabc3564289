/** The next useful step: with nothing in hand, with something in hand, and on the way to a hint's plan. */
import { type Cell, range } from '../../../core/index.js';
import type { Stage } from '../../../kit/index.js';
import { isGarment, isWanted, sewnBy } from '../rules/cloth.js';
import { isAt, samePlace } from '../rules/floor.js';
import { hasFootprint, planned } from '../rules/plan.js';
import { unroute } from '../rules/route.js';
import type { PlanMove, Shop, Thing } from '../rules/state.js';
import { tracePlan } from '../rules/trace.js';
import { laysPaths, showsHearts, showsWants } from './guidance.js';
import { seat } from './laying.js';
import type { Key } from './messages.js';
import { freeWorkers, heartsFor, ordersFrom, unserved } from './orders.js';
import { send } from './sending.js';
import {
  boltFor,
  forecast,
  garmentFrom,
  hasWork,
  partsOf,
  pathFrom,
  pathTo,
  personAt,
  sourceAt,
  type Spot,
  spot,
  spotsOf,
  thingAt,
} from './spots.js';

/** What to do, and the twins or buttons to press for it. */
export type Advice = readonly [prompt: Key, ...targets: string[]];

/** Whether a waiting customer wants a garment, or something that a free worker sews from a bolt. */
function isLoved(shop: Shop, thing: Thing): boolean {
  const garments = isGarment(thing) ? [thing] : freeWorkers(shop).map((worker) => sewnBy(shop.workers[worker], thing));
  return garments.some((garment) => unserved(shop).some((index) => isWanted(shop.customers[index], garment)));
}

/** Whether the garment at a spot can be taken across the cookie to a customer, who then takes it whatever it is. */
function cookieSells(shop: Shop, id: Spot): boolean {
  const source = sourceAt(shop, id);
  const { cookie } = shop;
  return !!cookie && !!source && source.from !== 'shelf' && ordersFrom(shop, source, [cookie.x, cookie.y]).length > 0;
}

/** A trip that goes wrong, a garment that will not please, or a station that waits for someone or has something to send. */
function looseEnd(shop: Shop, stage: Stage): Advice | undefined {
  const lost = forecast(shop).trips.find(({ outcome }) => outcome === 'astray' || outcome === 'collision');
  if (lost)
    return [`prompt-${lost.outcome === 'astray' ? 'astray' : 'collision'}`, spot(lost.source.from, lost.source.index)];
  const misfit = forecast(shop).events.find((event) => event.type === 'serve' && event.verdict === 'unwanted');
  if (misfit?.type === 'serve' && showsWants(stage)) return ['prompt-misfit', spot('counter', misfit.counter)];
  for (const index of range(2)) {
    const bench = spot('bench', index);
    const { garment, customer } = shop.counters[index];
    if (shop.benches[index].worker === null && boltFor(shop, index)) return ['prompt-staff', bench];
    if (garmentFrom(shop, index) && !hasFootprint(shop, { from: 'bench', index })) return ['prompt-deliver', bench];
    const waits = pathTo(shop, { to: 'counter', index }) || (garment && showsWants(stage) && isLoved(shop, garment));
    if (waits && customer === null) return ['prompt-call', spot('counter', index)];
  }
  return undefined;
}

/** With no guidance, nothing here depends on what the customers want. */
export function nextStep(shop: Shop, stage: Stage): Advice {
  const loose = looseEnd(shop, stage);
  if (loose) return loose;
  const served = shop.customers.length - unserved(shop).length;
  const stock = [...spotsOf(shop, 'hanger'), ...spotsOf(shop, 'shelf')].flatMap((id) => {
    const thing = thingAt(shop, id);
    const source = sourceAt(shop, id);
    return thing && source && !hasFootprint(shop, source) ? { id, thing } : [];
  });
  const bolts = stock.filter(({ thing }) => !isGarment(thing)).map(({ id }) => id);
  const starts = showsHearts(stage)
    ? heartsFor(shop)
    : stock.filter(({ thing }) => !showsWants(stage) || isLoved(shop, thing)).map(({ id }) => id);
  if (served === 1 && starts.length && unserved(shop).length)
    return [showsHearts(stage) ? 'prompt-more' : 'prompt-another', 'go'];
  if (hasWork(shop) && (served || !starts.length || !showsHearts(stage))) return ['prompt-go', 'go'];
  if (!showsWants(stage) && bolts.length) return ['prompt-study', ...starts];
  if (!showsWants(stage) && !shop.storeroom)
    return starts.length ? ['prompt-last', ...starts] : ['prompt-done', 'close-shop'];
  if (starts.length && showsHearts(stage)) return ['prompt-pick', starts[0]];
  if (starts.length) return [showsWants(stage) ? 'prompt-choose' : 'prompt-study', starts[0]];
  const sweetened = showsWants(stage) && stock.find(({ id }) => cookieSells(shop, id));
  if (sweetened) return ['prompt-sweeten', sweetened.id];
  const [worker] = shop.hangers.includes(null) ? freeWorkers(shop) : [];
  const spare = worker !== undefined && bolts.find((id) => Array.isArray(send(shop, id, spot('worker', worker))));
  if (spare) return ['prompt-stock', spare];
  return shop.storeroom ? ['prompt-fresh', 'restock'] : ['prompt-done', 'close-shop'];
}

/** Whether the advice is all that shows a way on, as no order can be filled in the usual way. */
export const isStuck = (shop: Shop, stage: Stage): boolean =>
  ['prompt-sweeten', 'prompt-stock', 'prompt-fresh', 'prompt-done'].includes(nextStep(shop, stage)[0]);

/** What to do with the spot in hand. */
export function stepWith(shop: Shop, stage: Stage, held: Spot, via?: Cell): Advice {
  const [sort, index] = partsOf(held);
  const thing = thingAt(shop, held);
  const source = sourceAt(shop, held);
  const [heart] = showsHearts(stage) ? heartsFor(shop, held, via) : [];
  const workers = freeWorkers(shop).map((each) => spot('worker', each));
  const customers = unserved(shop).map((each) => spot('customer', each));
  if (sort === 'counter') {
    const coming = pathTo(shop, { to: sort, index })?.source;
    const garment = thing ?? (coming && thingAt(shop, spot(coming.from, coming.index)));
    const suited =
      showsWants(stage) && garment && isGarment(garment)
        ? unserved(shop).filter((each) => isWanted(shop.customers[each], garment))
        : [];
    return ['prompt-counter', ...(suited.length ? [spot('customer', suited[0])] : customers)];
  }
  if (sort === 'customer')
    return heart ? ['prompt-customer', heart] : ['prompt-seat-customer', ...spotsOf(shop, 'counter')];
  if (!thing || !source) {
    if (sort !== 'worker') return ['prompt-bench', ...workers];
    return heart ? ['prompt-worker', heart] : ['prompt-seat-worker', ...spotsOf(shop, 'bench')];
  }
  const bolt = !isGarment(thing);
  if (!laysPaths(stage)) {
    const what = ({ shelf: 'bolt', bench: 'sewn', hanger: 'garment' } as const)[source.from];
    const prompt = `prompt-${stage.device === 'keys' ? 'steer' : 'draw'}-${what}` as const;
    return stage.device === 'keys' ? [prompt, 'floor'] : [prompt, ...spotsOf(shop, bolt ? 'bench' : 'counter')];
  }
  if (heart === 'wildcard') return ['prompt-wildcard', heart];
  if (heart && bolt) return ['prompt-order', heart];
  if (heart) return [via && isAt(shop.cookie, via) ? 'prompt-cookie' : 'prompt-garment', heart];
  if (!showsHearts(stage)) return bolt ? ['prompt-bench', ...workers] : ['prompt-counter', ...customers];
  if (bolt) return ['prompt-spare-bolt', ...workers.slice(0, 1)];
  const hanger = source.from === 'bench' ? shop.hangers.indexOf(null) : -1;
  if (hanger >= 0) return [isLoved(shop, thing) ? 'prompt-keep' : 'prompt-hang', spot('hanger', hanger)];
  if (!via && cookieSells(shop, held)) return ['prompt-fetch-cookie', 'cookie'];
  return [isLoved(shop, thing) ? 'prompt-stranded' : 'prompt-unwanted', held];
}

/** The next thing to pick up and where to take it, on the way from one plan to another, with the moves that do so. */
export interface HintedSending {
  readonly from: Spot;
  readonly to: Spot;
  readonly moves: readonly PlanMove[];
  /** The station at the path's end, and the wildcard's square if the path is to cross that. */
  readonly station?: Spot;
  readonly via?: Cell;
}

export function nextSending(shop: Shop, goal: Shop): HintedSending | undefined {
  const seating = (station: Spot): [person: Spot | undefined, moves: PlanMove[]] => {
    const [to, index] = partsOf(station);
    const person = to === 'bench' || to === 'counter' ? personAt(goal, { to, index }) : undefined;
    if (!person || (to !== 'bench' && to !== 'counter')) return [undefined, []];
    return [
      person,
      person === personAt(shop, { to, index }) ? [] : [seat(partsOf(person)[0], index, partsOf(person)[1])],
    ];
  };
  const seatAt = (to: Spot): HintedSending | undefined => {
    const [from, moves] = seating(to);
    return from && moves.length ? { from: to, to: from, moves } : undefined;
  };
  for (const { source, place, squares, bends } of tracePlan(goal)) {
    if (!place) continue;
    const from = spot(source.from, source.index);
    const station = spot(place.to, place.index);
    if (samePlace(pathFrom(shop, source)?.place ?? null, place)) {
      if (seatAt(station)) return seatAt(station);
      continue;
    }
    if (source.from === 'bench' && !thingAt(shop, from) && seatAt(from)) return seatAt(from);
    const [person, seated] = seating(station);
    const clearing = unroute(planned(shop, seated), source);
    const standing = planned(shop, clearing).walls.map(({ edges }) => edges.join());
    const walls = [...new Set(bends.flatMap((bend) => bend.walls))]
      .map((index) => goal.walls[index])
      .filter(({ edges }) => !standing.includes(edges.join()))
      .map((wall): PlanMove => ({ type: 'wall', ...wall }));
    const via = source.from === 'shelf' ? squares.find((at) => isAt(goal.wildcard, at)) : undefined;
    return {
      from,
      to: person ?? station,
      station,
      via,
      moves: [...seated, ...clearing, { type: 'footprint', ...source }, ...walls],
    };
  }
  return [...spotsOf(shop, 'bench'), ...spotsOf(shop, 'counter')].map(seatAt).find(Boolean);
}
