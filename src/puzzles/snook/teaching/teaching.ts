/** Snook's two lessons, and the pictures of how to play. */
import { type Cell, type LessonStep, times } from '../../../core/index.js';
import { type Box, box, type HelpTopic } from '../../../kit/index.js';
import { PATIENCE, PLACES } from '../rules/levels.js';
import { isPlanning, planned } from '../rules/plan.js';
import type { Bench, Color, Customer, Kind, Pattern, PlanMove, ScoreReason, Shop } from '../rules/state.js';
import type { SnookEvent, SnookMove, SnookSetup, SnookState } from '../rules/state.js';
import type { Guidance } from '../view/guidance.js';
import type { Layout } from '../view/layout.js';
import { send } from '../view/sending.js';
import type { Spot } from '../view/spots.js';

type Step = LessonStep<SnookState, SnookMove, SnookEvent>;
type Worn = [Color, Pattern];
type Errand = readonly [from: Spot, to: Spot, via?: Cell];

const rack = <T>(things: Record<number, T>): (T | null)[] => times(PLACES, (index) => things[index] ?? null);

const benches = (spool: Bench['spool']): Bench[] =>
  [3, 7].map((x) => ({ x, worker: null, bolt: null, garment: null, spool }));

function customer(...worn: Worn[]): Customer {
  const [bandana, shirt, pants] = worn.map(([color, pattern]) => ({ color, pattern }));
  return { bandana, shirt, pants, patience: PATIENCE };
}

export const SHOP: SnookSetup = {
  shelf: rack({}),
  hangers: rack({}),
  storeroom: 9,
  workers: [
    { color: 'a', bandana: 'spots', shirt: 'stripes', pants: 'solid' },
    { color: 'b', bandana: 'solid', shirt: 'stripes', pants: 'spots' },
    { color: 'c', bandana: 'solid', shirt: 'spots', pants: 'stripes' },
  ],
  customers: [
    customer(['a', 'spots'], ['b', 'spots'], ['b', 'stripes']),
    customer(['c', 'stripes'], ['c', 'stripes'], ['a', 'stripes']),
  ],
  benches: benches(null),
  counters: [4, 7].map((x) => ({ x, customer: null, garment: null })),
  walls: [],
  footprints: [],
  obstacles: [],
  blocks: [],
  scissors: [],
  wildcard: null,
  cookie: null,
  combo: 0,
};

const shirt = { hangers: rack({ 2: { kind: 'shirt', color: 'c', pattern: 'solid' } as const }) };
const bolt = (color: Color, pattern: Pattern): Partial<SnookSetup> => ({ shelf: rack({ 4: { color, pattern } }) });
const sewing = (worker: number, to: number, via?: Cell): Errand[] => [
  ['shelf-4', `worker-${worker}`, via],
  [`worker-${worker}`, `customer-${to}`],
];

/** A position whose moves are those of some sendings. They are worked out only when it is shown. */
function position(
  name: string,
  fields: Partial<SnookSetup>,
  errands: readonly Errand[],
  ...last: SnookMove[]
): Omit<Step, 'judge'> {
  const setup = { ...SHOP, ...fields };
  let moves: SnookMove[] | undefined;
  const plan = (): PlanMove[] =>
    errands.reduce<PlanMove[]>((made, errand) => {
      const more = send(planned<Shop>({ ...setup, difficulty: 1 }, made), ...errand);
      return Array.isArray(more) ? [...made, ...more] : made;
    }, []);
  return {
    name,
    setup,
    get moves() {
      return (moves ??= [...plan(), ...last]);
    },
  };
}

/** A step that is solved by a Go that scores for a reason so many times. */
const turn = (
  name: string,
  fields: Partial<SnookSetup>,
  errands: readonly Errand[],
  reason: ScoreReason = 'delighted',
  count: number = 1,
): Step =>
  Object.assign(position(name, fields, errands, { type: 'go' }), {
    judge: (move: SnookMove, events: readonly SnookEvent[]) =>
      isPlanning(move)
        ? undefined
        : events.filter((event) => event.type === 'score' && event.reason === reason).length >= count,
  });

const WILD: Partial<SnookSetup> = { ...bolt('c', 'solid'), wildcard: { x: 1, y: 3, kind: 'shirt' } };

