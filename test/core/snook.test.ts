/** Snook's rules, one at a time, from set positions. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { times } from '../../src/core/lists.js';
import { closingBill } from '../../src/puzzles/snook/rules/closing.js';
import { isWanted, moodOf, sewnBy, wants } from '../../src/puzzles/snook/rules/cloth.js';
import { pieceEdges, placements, stockLeft } from '../../src/puzzles/snook/rules/pieces.js';
import { route } from '../../src/puzzles/snook/rules/route.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { playAll } from '../support/contract.js';

const GO = { type: 'go' };
const BOLT = { color: 'b', pattern: 'solid' };
const WORKER = { color: 'a', bandana: 'solid', shirt: 'stripes', pants: 'spots' };
const WANTED = { kind: 'bandana', ...BOLT };
const UNWANTED = { kind: 'shirt', color: 'a', pattern: 'spots' };
const customer = (patience = 8) => ({
  bandana: { color: 'a', pattern: 'spots' },
  shirt: { color: 'b', pattern: 'spots' },
  pants: { color: 'b', pattern: 'stripes' },
  patience,
});
const six = (things = {}) => times(6, (index) => things[index] ?? null);
const benches = (first = {}, second = {}) => [
  { x: 3, ...first },
  { x: 7, ...second },
];
const counters = (first = {}, second = {}) => [
  { x: 4, ...first },
  { x: 8, ...second },
];
const from = (source, index) => ({ from: source, index });
const wall = (piece, x, y, turn) => ({ piece, edges: pieceEdges(piece, [x, y], turn) });

const shop = (setup = {}, difficulty = 1) =>
  snook.start({
    seed: 'harbor',
    difficulty,
    setup: {
      shelf: six(),
      hangers: six(),
      workers: [WORKER, WORKER],
      customers: [customer(), customer()],
      benches: benches(),
      counters: counters(),
      wildcard: null,
      ...setup,
    },
  });

function go(setup, difficulty = 1) {
  const played = playAll(snook, shop(setup, difficulty), GO);
  const of = (type) => played.events.filter((event) => event.type === type);
  const scored = (reason) => of('score').flatMap((event) => (event.reason === reason ? [event.points] : []));
  return { ...played, of, scored, trips: of('depart').map(({ trip }) => trip) };
}

/** The top bolt goes along row 6, and up into the bench at x = 3. */
const FEED = { shelf: six({ 5: BOLT }), walls: [wall('L', 4, 6, 1)], footprints: [from('shelf', 5)] };
/** The bench at x = 3 sends a garment straight down to the counter at x = 4. */
const deliver = (garment, counter = { customer: 0 }) => ({
  benches: benches({ garment }),
  counters: counters(counter),
  footprints: [from('bench', 0)],
});
/** Both customers are served before anything moves. */
const BOTH = { counters: counters({ customer: 0, garment: WANTED }, { customer: 1, garment: WANTED }) };

