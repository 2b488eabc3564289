import { snookBot } from '../../src/puzzles/snook/bot/bot.js';
import { pieceEdges } from '../../src/puzzles/snook/rules/pieces.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { PIECES } from '../../src/puzzles/snook/rules/state.js';
import type { StoryState, StoryStates } from './state.js';

const none = [null, null, null, null];
const outfit = (...garments: string[]): object => {
  const [bandana, shirt, pants] = garments.map((each) => ({ color: each[0], pattern: each.slice(2) }));
  return { bandana, shirt, pants, patience: 8 };
};
const customers = [outfit('a spots', 'b spots', 'b stripes'), outfit('c stripes', 'c stripes', 'a stripes')];
const shop = {
  workers: [
    { color: 'a', bandana: 'spots', shirt: 'stripes', pants: 'solid' },
    { color: 'b', bandana: 'solid', shirt: 'stripes', pants: 'spots' },
    { color: 'c', bandana: 'solid', shirt: 'spots', pants: 'stripes' },
  ],
  customers,
  benches: [{ x: 3 }, { x: 7 }],
  counters: [{ x: 4 }, { x: 7 }],
  storeroom: 9,
  wildcard: null,
  shelf: [...none, { color: 'c', pattern: 'stripes' }, { color: 'b', pattern: 'stripes' }],
  hangers: [...none, { kind: 'shirt', color: 'c', pattern: 'solid' }, null],
};
/** A whole turn, as the bot would plan it. The last move is Go. */
const turn = snookBot(snook.start({ seed: 'harbor', setup: shop }));

const guided = (guidance: string, about: string): StoryState => ({
  about: `\`guidance="${guidance}"\`: ${about}`,
  attributes: { guidance },
  setup: shop,
  press: ['shelf-4'],
});

export const states: StoryStates = {
  GuidanceFull: guided('full', 'hearts and wants are shown, and workers and paths are chosen for the player.'),
  GuidanceWants: guided('wants', 'wants are shown. The player picks the workers and draws the paths.'),
  GuidanceNone: guided('none', 'the player also works out what each customer wants.'),
  InHand: {
    about: 'With a bolt in hand, each worker shows what they would sew. Pointing at one previews the path.',
    setup: shop,
    press: ['shelf-4'],
    point: 'worker-2',
  },
  Planned: { about: 'A whole turn, ready for Go.', setup: shop, moves: turn.slice(0, -1) },
  Chain: { about: 'More customers join a combo of 4.', setup: { ...shop, combo: 4 }, moves: turn },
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
    point: 'item-1',
  },
  Wildcard: {
    about: 'A bolt is sent across a black bolt, which takes its place.',
    setup: { ...shop, wildcard: { x: 1, y: 3, kind: 'solid' } },
    press: ['shelf-4', 'item-0', 'worker-1'],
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
    setup: { ...shop, customers: [8, 4, 1].map((patience, i) => ({ ...customers[i % 2], patience })) },
  },
  ClosingSoon: { about: 'The storeroom is empty.', setup: { ...shop, storeroom: 0 } },
  Closing: { about: 'Closing asks first, and gives its cost.', setup: shop, press: ['close-shop'] },
};
