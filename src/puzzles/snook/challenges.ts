/** Snook's challenges. Once released, none changes. */
import { type Challenge, challengeOf } from '../../core/challenge.js';
import { cellsFrom } from '../../core/grid.js';
import { times } from '../../core/lists.js';
import { PLACES } from '../../core/snook/levels.js';
import { KINDS, PATTERNS } from '../../core/snook/state.js';

/**
 * A shop in short words, with spaces between the items of a list. Cloth is a color and a pattern's index, such as `a0`.
 * A garment has its kind's initial before that. A customer is three cloths, and a worker a color and three patterns.
 */
interface Sketch {
  /** A dot is an empty place. */
  shelf?: string;
  hangers?: string;
  workers?: string;
  customers: string;
  /** The columns of the two benches, and then of the two counters. */
  columns: string;
  spools?: string;
  blocks?: string;
}

const clothOf = (text: string): object => ({ color: text[0], pattern: PATTERNS[Number(text[1])] });
const garmentOf = (text: string): object => ({ kind: KINDS['bsp'.indexOf(text[0])], ...clothOf(text.slice(1)) });
const byKind = (make: (index: number) => unknown): object =>
  Object.fromEntries(KINDS.map((kind, index) => [kind, make(index)]));

function placesOf(list: string, read: (text: string) => object): (object | null)[] {
  const items = list.split(' ');
  return times(PLACES, (index) => (items[index]?.length > 1 ? read(items[index]) : null));
}

function design(
  name: string,
  level: number,
  targetAndPar: [number, number],
  sketch: Sketch,
  more: object = {},
): Challenge {
  const { shelf = '', hangers = '', workers = 'a012', customers, columns, spools = '', blocks } = sketch;
  return challengeOf(name, level, targetAndPar, {
    shelf: placesOf(shelf, clothOf),
    hangers: placesOf(hangers, garmentOf),
    storeroom: 0,
    workers: workers.split(' ').map((text) => ({ color: text[0], ...byKind((i) => PATTERNS[Number(text[i + 1])]) })),
    customers: customers.split(' ').map((text) => byKind((i) => clothOf(text.slice(2 * i)))),
    benches: times(2, (i) => ({ x: Number(columns[i]), spool: spools[i] ?? null })),
    counters: times(2, (i) => ({ x: Number(columns[i + 2]) })),
    blocks: blocks ? cellsFrom(blocks) : [],
    wildcard: null,
    ...more,
  });
}

export const challenges: readonly Challenge[] = [
  design('off-the-peg', 1, [40, 1], { hangers: '. sb1 pa0', customers: 'a0a0b0', columns: '1557' }),
  design('made-to-measure', 1, [90, 1], {
    shelf: '. . . . b1',
    workers: 'a102 c012',
    customers: 'b1a1b1',
    columns: '3746',
  }),
  design('two-at-once', 1, [170, 1], {
    shelf: '. . . a1 c2',
    hangers: '. bb0',
    workers: 'a012 b201',
    customers: 'c2c2a2 a0b0b0',
    columns: '1538',
  }),
  design('spool', 2, [235, 1], {
    shelf: '. . . a0 . b1',
    workers: 'a012 b012 c012',
    customers: 'b0a0a0 b1c1b1',
    columns: '1526',
    spools: 'ba',
  }),
  design(
    'wildcard',
    2,
    [170, 1],
    { shelf: '. . . c1', hangers: 'sa2', customers: 'c1c1a1 a2b2a2', columns: '3748' },
    { wildcard: { x: 2, y: 5, kind: 'pants' } },
  ),
  design('corners', 3, [47, 1], { hangers: '. . . pb2', customers: 'b2b2c2', columns: '1325', blocks: '53' }),
  design('crossing', 3, [220, 1], {
    shelf: '. . . . a0 c1',
    workers: 'a012 b210',
    customers: 'b0a0a0 c1b1c1',
    columns: '1345',
  }),
  design(
    'scissors',
    4,
    [120, 1],
    { hangers: '. . ba1 . sc0', customers: 'b1a1a1 c0a0c0', columns: '1336', blocks: '52' },
    {
      scissors: [
        { x: 6, y: 1, points: 'down' },
        { x: 4, y: 4, points: 'left' },
      ],
    },
  ),
  design(
    'cookie',
    4,
    [90, 1],
    { hangers: '. pc1 . . sb2', customers: 'a0a0b0 b2a2b2', columns: '1347' },
    { cookie: { x: 6, y: 3 } },
  ),
  design('all-alike', 5, [110, 1], { hangers: 'pb1 sa2 pb2 sc2 ba1 sc0', customers: 'b1b1c0 c2a1c2', columns: '1347' }),
  design('all-different', 6, [210, 1], {
    shelf: '. a2 c0 c2 b1 a0',
    workers: 'a021 b012 c120',
    customers: 'a0b1a1 b0b0c1',
    columns: '1537',
    blocks: '44',
  }),
  design(
    'master-of-the-shop',
    7,
    [315, 1],
    {
      shelf: 'b2 a1 c1 b0 c0 a2',
      workers: 'a120 b201 c012 b102',
      customers: 'a0a1b1 b0c2c2 a1b1b2',
      columns: '3726',
      spools: 'cb',
      blocks: '23 54 62',
    },
    { combo: 2 },
  ),
];
