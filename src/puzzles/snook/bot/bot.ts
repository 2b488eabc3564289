/** Snook's bot: it serves two customers a turn what they want when it can, and guards its combo. */
import { best, type Bot, range } from '../../../core/index.js';
import { closingBill } from '../rules/closing.js';
import { isPlanning, planned } from '../rules/plan.js';
import { previewGo } from '../rules/preview.js';
import type { Shop, SnookMove, SnookState } from '../rules/state.js';
import { bit, type Draft, type Errand, errandsOf, extended, fits, withErrand } from './errands.js';

/** How many errands may be routed in looking for a pair, and how many pairs are enough to choose from. */
const ROUTINGS = 40;
const PAIRS = 3;
/** How many errands are tried for one slot of a plan. */
const TRIES = 3;

const count = (things: readonly unknown[]): number => things.filter(Boolean).length;

/** A turn's points, with a guess at what the cloth and the combo that it leaves will earn. */
function worthOf({ shop }: Draft): number {
  const { points, after } = previewGo(shop);
  const bolts = after.storeroom + count(after.shelf);
  const garments = count(after.hangers);
  return points + 60 * bolts + 25 * garments + 14 * after.combo * Math.min(bolts + garments / 2, 8);
}

/** The draft with each of the first few errands that fit it. */
const trying = (draft: Draft, errands: readonly Errand[]): Draft[] =>
  errands
    .filter((errand) => fits(draft, errand))
    .slice(0, TRIES)
    .flatMap((errand) => withErrand(draft, errand) ?? []);

/** Drafts that give one or two customers what they want. */
function servings(blank: Draft, wanted: readonly Errand[]): Draft[] {
  const paired = wanted.filter((errand) => wanted.some((other) => fits(errand, other)));
  const drafts: Draft[] = [];
  let routings = ROUTINGS;
  let pairs = PAIRS;
  for (const errand of paired.length ? paired : wanted.slice(0, 2 * TRIES)) {
    if (routings-- <= 0 || !pairs) break;
    const single = withErrand(blank, errand);
    if (!single) continue;
    const doubles = trying(single, wanted);
    drafts.push(single, ...doubles);
    routings -= TRIES;
    if (doubles.length) pairs--;
  }
  return drafts;
}

/** A customer at a spare counter loses no patience. */
function withRest(draft: Draft): Draft {
  for (const counter of range(2)) {
    const { customers, counters } = draft.shop;
    if (draft.uses & bit('counter', counter) || counters[counter].garment) continue;
    const inLine = range(customers.length).filter((index) => counters.every(({ customer }) => customer !== index));
    const drafts = inLine
      .sort((a, b) => customers[a].patience - customers[b].patience)
      .sort((a, b) => +(customers[b].patience > 4) - +(customers[a].patience > 4))
      .map((customer) => extended(draft, [{ type: 'customer', counter, customer }]));
    draft = best(drafts, worthOf) ?? draft;
  }
  return draft;
}

/** The whole turn for a shop with no plan. Every Go moves some cloth on, so every game ends. */
function turnFor(shop: Shop): SnookMove[] {
  const blank: Draft = { shop, moves: [], uses: 0 };
  const errands = errandsOf(shop);
  const [wanted, unwanted, hung] = [true, false, undefined].map((is) => errands.filter((each) => each.wanted === is));
  const spares = (draft: Draft): Draft[] => [...trying(draft, hung), ...trying(draft, unwanted)];
  let draft = best(servings(blank, wanted), worthOf) ?? best(spares(blank), worthOf);
  if (!draft) return [{ type: shop.storeroom ? 'restock' : 'close' }];
  draft = withRest(best([draft, ...spares(draft)], worthOf) ?? draft);
  const { points, after } = previewGo(draft.shop);
  const pays = shop.storeroom || points - closingBill(after).cost > -closingBill(shop).cost;
  return pays ? [...draft.moves, { type: 'go' }] : [{ type: 'close' }];
}

const planKey = ({ benches, counters, walls, footprints }: Shop): string =>
  JSON.stringify([benches, counters, walls, footprints]);

export const snookBot: Bot<SnookState, SnookMove> = (state) => {
  if (state.over) return [];
  let shop = planned(state, [{ type: 'reset' }]);
  const moves = turnFor(shop);
  // The plan depends only on the cleared shop, so one that is half made can be recognized and finished.
  const made = planKey(state);
  for (const [index, move] of moves.entries()) {
    if (planKey(shop) === made) return moves.slice(index);
    if (isPlanning(move)) shop = planned(shop, [move]);
  }
  return [{ type: 'reset' }, ...moves];
};
