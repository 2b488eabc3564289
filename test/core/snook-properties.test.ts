/** Snook's laws over seeded play: the shared contract, the preview, the router, the fair floor and the deals. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seeds } from '../../scripts/ratings/players.js';
import { range, times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';
import { isFair, layOut } from '../../src/puzzles/snook/rules/layout.js';
import { figure } from '../../src/puzzles/snook/rules/levels.js';
import { allSources, planned, takesFootprint } from '../../src/puzzles/snook/rules/plan.js';
import { previewGo } from '../../src/puzzles/snook/rules/preview.js';
import { route, unroute } from '../../src/puzzles/snook/rules/route.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { COLORS, DIRECTIONS, KINDS, PATTERNS, WILDCARDS } from '../../src/puzzles/snook/rules/state.js';
import { tracePlan } from '../../src/puzzles/snook/rules/trace.js';
import { deepFreeze, describeRules, levelsOf, playAll, viaJson } from '../support/contract.js';
import { assertShares, evenly, sweep } from '../support/sweep.js';

const FIELDS = ['shelf', 'hangers', 'storeroom', 'workers', 'customers', 'benches', 'counters', 'walls'].concat(
  'footprints',
  'obstacles',
  'blocks',
  'scissors',
  'wildcard',
  'cookie',
  'combo',
);
const GO = { type: 'go' };

const clothIn = ({ storeroom, shelf, hangers, benches, counters }) =>
  storeroom +
  [...shelf, ...hangers, ...[...benches, ...counters].flatMap((at) => [at.bolt, at.garment])].filter(Boolean).length;

const usesCloth = ({ type, outcome }) => ['serve', 'waste', 'collide'].includes(type) || outcome === 'astray';

function invariant(before, move, after, events) {
  assert.equal(clothIn(after), clothIn(before) - events.filter(usesCloth).length, 'cloth was made or lost');
  const steps = events.map(({ step }) => step);
  assert.deepEqual(
    steps,
    steps.toSorted((a, b) => a - b),
  );
  if (move.type !== 'go' && move.type !== 'restock') return;
  assert.ok(isFair(after));
  assert.ok(after.obstacles.length + after.scissors.length <= figure(after, 'mostWalls'));
  assert.ok(after.blocks.length <= figure(after, 'mostBlocks'));
  assert.deepEqual(
    [after.workers.length, after.customers.length],
    [figure(after, 'workers'), figure(after, 'customers')],
  );
  snook.start({ seed: 'a', setup: Object.fromEntries(FIELDS.map((field) => [field, after[field]])) });
}

describeRules(snook, { fields: FIELDS, invariant, variants: [{ difficulty: 7, setup: { combo: 5, storeroom: 1 } }] });

const randomPlace = (random, { from }) =>
  from === 'shelf' || random.chance(2, 3)
    ? { to: from === 'shelf' ? 'bench' : 'counter', index: random.below(2) }
    : { to: 'hanger', index: random.below(6) };

/** Plays busy turns: random people, routes, stray walls and stray footprints. */
function busyTurns({ onRoute = () => {}, onGo = () => {} }) {
  for (const seed of seeds(sweep(10, 300))) {
    const random = new Random(seedState(seed));
    let state = snook.start({ seed, difficulty: 7, setup: { storeroom: 50, combo: 3 } });
    for (let turn = 0; turn < 12; turn++) {
      const moves = snook.moves(state);
      const some = (type, count) => times(count, () => random.pick(moves.filter((move) => move.type === type)));
      state = planned(state, [...some('worker', 3), ...some('customer', 3), ...some('wall', random.below(4))]);
      for (const source of times(5, () => random.pick(allSources().filter((each) => takesFootprint(state, each))))) {
        const place = randomPlace(random, source);
        const found = route(deepFreeze(state), source, place);
        const next = playAll(snook, state, ...(found ?? [])).state;
        if (found) onRoute(state, source, place, next);
        state = next;
      }
      state = planned(state, some('footprint', random.below(4)));
      const played = playAll(snook, state, GO);
      onGo(state, played);
      state = played.state;
    }
  }
}

