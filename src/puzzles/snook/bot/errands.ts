/** The errands that a turn is made of: one garment, from wherever it is or will be sewn, to a counter or a hanger. */
import { type Cell, range } from '../../../core/index.js';
import { isWanted, moodOf, sewnBy, suitsSpool, withWildcard } from '../rules/cloth.js';
import { doorFrom, doorTo } from '../rules/floor.js';
import { planned } from '../rules/plan.js';
import { route } from '../rules/route.js';
import type { Bolt, Garment, Place, PlanMove, Shop, Source } from '../rules/state.js';

/** A garment that can be had this turn. */
interface Supply {
  garment: Garment;
  /** Left out for one that waits on `counter`. */
  source?: Source;
  counter?: number;
  worker?: number;
  /** The shelf place of the bolt that it is sewn from. */
  bolt?: number;
  wild?: boolean;
  /** A rough worth, by which errands are tried in order. */
  worth: number;
  /** A `bit` for each thing that no other errand can use as well. */
  uses: number;
}

export interface Errand extends Pick<Supply, 'worth' | 'uses'> {
  supply: Supply;
  place: Place;
  customer?: number;
  wanted?: boolean;
}

/** A plan in the making. */
export interface Draft {
  shop: Shop;
  moves: PlanMove[];
  uses: number;
}

const FIRST_BIT = { shelf: 0, hanger: 6, bench: 12, counter: 14, worker: 16, customer: 20, wildcard: 24 };

export const bit = (sort: keyof typeof FIRST_BIT, index = 0): number => 1 << (FIRST_BIT[sort] + index);

const distance = ([ax, ay]: readonly number[], [bx, by]: readonly number[]): number =>
  Math.abs(ax - bx) + Math.abs(ay - by);

const wildcardCell = ({ wildcard }: Shop): Cell | undefined => (wildcard ? [wildcard.x, wildcard.y] : undefined);

function benchSupplies(shop: Shop, index: number): Supply[] {
  const { garment, bolt: held, spool } = shop.benches[index];
  const source: Source = { from: 'bench', index };
  const bench = bit('bench', index);
  if (garment) return [{ garment, source, worth: 40, uses: bench }];
  const sewings = (bolt: Bolt, worth: number, uses: number, extra?: Partial<Supply>): Supply[] =>
    shop.workers.map((tailor, worker) => ({
      garment: sewnBy(tailor, bolt),
      source,
      worker,
      worth: worth + (suitsSpool(spool, tailor, bolt) ? 15 : 0),
      uses: bench | bit('worker', worker) | uses,
      ...extra,
    }));
  if (held) return sewings(held, 40, 0);

  const door = doorTo(shop, { to: 'bench', index });
  const { wildcard } = shop;
  return shop.shelf.flatMap((bolt, place) => {
    if (!bolt) return [];
    const start = doorFrom(shop, { from: 'shelf', index: place });
    const uses = bit('shelf', place);
    const plain = sewings(bolt, 20 - 2 * distance(start, door), uses, { bolt: place });
    if (!wildcard) return plain;
    const via = [wildcard.x, wildcard.y];
    const worth = 20 - 2 * (distance(start, via) + distance(via, door));
    return [
      ...plain,
      ...sewings(withWildcard(bolt, wildcard), worth, uses | bit('wildcard'), { bolt: place, wild: true }),
    ];
  });
}

function supplies(shop: Shop): Supply[] {
  return [
    ...shop.counters.flatMap(({ garment }, counter) => (garment ? [{ garment, counter, worth: 60, uses: 0 }] : [])),
    ...shop.hangers.flatMap((garment, index): Supply[] =>
      garment ? [{ garment, source: { from: 'hanger', index }, worth: 40, uses: bit('hanger', index) }] : [],
    ),
    ...range(2).flatMap((index) => benchSupplies(shop, index)),
  ];
}

function errand(shop: Shop, supply: Supply, place: Place, worth: number, customer?: number, wanted?: boolean): Errand {
  const squares = supply.source ? distance(doorFrom(shop, supply.source), doorTo(shop, place)) : 0;
  const uses = supply.uses | bit(place.to, place.index) | (customer === undefined ? 0 : bit('customer', customer));
  return { supply, place, customer, wanted, uses, worth: supply.worth + worth - 2 * squares };
}

/** Every errand of a shop with no plan, the most promising first. */
export function errandsOf(shop: Shop): Errand[] {
  const errands: Errand[] = [];
  for (const supply of supplies(shop)) {
    const { source, garment, wild } = supply;
    const counters = [0, 1].filter((index) => (source ? !shop.counters[index].garment : index === supply.counter));
    shop.customers.forEach((person, customer) => {
      const wanted = isWanted(person, garment);
      if (!wanted && wild) return;
      // Only a smile grows the combo, so the customer about to lose theirs comes first.
      const ifWanted = moodOf(person) === 'smiling' ? 200 - 12 * person.patience : 60;
      const worth = wanted ? ifWanted : -4 * person.patience;
      for (const index of counters)
        errands.push(errand(shop, supply, { to: 'counter', index }, worth, customer, wanted));
    });
    if (source?.from === 'bench' && !wild) {
      shop.hangers.forEach((hung, index) => hung || errands.push(errand(shop, supply, { to: 'hanger', index }, -20)));
    }
  }
  return errands.sort((a, b) => b.worth - a.worth);
}

export const fits = (a: { uses: number }, b: { uses: number }): boolean => !(a.uses & b.uses);

export const extended = (draft: Draft, moves: readonly PlanMove[]): Draft => ({
  shop: planned(draft.shop, moves),
  moves: [...draft.moves, ...moves],
  uses: draft.uses,
});

/** The draft with an errand's people placed and its paths laid, or `null` if there is no way for them. */
export function withErrand(before: Draft, { supply, place, customer, uses }: Errand): Draft | null {
  const { source, worker, bolt, wild } = supply;
  let draft = { ...before, uses: before.uses | uses };
  if (customer !== undefined) draft = extended(draft, [{ type: 'customer', counter: place.index, customer }]);
  if (!source) return draft;
  if (worker !== undefined) draft = extended(draft, [{ type: 'worker', bench: source.index, worker }]);
  if (bolt !== undefined) {
    const options = { [wild ? 'through' : 'avoid']: wildcardCell(draft.shop) };
    const feed = route(draft.shop, { from: 'shelf', index: bolt }, { to: 'bench', index: source.index }, options);
    if (!feed) return null;
    draft = extended(draft, feed);
  }
  const delivery = route(draft.shop, source, place);
  return delivery && extended(draft, delivery);
}