describe('snook: worked examples', () => {
  it('knows what a customer wants', () => {
    assert.deepEqual(wants(customer()), [
      { kind: 'bandana', color: 'b', pattern: 'solid' },
      { kind: 'shirt', color: 'c', pattern: 'solid' },
      { kind: 'pants', color: 'c', pattern: 'spots' },
    ]);
  });

  it('nets 3 for an L; 2 and 9 for a T; 1, 8 and 15 for a +', () => {
    // Three good trips that each turn in one of the squares round the point (4, 4).
    const net = (piece, count) => {
      const { scored } = go({
        shelf: six({ 3: BOLT }),
        hangers: six({ 2: WANTED }),
        benches: benches({ garment: WANTED }),
        walls: [wall(piece, 4, 4, piece === 'L' ? 1 : 0)],
        footprints: [from('shelf', 3), from('bench', 0), from('hanger', 2)].slice(0, count),
      });
      return [...scored('corner'), ...scored('walls')].reduce((a, b) => a + b);
    };
    assert.deepEqual(
      [net('L', 1), net('T', 1), net('T', 2), net('+', 1), net('+', 2), net('+', 3)],
      [3, 2, 9, 1, 8, 15],
    );
  });

  it('scores 94 for a bolt sewn and served', () => {
    const { points, events } = playAll(
      snook,
      shop({ shelf: six({ 5: BOLT }) }),
      { type: 'worker', bench: 0, worker: 0 },
      { type: 'customer', counter: 0, customer: 0 },
      { type: 'footprint', from: 'shelf', index: 5 },
      { type: 'footprint', from: 'bench', index: 0 },
      {
        type: 'wall',
        piece: 'L',
        edges: [
          [3, 6, 'right'],
          [3, 5, 'up'],
        ],
      },
      GO,
    );
    assert.equal(points, 94);
    assert.deepEqual(
      events.map((event) => `${event.step} ${event.type === 'score' ? `${event.points} at ${event.at}` : event.type}`),
      ['0 -5 at null', '0 -1 at null', '1 depart', '1 1 at -1,6', '6 arrive', '6 30 at 3,8', '6 4 at 3,6', '6 sew']
        .concat('7 depart', '7 1 at 4,8', '15 arrive', '15 24 at 4,-1', '15 20 at 4,-1', '15 serve', '15 20 at 4,-1')
        .concat('16 next-turn', '16 closing-soon'),
    );
  });
});

describe('snook: planning', () => {
  const refusal = (state, move) => snook.play(state, move).code;

  it('moves a placed person, and sends whoever was there back in line', () => {
    const place = (bench, worker) => ({ type: 'worker', bench, worker });
    const staff = (...moves) => playAll(snook, shop(), ...moves).state.benches.map(({ worker }) => worker);
    assert.deepEqual(staff(place(0, 0), place(1, 1)), [0, 1]);
    assert.deepEqual(staff(place(0, 0), place(1, 1), place(1, 0)), [null, 0]);
    assert.deepEqual(staff(place(0, 0), place(0, null)), [null, null]);
    assert.equal(refusal(shop(), place(0, 2)), 'no-such-worker');
    assert.equal(refusal(shop(), { type: 'customer', counter: 0, customer: 3 }), 'no-such-customer');
  });

  it('toggles footprints, and sets one when a worker comes to a bench with a garment', () => {
    const state = shop({ benches: benches({ garment: WANTED }) });
    const toggle = { type: 'footprint', ...from('bench', 1) };
    assert.deepEqual(playAll(snook, state, toggle).state.footprints, [from('bench', 1)]);
    assert.deepEqual(playAll(snook, state, toggle, toggle).state.footprints, []);
    const staff = { type: 'worker', bench: 0, worker: 0 };
    assert.deepEqual(playAll(snook, state, staff, staff).state.footprints, [from('bench', 0)]);
    for (const source of [from('shelf', 0), from('hanger', 0), from('bench', 2)]) {
      assert.equal(refusal(state, { type: 'footprint', ...source }), 'nothing-to-move');
    }
  });

  it('has six pieces, which turn but do not flip', () => {
    const count = (piece) => placements(piece).size;
    assert.deepEqual(['I', 'L', 'T', 'S', 'Z', '+'].map(count), [142, 252, 252, 110, 110, 63]);
    const rising = [
      [2, 2, 'up'],
      [2, 3, 'right'],
      [3, 3, 'up'],
    ];
    assert.ok(snook.play(shop(), { type: 'wall', piece: 'S', edges: rising }).ok);
    assert.equal(refusal(shop(), { type: 'wall', piece: 'Z', edges: rising }), 'wall-misfit');
    assert.equal(refusal(shop(), { type: 'wall', piece: 'I', edges: [[9, 0, 'right']] }), 'wall-misfit');
  });

  it('keeps walls off walls, obstacles and blocks, and within the stock', () => {
    const state = shop({ walls: [wall('T', 1, 1, 0)], obstacles: [[5, 5, 'up']], blocks: [[7, 3]] });
    for (const edge of [
      [1, 0, 'up'],
      [5, 5, 'up'],
      [6, 3, 'right'],
    ]) {
      assert.equal(refusal(state, { type: 'wall', piece: 'I', edges: [edge] }), 'edge-taken');
    }
    assert.deepEqual(
      ['I', 'L', 'T', 'S', 'Z', '+'].map((piece) => stockLeft(state, piece)),
      [2, 8, 0, 1, 1, 1],
    );
    assert.equal(refusal(state, { type: 'wall', ...wall('T', 3, 6, 0) }), 'out-of-stock');
    assert.equal(refusal(state, { type: 'lift', wall: 1 }), 'no-such-wall');
    assert.deepEqual(playAll(snook, state, { type: 'lift', wall: 0 }).state.walls, []);
  });

  it('takes a whole plan back for nothing', () => {
    const state = shop({ ...FEED, benches: benches({ worker: 1 }), counters: counters({ customer: 1 }) });
    assert.deepEqual(playAll(snook, state, { type: 'reset' }).state, shop({ shelf: FEED.shelf }));
  });
});