describe('snook: the preview', () => {
  it('is what then happens, from the public fields alone', () => {
    const outcomes = new Set();
    busyTurns({
      onGo(before, { state, events, points }) {
        const shown = Object.fromEntries([...FIELDS, 'difficulty'].map((field) => [field, before[field]]));
        const preview = previewGo({ ...viaJson(shown), footprints: before.footprints.toReversed() });
        assert.equal(preview.points, points);
        assert.deepEqual(
          preview.events,
          events.slice(
            0,
            events.findIndex(({ type }) => type === 'next-turn'),
          ),
        );
        assert.deepEqual([preview.after.hangers, preview.after.combo], [state.hangers, state.combo]);
        invariant(before, GO, state, events);
        for (const { id, end, at, outcome, start, squares } of preview.trips) {
          outcomes.add(outcome);
          const endings = events.filter(({ type, trip }) => trip === id && (type === 'arrive' || type === 'collide'));
          assert.deepEqual(
            endings.map((event) => [event.step, event.at]),
            [[end, at]],
          );
          assert.equal(end, start + squares.length - (endings[0].swap === false ? 1 : 0));
        }
      },
    });
    assert.deepEqual([...outcomes].sort(), ['astray', 'collision', 'good', 'returned']);
  });
});

describe('snook: the router', () => {
  const bolt = { color: 'a', pattern: 'solid' };
  const open = (setup) =>
    snook.start({
      seed: 'a',
      setup: { shelf: times(6, () => bolt), benches: [{ x: 3 }, { x: 7 }], counters: [{ x: 4 }, { x: 2 }], ...setup },
    });
  const shelf = (index) => ({ from: 'shelf', index });
  const bench = (index) => ({ to: 'bench', index });
  const routed = (state, ...args) => playAll(snook, state, ...route(state, ...args)).state;

  it('gives legal moves that reach the place and change no other path', () => {
    let routes = 0;
    busyTurns({
      onRoute(before, source, place, after) {
        routes++;
        const paths = tracePlan(after);
        const others = (list) =>
          list.filter((path) => path.source.from !== source.from || path.source.index !== source.index);
        assert.deepEqual([paths.at(-1).source, paths.at(-1).place], [source, place]);
        assert.deepEqual(
          others(paths).map(({ squares }) => squares),
          others(tracePlan(before)).map(({ squares }) => squares),
        );
      },
    });
    assert.ok(routes > 200, `only ${routes} routes`);
  });

  it('takes the shortest way, with the fewest pieces', () => {
    for (const index of range(6)) {
      const state = routed(open(), shelf(index), bench(1));
      assert.deepEqual([tracePlan(state)[0].squares.length, state.walls.length], [14 - index, 1]);
    }
    assert.equal(route(open(), { from: 'bench', index: 0 }, { to: 'counter', index: 0 }).length, 1);
    assert.equal(
      route(
        open({
          obstacles: [
            [3, 6, 'right'],
            [3, 5, 'up'],
          ],
        }),
        shelf(5),
        bench(0),
      ).length,
      1,
    );
  });

  it('lifts an earlier route’s walls, and displaces a rival only when asked', () => {
    const first = routed(open(), shelf(5), bench(0));
    assert.deepEqual(routed(first, shelf(5), bench(1)), routed(open(), shelf(5), bench(1)));
    assert.deepEqual(playAll(snook, first, ...unroute(first, shelf(5))).state, open());
    assert.equal(route(first, shelf(4), bench(0)), null);
    assert.deepEqual(routed(first, shelf(4), bench(0), { displace: true }), routed(open(), shelf(4), bench(0)));
  });

  it('leaves the other counter’s doorway open', () => {
    const first = routed(open(), { from: 'bench', index: 0 }, { to: 'counter', index: 1 });
    assert.ok(route(first, { from: 'bench', index: 1 }, { to: 'counter', index: 0 }));
  });

  it('steers round a collision', () => {
    const garment = { kind: 'shirt', ...bolt };
    const busy = open({ benches: [{ x: 3, garment }, { x: 7 }], footprints: [{ from: 'bench', index: 0 }] });
    const outcomes = (state) => previewGo(state).trips.map(({ outcome }) => outcome);
    assert.deepEqual(outcomes(planned(busy, route(open(), shelf(2), bench(1)))), ['collision', 'collision']);
    assert.deepEqual(outcomes(routed(busy, shelf(2), bench(1))), ['good', 'good']);
  });

  it('goes through or round a square', () => {
    const crosses = (options, cell) =>
      tracePlan(routed(open(), shelf(0), bench(1), options))[0]
        .squares.map(String)
        .includes(cell);
    assert.deepEqual([crosses({}, '2,5'), crosses({ through: [2, 5] }, '2,5')], [false, true]);
    assert.deepEqual([crosses({}, '5,1'), crosses({ avoid: [5, 1] }, '5,1')], [true, false]);
  });

  it('finds nothing where a door is walled up, and such a floor is unfair', () => {
    const shut = open({
      obstacles: [
        [0, 1, 'right'],
        [0, 1, 'up'],
        [0, 0, 'up'],
      ],
    });
    assert.deepEqual([route(shut, shelf(0), bench(0)), isFair(shut), isFair(open())], [null, false, true]);
  });
});

