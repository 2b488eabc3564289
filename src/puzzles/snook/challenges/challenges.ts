/** Snook's challenges. Once released, none changes. */
import { cellsFrom, challengeOf, type ParChallenge, times } from '../../../core/index.js';
import { PLACES } from '../rules/levels.js';
import { KINDS, PATTERNS } from '../rules/state.js';

/**
 * A shop in short words, with spaces between the items of a list. Cloth is a color and a pattern's index, such as `a0`.
 * A garment has its kind's initial before that. A customer is three cloths and perhaps a patience, and a worker a color and three patterns.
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
  /** The garments that wait on the counters. */
  counters?: string;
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
): ParChallenge {
  const { shelf = '', hangers = '', workers = 'a012', customers, columns, spools = '', counters = '', blocks } = sketch;
  return challengeOf(name, level, targetAndPar, {
    shelf: placesOf(shelf, clothOf),
    hangers: placesOf(hangers, garmentOf),
    storeroom: 0,
    workers: workers.split(' ').map((text) => ({ color: text[0], ...byKind((i) => PATTERNS[Number(text[i + 1])]) })),
    customers: customers
      .split(' ')
      .map((text) => ({ ...byKind((i) => clothOf(text.slice(2 * i))), ...(text[6] && { patience: Number(text[6]) }) })),
    benches: times(2, (i) => ({ x: Number(columns[i]), spool: spools[i] ?? null })),
    counters: times(2, (i) => ({
      x: Number(columns[i + 2]),
      ...(counters && { garment: placesOf(counters, garmentOf)[i] }),
    })),
    blocks: blocks ? cellsFrom(blocks) : [],
    wildcard: null,
    ...more,
  });
}

export const challenges: readonly ParChallenge[] = [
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
  design('corners', 3, [170, 2], {
    hangers: '. . pc1 . pb2',
    counters: 'sa0',
    customers: 'b2b2c2 a0b0a0 c1c1a1',
    columns: '1325',
    blocks: '53',
  }),
  design('crossing', 3, [290, 2], {
    shelf: '. . . . a0 c1',
    workers: 'a012 c210',
    counters: '. pb2',
    customers: 'b0a0a0 c1b1c1 b2b2a2',
    columns: '1345',
    spools: 'ca',
  }),
  design(
    'scissors',
    4,
    [190, 2],
    { hangers: '. . ba1 . sc0', counters: 'pb2', customers: 'b1a1a1 b2b2c2 c0a0c0', columns: '1336', blocks: '52' },
    {
      scissors: [
        { x: 6, y: 1, points: 'down' },
        { x: 4, y: 4, points: 'left' },
        { x: 7, y: 3, points: 'right' },
        { x: 7, y: 4, points: 'down' },
      ],
    },
  ),
  design(
    'cookie',
    4,
    [125, 2],
    { hangers: '. pc1 . . sb2', counters: 'ba1', customers: 'a0a0b0 b2a2b2 b1a1a15', columns: '1347', blocks: '63' },
    { cookie: { x: 7, y: 4 } },
  ),
  design(
    'all-alike',
    5,
    [340, 2],
    {
      hangers: 'pb1 sa2 pb2 sc2 ba1 sc0',
      counters: '. ba0',
      customers: 'b1b1c0 c1a0a0 c2a1c25',
      columns: '1347',
      blocks: '72',
    },
    { combo: 3 },
  ),
  design(
    'all-different',
    6,
    [840, 2],
    {
      shelf: '. a2 c0 c2 . a0',
      workers: 'a021 b012 c120',
      counters: 'pb0 bc1',
      customers: 'a0b1a1 a1c2c1 b0b0c1 c2b2a0',
      columns: '1537',
      blocks: '44',
    },
    { combo: 7 },
  ),
  design(
    'master-of-the-shop',
    7,
    [1000, 2],
    {
      shelf: '. a1 b0 c1',
      workers: 'a210 b201 c012',
      counters: 'bb0 pc1',
      customers: 'a0a1b1 a1b1b2 b0c2c2 c0a2c1',
      columns: '3726',
      spools: 'cb',
      blocks: '23 54 62',
    },
    { combo: 9, wildcard: { x: 4, y: 5, kind: 'bandana' } },
  ),
];