describe('snook: travel', () => {
  it('turns back at a lone wall or a dead end, at 2 a square', () => {
    const deadEnd = [
      [2, 6, 'right'],
      [2, 6, 'up'],
      [2, 5, 'up'],
    ];
    for (const obstacles of [deadEnd.slice(0, 1), deadEnd]) {
      const { scored, state } = go({ ...FEED, walls: [], obstacles, storeroom: 0 });
      assert.deepEqual(scored('returned'), [-10]);
      assert.deepEqual(state.shelf, FEED.shelf);
    }
  });

  it('takes blocks for walls, and pays for each piece at a corner', () => {
    const under = wall('I', 3, 6, 0);
    assert.deepEqual(go({ ...FEED, blocks: [[4, 6]], walls: [under] }).scored('corner'), [4]);
    assert.deepEqual(go({ ...FEED, walls: [under, wall('T', 4, 6, 3)] }).scored('corner'), [11]);
  });

  it('pays for three corners at most, and values a long trip at 5', () => {
    const state = shop({ shelf: six({ 0: BOLT }) });
    const moves = route(state, from('shelf', 0), { to: 'bench', index: 0 }, { through: [8, 3] });
    assert.equal(playAll(snook, state, ...moves, GO).events.find(({ reason }) => reason === 'good-trip').points, 5);
    const walls = [wall('L', 2, 1, 1), wall('L', 1, 3, 3), wall('L', 3, 2, 1), wall('L', 2, 5, 3), wall('L', 4, 4, 1)];
    const five = go({ shelf: state.shelf, footprints: [from('shelf', 0)], walls });
    assert.deepEqual([five.scored('corner'), five.scored('good-trip')], [[4, 4, 4], [20]]);
  });

  it('loses a thing that ends in the wrong place, and pays no corner', () => {
    const { scored, state, of } = go({ ...FEED, walls: [wall('L', 3, 6, 1)], storeroom: 0, combo: 2 });
    assert.deepEqual([scored('astray'), scored('corner'), state.shelf], [[-52], [], six()]);
    assert.deepEqual(of('combo-break'), [{ type: 'combo-break', combo: 2, step: 5 }]);
    assert.deepEqual(go({ ...FEED, walls: [] }).scored('astray'), [-40]);
    assert.deepEqual(go({ hangers: six({ 0: WANTED }), footprints: [from('hanger', 0)] }).scored('astray'), [-40]);
  });

  it('collides in a swap, where neither enters', () => {
    const footprints = [from('shelf', 0), from('hanger', 0)];
    const { trips, scored, of } = go({ shelf: six({ 0: BOLT }), hangers: six({ 0: WANTED }), footprints });
    assert.deepEqual(
      trips.map(({ squares, end }) => [squares.length, end]),
      [
        [5, 6],
        [5, 6],
      ],
    );
    assert.deepEqual(scored('collision'), [-50, -50]);
    assert.ok(of('collide').every(({ swap }) => swap));
  });

  it('collides in a shared square, which counts but gives nothing', () => {
    const { scored, of } = go({
      ...deliver(WANTED),
      shelf: six({ 2: BOLT }),
      footprints: [from('shelf', 2), from('bench', 0)],
      wildcard: { x: 4, y: 3, kind: 'shirt' },
    });
    assert.deepEqual([scored('collision'), of('pickup'), of('arrive')], [[-50, -50], [], []]);
  });

  it('hangs a bench’s garment for its value, and moves a hanger’s at 2 a square', () => {
    const hung = go({ ...deliver(WANTED), walls: [wall('L', 4, 6, 0)] });
    assert.deepEqual([hung.scored('good-trip'), hung.state.hangers], [[26], six({ 5: WANTED })]);
    const moved = go({
      hangers: six({ 0: WANTED, 1: UNWANTED }),
      footprints: [from('hanger', 0)],
      walls: [wall('L', 9, 1, 0), wall('L', 9, 3, 3)],
    });
    assert.deepEqual([moved.scored('returned'), moved.scored('waste'), moved.scored('corner')], [[-4], [-5], []]);
    assert.deepEqual(moved.state.hangers, six({ 1: WANTED }));
  });

  it('wastes what waits at a bench or a counter', () => {
    const bench = go({ ...FEED, benches: benches({ bolt: { color: 'c', pattern: 'spots' } }) });
    assert.deepEqual([bench.scored('waste'), bench.state.benches[0].bolt], [[-5], BOLT]);
    const counter = go(deliver(WANTED, { garment: UNWANTED }));
    assert.deepEqual([counter.scored('waste'), counter.scored('fresh-from-bench')], [[-5], []]);
    assert.deepEqual(counter.state.counters[0].garment, WANTED);
  });

  it('takes a step’s arrivals at benches before those at counters', () => {
    const { of } = go({
      ...deliver(WANTED),
      shelf: six({ 2: BOLT }),
      walls: [wall('L', 4, 3, 1)],
      footprints: [from('bench', 0), from('shelf', 2)],
    });
    assert.deepEqual(
      of('arrive').map(({ step, place }) => [step, place.to]),
      [
        [9, 'bench'],
        [9, 'counter'],
      ],
    );
  });

  it('scores scissors by the way that they point', () => {
    const points = (way) => go({ ...FEED, scissors: [{ x: 1, y: 6, points: way }] }).points - go(FEED).points;
    assert.deepEqual(['right', 'left', 'up', 'down'].map(points), [10, -10, 0, 0]);
  });
});