describe('snook: deals', () => {
  const deals = (difficulty, count = 600) => seeds(count).map((seed) => snook.start({ seed, difficulty }));
  const first = deals(1);
  const pairs = (as, bs) => evenly(as.flatMap((a) => bs.map((b) => [a, b])));
  const filled = (things) => range(6).filter((index) => things[index]);

  it('opens each level with its figures', () => {
    const opening = levelsOf(snook).map((difficulty) => {
      const { shelf, storeroom, customers, workers, hangers, obstacles, wildcard } = snook.start({
        seed: 'a',
        difficulty,
      });
      assert.deepEqual([filled(shelf).length, obstacles, !!wildcard], [5, [], true]);
      return [5 + storeroom, customers.length, workers.length, filled(hangers).length].join();
    });
    assert.deepEqual(opening, ['10,2,4,3', '12,2,4,3', '14,3,4,2', '16,3,3,2', '18,3,3,2', '22,4,4,2', '26,4,4,2']);
  });

  it('deals cloth, workers, places and wildcards evenly', () => {
    const all = (field) => first.flatMap((state) => state[field]).filter(Boolean);
    assertShares(
      all('shelf').map(({ color, pattern }) => [color, pattern]),
      pairs(COLORS, PATTERNS),
    );
    assertShares(
      all('hangers').map(({ kind, pattern }) => [kind, pattern]),
      pairs(KINDS, PATTERNS),
    );
    assertShares(
      all('workers').map(({ color, pants }) => [color, pants]),
      pairs(COLORS, PATTERNS),
    );
    assertShares(
      first.map(({ shelf }) => shelf.indexOf(null)),
      evenly(range(6)),
    );
    assertShares(
      first.flatMap(({ hangers }) => filled(hangers)),
      evenly(range(6)),
    );
    assertShares(
      all('benches').map(({ x }) => x),
      evenly([1, 3, 5, 7]),
    );
    assertShares(
      all('counters').map(({ x }) => x - 1),
      evenly(range(8)),
    );
    assertShares(
      all('wildcard').map(({ kind }) => kind),
      evenly(WILDCARDS),
    );
    assertShares(
      all('wildcard').map(({ x }) => x),
      evenly(range(10)),
    );
    assertShares(
      all('wildcard').map(({ y }) => y),
      evenly(range(8)),
    );
  });

  it('deals customers with one trait wrong or both, by the level', () => {
    const wrong = (customer) =>
      ['color', 'pattern'].filter((trait) => new Set(KINDS.map((kind) => customer[kind][trait])).size === 2);
    for (const [index, both] of [0, 0, 25, 50, 100, 100, 100].entries()) {
      const draws = deals(index + 1, 150).flatMap(({ customers }) => customers.map(wrong));
      assertShares(draws, { color: 100 - both, pattern: 100 - both, 'color,pattern': 2 * both });
    }
  });

  it('moves either bench and either counter, to any free place', () => {
    const setup = { benches: [{ x: 1 }, { x: 3 }], counters: [{ x: 1 }, { x: 2 }] };
    const next = seeds(400).map((seed) => snook.play(snook.start({ seed, setup }), GO).state);
    const columns = (field) => next.map((state) => state[field].map(({ x }) => x));
    assertShares(columns('benches'), evenly(['5,3', '7,3', '1,5', '1,7']));
    assertShares(columns('counters'), evenly([3, 4, 5, 6, 7, 8].flatMap((x) => [`${x},2`, `1,${x}`])));
  });

  it('makes one wall in five scissors, and keeps blocks in the middle', () => {
    const layouts = first.map((state) => layOut(new Random(state.random), state, [2, 1]));
    const all = (field) => layouts.flatMap((layout) => layout[field]);
    assertShares([...all('scissors').map(() => 'scissors'), ...all('obstacles').map(() => 'wall')], {
      scissors: 1,
      wall: 4,
    });
    assertShares(
      all('scissors').map(({ points }) => points),
      evenly(DIRECTIONS),
    );
    assertShares(all('blocks'), pairs([2, 3, 4, 5, 6, 7], [2, 3, 4, 5]));
  });

  it('leaves the floor bare when no fair layout turns up', () => {
    const { obstacles, blocks, wildcard } = layOut(new Random(seedState('a')), first[0], [120, 4]);
    assert.deepEqual([obstacles, blocks, !!wildcard], [[], [], true]);
  });
});
