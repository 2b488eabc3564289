import { expect } from '@open-wc/testing';
import { snookBot } from '../../src/bots/snook.js';
import { planned } from '../../src/core/snook/plan.js';
import { previewGo } from '../../src/core/snook/preview.js';
import { snook } from '../../src/core/snook/rules.js';
import { matches } from '../../src/puzzles/snook/guide.js';
import { leadsTo, send } from '../../src/puzzles/snook/sending.js';
import { spotsOf } from '../../src/puzzles/snook/spots.js';
import { SHOP } from '../../src/puzzles/snook/teaching.js';

function playAll(state, moves) {
  return moves.reduce((before, move) => {
    const result = snook.play(before, move);
    expect(result.ok, JSON.stringify(move)).to.equal(true);
    return result.state;
  }, state);
}

/** Each trip as its start and the customer, or else the place, that its path leads to. */
const errands = (shop) =>
  previewGo(shop).paths.map(({ source, place }) => {
    const end =
      place.to === 'counter' ? `customer-${shop.counters[place.index].customer}` : `${place.to}-${place.index}`;
    return `${source.from}-${source.index} ${end}`;
  });

describe('Snook’s sendings', () => {
  it('are legal, reach their customer, and keep every earlier trip, on crowded floors', () => {
    let seconds = 0;
    for (let seed = 0; seed < 3; seed++) {
      let state = snook.start({ seed: String(seed), difficulty: 7 });
      for (; !state.over; state = playAll(state, snookBot(state))) {
        let shop = state;
        for (const [index, customer] of spotsOf(state, 'customer').entries()) {
          const [thing] = matches(shop, [index]);
          const moves = thing && send(shop, thing, customer);
          if (!Array.isArray(moves)) continue;
          const earlier = errands(shop);
          shop = playAll(shop, moves);
          expect(errands(shop)).to.include.members(earlier);
          expect(errands(shop).filter((errand) => errand.endsWith(customer))).to.have.length(1);
          if (earlier.length) seconds++;
        }
      }
    }
    expect(seconds).to.be.above(15);
  });

  it('keep a bolt off the wildcard unless it is asked for', () => {
    const shelf = [null, null, null, null, { color: 'a', pattern: 'spots' }, null];
    const shop = { ...SHOP, difficulty: 1, shelf, wildcard: { x: 2, y: 5, kind: 'solid' } };
    const sewn = (via) =>
      previewGo(planned(shop, send(shop, 'shelf-4', 'worker-0', via))).events.find(({ type }) => type === 'sew')
        .garment;
    expect([sewn().color, sewn([2, 5]).color]).to.deep.equal(['a', 'black']);
  });

  it('never hang a garment over another', () => {
    const shop = { ...SHOP, hangers: [{ kind: 'shirt', color: 'a', pattern: 'solid' }, ...SHOP.hangers.slice(1)] };
    expect([leadsTo(shop, 'bench-0', 'hanger-0'), leadsTo(shop, 'bench-0', 'hanger-1')]).to.deep.equal([false, true]);
  });
});
