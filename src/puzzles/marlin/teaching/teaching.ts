/** Marlin's lesson, and the pictures of how to play. */
import { type LessonStep, times } from '../../../core/index.js';
import { type Box, box, type HelpTopic } from '../../../kit/index.js';
import { groupsOf, squaresOn, toGrid } from '../rules/cloth.js';
import { entering } from '../rules/piece.js';
import type { Counts, MarlinEvent, MarlinMove, MarlinState } from '../rules/state.js';
import type { Layout } from '../view/layout.js';
import { boardOf } from '../challenges/pictures.js';
import { endsAction } from '../view/playbook.js';

type Step = LessonStep<MarlinState, MarlinMove, MarlinEvent>;

const position = (board: string, piece: string, quota: Counts, more?: object): object => ({
  board: boardOf(board),
  piece: entering(squaresOn(boardOf(piece))),
  quota,
  ...more,
});

const dropAt = (columns: number): MarlinMove[] => [
  ...times(Math.abs(columns), (): MarlinMove => ({ type: 'slide', by: columns < 0 ? -1 : 1 })),
  { type: 'drop' },
];

const step = (name: string, setup: object, moves: MarlinMove[], solved: (after: MarlinState) => unknown): Step => ({
  name,
  setup,
  moves,
  judge: (move, events, after) => (endsAction(move, events) ? !!solved(after) : undefined),
});

const ALL = { '2x2': 1, '2x3': 1, '3x3': 1 };
const MESS = 'rbyrbbyr byrbyrby .rbyrb.r ..y.b';
const dyeing = position('..yyyr ..ybyr', 'rr', ALL, { tools: ['dye:yellow', null, null] });
const dye: MarlinMove[] = [
  { type: 'mode', mode: 'tool' },
  { type: 'tool', slot: 0, at: [3, 1] },
];

export const lesson: Step[] = [
  step('slide', position('.rr..b', 'rr', ALL), dropAt(-2), ({ made }) => made['2x2']),
  step(
    'turn',
    position('y...bb ....b ....b', 'bb', ALL),
    [{ type: 'turn', by: 1 }, ...dropAt(2)],
    ({ made }) => made['2x3'],
  ),
  step(
    'grow',
    position('..rr ..r', 'r', { '3x3': 1 }),
    dropAt(1),
    ({ board }) => groupsOf(toGrid(board))[0]?.length === 4,
  ),
  step('dye', dyeing, dye, ({ made }) => made['2x3']),
  step('super', position('...bbbby ...bbbb ...bb', 'bb', ALL), dropAt(2), ({ extra }) => extra),
  step('recycle', position(MESS, 'rr', ALL), [{ type: 'recycle' }], ({ board }) => !squaresOn(board).length),
];

const floor = ({ mat, cell }: Layout): Box => box(mat.x - 2, mat.y + mat.h - cell * 5.2, mat.w + 4, cell * 5.2 + 2);
const lowerHalf = ({ slots: [tool], mat }: Layout): Box => box(0, tool.y - 4, 360, mat.y + mat.h - tool.y + 8);

export const help: HelpTopic<MarlinMove, Layout>[] = [
  { name: 'rectangle', setup: position('b.rrryy b.r..y', 'rr', ALL), moves: dropAt(0), crop: floor },
  {
    name: 'order',
    setup: position('', 'bb', { '2x2': 3, '2x3': 2, '3x3': 1 }, { made: { '2x2': 1, '2x3': 2 } }),
    moves: [],
    crop: ({ order }) => box(0, order.y - 4, 360, order.h + 8),
  },
  { name: 'combo', difficulty: 2, setup: position('g.bb.y ..brr ...r ...b', 'r', ALL), moves: dropAt(1), crop: floor },
  {
    name: 'tools',
    setup: { ...dyeing, tools: ['dye:yellow', 'scissors', 'needle'], mode: 'tool' },
    moves: dye.slice(1),
    crop: lowerHalf,
  },
  { name: 'end', setup: position('rbyrbbyr byrbyrby .rb', 'r', ALL, { mode: 'tool' }), moves: [], crop: lowerHalf },
];
