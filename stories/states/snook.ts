import { pieceEdges } from '../../src/core/snook/pieces.js';
import { PIECES } from '../../src/core/snook/state.js';
import { SHOP } from '../../src/puzzles/snook/teaching.js';
import type { StoryStates } from './state.js';

const none = [null, null, null, null];
const shop = {
  ...SHOP,
  shelf: [...none, { color: 'c', pattern: 'stripes' }, { color: 'b', pattern: 'stripes' }],
  hangers: [...none, { kind: 'shirt', color: 'c', pattern: 'solid' }, null],
};
const both = ['shelf-4', 'customer-1', 'hanger-4', 'customer-0'];

export const states: StoryStates = {
  InHand: {
    about: 'With a bolt in hand, each worker shows what they would sew. Pointing at one previews the path.',
    setup: shop,
    press: ['shelf-4'],
    point: 'worker-2',
  },
  Planned: { about: 'A turn that serves both customers, ready for Go.', setup: shop, press: both },
  Chain: { about: 'Two more customers join a combo of 4.', setup: { ...shop, combo: 4 }, press: [...both, 'go'] },
  Refused: { about: 'No worker can sew this bolt for that customer.', setup: shop, press: ['shelf-4', 'customer-0'] },
  Collision: {
    about: 'Two paths meet head on, and a third goes astray.',
    setup: {
      ...shop,
      footprints: [
        { from: 'shelf', index: 4 },
        { from: 'hanger', index: 4 },
        { from: 'shelf', index: 5 },
      ],
    },
  },
  EveryPiece: {
    about: 'The six wall pieces on the floor, and another in hand.',
    setup: {
      ...shop,
      walls: PIECES.map((piece, i) => ({ piece, edges: pieceEdges(piece, [2 + (i % 3) * 3, i < 3 ? 6 : 2], 0) })),
    },
    press: ['walls'],
  },
  CrowdedFloor: {
    about: 'Obstacle walls, crates, scissors, a sewing pattern and a cookie.',
    attributes: { difficulty: 7 },
    setup: {
      obstacles: [
        [1, 2, 'up'],
        [6, 5, 'right'],
      ],
      blocks: [
        [3, 3],
        [6, 2],
      ],
      scissors: [
        { x: 2, y: 5, points: 'right' },
        { x: 8, y: 3, points: 'down' },
      ],
      wildcard: { x: 4, y: 6, kind: 'pants' },
      cookie: { x: 5, y: 1, freshness: 4 },
      combo: 3,
    },
    point: 'cookie',
  },
  Wildcard: {
    about: 'A bolt is sent across a black bolt, which takes its place.',
    setup: { ...shop, wildcard: { x: 1, y: 3, kind: 'solid' } },
    press: ['shelf-4', 'wildcard', 'worker-1'],
  },
  Spools: {
    about: 'A star marks the workers who would earn a spool’s bonus.',
    setup: { ...shop, benches: [3, 7].map((x) => ({ x, spool: 'b' })) },
    press: ['shelf-5'],
  },
  LeftOver: {
    about: 'A bolt and a garment wait at the benches, and a garment on a counter.',
    setup: {
      ...shop,
      benches: [
        { x: 1, bolt: { color: 'a', pattern: 'solid', sew: 'shirt' } },
        { x: 5, garment: { kind: 'pants', color: 'black', pattern: 'spots' } },
      ],
      counters: [{ x: 2, garment: { kind: 'bandana', color: 'b', pattern: 'solid' } }, { x: 6 }],
    },
  },
  Moods: {
    about: 'Customers who are smiling, restless and about to leave.',
    setup: { ...shop, customers: [8, 4, 1].map((patience, i) => ({ ...SHOP.customers[i % 2], patience })) },
  },
  ClosingSoon: { about: 'The storeroom is empty.', setup: { ...shop, storeroom: 0 } },
  Closing: { about: 'Closing asks first, and gives its cost.', setup: shop, press: ['close-shop'] },
};