describe('snook: sewing', () => {
  it('sews the kind on which the worker wears the pattern', () => {
    assert.deepEqual(sewnBy(WORKER, { color: 'c', pattern: 'spots' }), { kind: 'pants', color: 'c', pattern: 'spots' });
  });

  it('sews a waiting bolt first, and only one bolt a turn', () => {
    const setup = { ...FEED, footprints: [...FEED.footprints, from('bench', 0)] };
    const { of, trips, state } = go({ ...setup, benches: benches({ worker: 0, bolt: BOLT }) });
    assert.deepEqual([of('sew').map(({ step }) => step), trips.map(({ start }) => start)], [[0], [1, 1]]);
    assert.deepEqual([state.benches[0].bolt, state.benches[0].garment], [BOLT, null]);
  });

  it('keeps what it sews after sending off a held garment, and sews nothing while it holds one', () => {
    const held = benches({ worker: 0, bolt: BOLT, garment: UNWANTED });
    const sent = go({ benches: held, footprints: [from('bench', 0)] });
    assert.deepEqual([sent.of('sew')[0].step, sent.trips.length, sent.state.benches[0].garment], [1, 1, WANTED]);
    assert.deepEqual(go({ benches: held }).of('sew'), []);
  });

  it('pays 15 when spool, worker and bolt are all alike or all different', () => {
    const sew = (spool, color) => go({ benches: benches({ worker: 0, spool, bolt: { ...BOLT, color } }) });
    const cases = [
      ['a', 'a'],
      ['c', 'b'],
      ['a', 'b'],
      ['b', 'b'],
      [null, 'a'],
      ['black', 'b'],
      ['b', 'black'],
    ];
    assert.deepEqual(
      cases.map((pair) => sew(...pair).scored('spool')),
      [[15], [15], [], [], [], [], []],
    );
    for (const [spool, color] of cases) assert.equal(sew(spool, color).state.benches[0].spool, color);
  });

  it('charges for an idle worker, drops an idle spool, and pays nothing for an idle footprint', () => {
    const { points, state } = go({ benches: benches({ worker: 0, spool: 'a' }), footprints: [from('bench', 0)] });
    assert.deepEqual([points, state.benches[0].spool], [-6, null]);
  });

  it('lets a bolt, but no garment, take the wildcard', () => {
    const sewn = (kind) => go({ ...FEED, benches: benches({ worker: 0 }), wildcard: { x: 1, y: 6, kind } });
    assert.deepEqual(sewn('pants').state.benches[0].garment, { ...BOLT, kind: 'pants' });
    assert.deepEqual(sewn('stripes').state.benches[0].garment, { kind: 'shirt', color: 'black', pattern: 'stripes' });
    assert.deepEqual(sewn('stripes').of('waste'), []);
    assert.deepEqual(go({ ...deliver(WANTED), wildcard: { x: 4, y: 4, kind: 'spots' } }).of('pickup'), []);
    assert.ok(isWanted(customer(), { ...WANTED, color: 'black' }));
    assert.ok(!isWanted(customer(), { ...WANTED, color: 'black', pattern: 'spots' }));
  });
});

