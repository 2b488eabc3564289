/** Snook in the maker: cloth, people, and the floor. */
import { defineEditor } from '../../../kit/index.js';
import { PATIENCE } from '../rules/levels.js';
import { snook } from '../rules/rules.js';
import { cookieTool, crateTool, scissorsTool, stationTool, wallTool, wildcardTool } from './floor.js';
import { type Board, boltTool, customerTool, garmentTool, narrowed, workerTool } from './stock.js';
import { WORDS } from './words.js';

const TOOLS = [
  boltTool,
  garmentTool,
  workerTool,
  customerTool,
  wallTool,
  crateTool,
  scissorsTool,
  wildcardTool,
  cookieTool,
  stationTool,
];

const RED = { color: 'a', pattern: 'solid' } as const;

export const editor = defineEditor({
  rules: snook,
  starter: {
    moves: 1,
    setup: {
      shelf: [null, null, null, RED, null, null],
      workers: [{ color: 'b', bandana: 'stripes', shirt: 'solid', pants: 'spots' }],
      customers: [{ bandana: RED, shirt: { color: 'c', pattern: 'solid' }, pants: RED, patience: PATIENCE }],
      benches: [3, 7].map((x) => ({ x, worker: null, bolt: null, garment: null, spool: null })),
      counters: [2, 6].map((x) => ({ x, customer: null, garment: null })),
    },
  },
  words: WORDS,
  arrange: ({ state, layout }: Board) => ({
    ...layout,
    workers: narrowed(layout.workers, state.workers.length),
    customers: narrowed(layout.customers, state.customers.length),
  }),
  tools: (board) => TOOLS.map((tool) => tool(board)),
});