/** A step in which the way from one hanger to the waiting customer is drawn. Any other garment is the wrong one. */
function drawing(name: string, guidance: Guidance, fields: Partial<SnookSetup>, hanger: number, x: number): Step {
  const counters = [x, 2].map((column, index) => ({ x: column, customer: index ? null : 0, garment: null }));
  const staged = position(name, { ...fields, counters }, [[`hanger-${hanger}`, 'counter-0']], { type: 'go' });
  const judge: Step['judge'] = (move, events) => {
    if (move.type === 'footprint' && move.index !== hanger) return false;
    return isPlanning(move)
      ? undefined
      : events.some((event) => event.type === 'serve' && event.verdict === 'delighted');
  };
  return Object.assign(staged, { aid: guidance, quiz: guidance === 'none', judge });
}

export const lesson: Step[] = [
  turn('serve', shirt, [['hanger-2', 'customer-0']]),
  turn('sew', bolt('c', 'spots'), sewing(1, 0)),
  turn('combo', { ...shirt, ...bolt('c', 'stripes') }, [...sewing(2, 1), ['hanger-2', 'customer-0']], 'delighted', 2),
  turn('spool', { ...bolt('b', 'stripes'), benches: benches('b') }, sewing(1, 1), 'spool'),
  turn('wildcard', WILD, sewing(0, 0, [1, 3])),
  drawing('draw', 'wants', { ...shirt, blocks: [[6, 2]] }, 2, 4),
  {
    name: 'close',
    setup: { ...SHOP, storeroom: 0 },
    moves: [{ type: 'close' }],
    judge: ({ type }) => type === 'close',
  },
];

/** One customer, and three garments of one kind on hangers 1 to 3, of which the `right` one mends the outfit. */
function outfit(name: string, worn: Worn[], kind: Kind, offers: Worn[], right: number): Step {
  const hangers = rack(Object.fromEntries(offers.map(([color, pattern], i) => [i + 1, { kind, color, pattern }])));
  return drawing(name, 'none', { customers: [customer(...worn)], workers: [], hangers }, right + 1, 6);
}

const solids = (...colors: Color[]): Worn[] => colors.map((color) => [color, 'solid']);

// prettier-ignore
export const outfits: Step[] = [
  outfit('alike', solids('b', 'a', 'b'), 'shirt', solids('a', 'c', 'b'), 2),
  outfit('different', solids('a', 'b', 'b'), 'pants', solids('c', 'a', 'b'), 0),
  outfit('patterns', [['a', 'solid'], ['a', 'solid'], ['a', 'stripes']], 'bandana', [['a', 'stripes'], ['a', 'spots'], ['a', 'solid']], 1),
  outfit('both', [['a', 'stripes'], ['a', 'spots'], ['c', 'stripes']], 'shirt', [['b', 'stripes'], ['b', 'solid'], ['c', 'stripes']], 0),
];

const band = (top: number, bottom: number): Box => box(0, top, 360, bottom - top);

function picture(
  name: string,
  fields: Partial<SnookSetup>,
  errands: readonly Errand[],
  crop: (layout: Layout) => Box,
): HelpTopic<SnookMove, Layout> {
  const staged = position(name, fields, errands);
  return {
    name,
    crop,
    moves: [],
    get setup() {
      const { walls, footprints, benches, counters } = planned<Shop>(
        { ...SHOP, ...fields, difficulty: 1 },
        staged.moves.filter(isPlanning),
      );
      return { ...staged.setup, walls, footprints, benches, counters };
    },
  };
}

export const help: HelpTopic<SnookMove, Layout>[] = [
  picture('serve', shirt, [['hanger-2', 'customer-0']], ({ floor, customers }) =>
    band(floor.y + floor.h * 0.85, customers.y + customers.h),
  ),
  {
    name: 'outfit',
    setup: SHOP,
    aid: 'none',
    moves: [],
    crop: ({ customers }) => band(customers.y, customers.y + customers.h),
  },
  picture('sew', { ...bolt('b', 'stripes'), benches: benches('b') }, sewing(1, 1), ({ floor }) =>
    band(0, floor.y + floor.h * 0.4),
  ),
  picture(
    'paths',
    { ...shirt, ...bolt('c', 'spots'), footprints: [{ from: 'hanger', index: 2 }] },
    sewing(1, 0),
    ({ floor, room }) => band(room.y, floor.y + floor.h * 0.75),
  ),
  picture(
    'floor',
    { ...WILD, cookie: { x: 6, y: 4, freshness: 5 }, scissors: [{ x: 8, y: 3, points: 'left' }], blocks: [[5, 2]] },
    sewing(0, 0, [1, 3]),
    ({ floor }) => band(floor.y + floor.h * 0.25, floor.y + floor.h * 0.75),
  ),
];