describe('snook: customers and the combo', () => {
  it('has three moods', () => {
    assert.equal(times(8, (i) => moodOf(customer(i + 1))[0]).join(''), 'rryyssss');
  });

  it('pays 20 times the combo for a smile, and 10 otherwise', () => {
    assert.deepEqual(go({ ...BOTH, combo: 3 }).scored('delighted'), [80, 100]);
    const late = go({ ...deliver(WANTED), customers: [customer(4)], combo: 3 });
    assert.deepEqual([late.scored('satisfied'), late.state.combo], [[10], 3]);
  });

  it('charges each level’s price for an unwanted garment and a walk-out', () => {
    const costs = (reason, setup) => times(7, (index) => -go(setup, index + 1).scored(reason)[0]);
    assert.deepEqual(costs('unwanted', deliver(UNWANTED)), [1, 1, 2, 3, 5, 6, 7]);
    assert.deepEqual(costs('unwanted', { ...deliver(UNWANTED), customers: [customer(4)] }), [2, 2, 5, 7, 10, 12, 15]);
    assert.deepEqual(costs('walk-out', { customers: [customer(1)] }), [2, 2, 5, 10, 15, 20, 25]);
  });

  it('wears the patience of those in line only', () => {
    const { state } = go({ customers: [customer(1), customer(3)], counters: counters({ customer: 0 }) });
    assert.deepEqual([state.customers, state.counters[0].customer], [[customer(1), customer(2)], null]);
  });

  it('breaks the combo on an unwanted garment, a walk-out, a waste, or too few served', () => {
    const combo = (setup, difficulty) => go({ ...setup, combo: 4 }, difficulty).state.combo;
    assert.deepEqual([combo(deliver(WANTED), 5), combo(deliver(WANTED), 6), combo(BOTH, 6), combo({})], [5, 0, 6, 0]);
    assert.equal(combo(deliver(UNWANTED)), 0);
    assert.equal(combo({ ...deliver(WANTED), customers: [customer(), customer(1)] }), 0);
    assert.equal(combo({ ...BOTH, ...FEED, benches: benches({ bolt: BOLT }) }), 0);
  });
});

describe('snook: the cookie', () => {
  const onPath = { x: 4, y: 4, freshness: 3 };

  it('appears when the combo passes a multiple of three and holds', () => {
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((combo) => go({ ...BOTH, combo }).state.cookie?.freshness),
      [undefined, 5, 5, undefined, 5],
    );
    assert.equal(go({ ...BOTH, combo: 2, customers: [customer(), customer(), customer(1)] }).state.cookie, null);
  });

  it('stays put and goes stale, until the combo breaks', () => {
    assert.deepEqual(go({ ...BOTH, combo: 2, cookie: onPath }).state.cookie, { ...onPath, freshness: 2 });
    assert.equal(go({ ...BOTH, cookie: { ...onPath, freshness: 1 } }).state.cookie.freshness, 1);
    assert.equal(go({ combo: 3, cookie: onPath }).state.cookie, null);
  });

  it('pays at a bench with a worker, and costs anywhere else', () => {
    const cookie = { x: 0, y: 6, freshness: 3 };
    assert.deepEqual(go({ ...FEED, cookie, benches: benches({ worker: 0 }) }, 4).scored('cookie-for-worker'), [24]);
    assert.deepEqual(go({ ...FEED, cookie }).scored('cookie-lost'), [-10]);
    assert.deepEqual(go({ ...FEED, cookie, walls: [] }).scored('cookie-lost'), [-10]);
  });

  it('serves a customer whatever the garment, and leaves the combo alone', () => {
    const { scored, state } = go({ ...deliver(UNWANTED), cookie: onPath, combo: 4 });
    assert.deepEqual([scored('cookie-for-customer'), scored('unwanted'), state.combo], [[20], [], 4]);
  });

  it('restores the line’s patience from an empty counter', () => {
    const { state } = go({ ...deliver(WANTED, {}), cookie: onPath, customers: [customer(1), customer(2)] });
    assert.deepEqual(state.customers, [customer(7), customer(7)]);
  });

  it('outlasts the combo only if it is being carried', () => {
    // The bolt is lost on step 3; the garment reaches row 7 on step 1 and row 4 on step 4.
    const setup = { ...deliver(UNWANTED), shelf: FEED.shelf, walls: [wall('L', 1, 6, 1)], combo: 3 };
    const treats = (y) =>
      go({ ...setup, footprints: [from('bench', 0), from('shelf', 5)], cookie: { x: 4, y } }).scored(
        'cookie-for-customer',
      );
    assert.deepEqual([treats(7), treats(4)], [[20], []]);
  });
});

describe('snook: between turns', () => {
  it('replaces those who left, refills the shelf, and moves a bench and a counter', () => {
    const stays = { ...WORKER, color: 'c' };
    const { state, of } = go({ ...FEED, workers: [WORKER, stays], benches: benches({ worker: 0 }), storeroom: 7 });
    assert.deepEqual([state.workers.length, state.workers[0], state.walls, state.footprints], [4, stays, [], []]);
    assert.deepEqual([state.shelf.filter(Boolean).length, state.storeroom, of('closing-soon')], [5, 2, []]);
    assert.equal(state.benches.filter(({ x }) => x === 1 || x === 5).length, 1);
    assert.equal(state.counters.filter(({ x }) => x !== 4 && x !== 8).length, 1);
    assert.deepEqual(state.benches[0].garment, WANTED);
  });

  it('adds a wall each turn, and a block for each unhappy customer, up to the level’s most', () => {
    const setup = {
      ...deliver(UNWANTED),
      customers: [customer(), customer(1)],
      obstacles: [
        [0, 0, 'up'],
        [1, 0, 'up'],
      ],
    };
    const clutter = ({ state }) => [state.obstacles.length + state.scissors.length, state.blocks.length];
    assert.deepEqual(
      [7, 3, 2, 1].map((level) => clutter(go(setup, level))),
      [
        [3, 2],
        [3, 1],
        [2, 0],
        [0, 0],
      ],
    );
  });

  it('restocks', () => {
    const setup = {
      ...FEED,
      benches: benches({ worker: 0, spool: 'c' }),
      counters: counters({ customer: 0 }),
      combo: 3,
    };
    const before = shop({ ...setup, customers: [customer(1), customer(5)], cookie: { x: 0, y: 0 } }, 7);
    const { state, points } = playAll(snook, before, { type: 'restock' });
    assert.deepEqual([points, state.combo, state.cookie, state.walls, state.footprints], [-30, 0, null, [], []]);
    assert.deepEqual(
      state.customers.map(({ patience }) => patience),
      [4, 8, 8, 8],
    );
    assert.deepEqual([state.storeroom, state.shelf.map(Boolean)], [before.storeroom, before.shelf.map(Boolean)]);
    assert.deepEqual([state.benches, state.blocks.length], [shop({ benches: benches({ spool: 'c' }) }).benches, 2]);
    assert.notDeepEqual(state.workers.slice(0, 2), before.workers);
    assert.equal(snook.play(shop({ storeroom: 0 }), { type: 'restock' }).code, 'storeroom-empty');
  });

  it('charges 5 at closing for each loose end, and twice for what fits two', () => {
    const black = { ...WANTED, color: 'black' };
    const before = shop({
      storeroom: 2,
      shelf: six({ 0: BOLT, 1: { ...BOLT, color: 'black' } }),
      hangers: six({ 0: WANTED, 1: black }),
      benches: benches({ bolt: BOLT, garment: black }),
      counters: counters({ customer: 0 }, { garment: WANTED }),
      customers: [customer(2), customer(3)],
    });
    const { state, points } = playAll(snook, before, { type: 'close' });
    assert.deepEqual(
      closingBill(before).lines.map(({ count }) => count),
      [1, 2, 2, 1, 1, 2, 1],
    );
    assert.deepEqual([points, closingBill(before).cost, state.over], [-50, 50, true]);
  });

  it('closes by itself after 200 Goes and restocks', () => {
    const { state } = playAll(snook, shop({ storeroom: 20 }), ...times(199, (i) => (i % 2 ? GO : { type: 'restock' })));
    assert.ok(!state.over);
    const last = playAll(snook, state, GO);
    assert.deepEqual([last.state.over, last.events.at(-1).type], [true, 'closed']);
  });
});

describe('snook: setup', () => {
  const bad = [
    ['workers', [{ ...WORKER, shirt: 'solid' }]],
    ['benches', benches({ x: 7 })],
    ['benches', benches({ worker: 0 }, { worker: 0 })],
    ['counters', counters({ customer: 3 })],
    ['footprints', [from('shelf', 0)]],
    ['footprints', [from('bench', 0), from('bench', 0)]],
    ['obstacles', [[0, 7, 'up']]],
    ['blocks', [[0, 3]]],
    [
      'blocks',
      [
        [3, 3],
        [3, 3],
      ],
    ],
    ['walls', [wall('T', 2, 2, 0), wall('T', 5, 5, 0)]],
    ['walls', [wall('L', 2, 2, 0), wall('I', 2, 2, 0)]],
    ['storeroom', 1e9],
  ];
  it('names the field that disagrees', () => {
    for (const [field, value] of bad) {
      assert.throws(() => shop({ [field]: value }), { name: 'RangeError', message: RegExp(`setup.${field}`) });
    }
  });
});
