/** Marlin's lesson, the pictures of how to play, and its tips. */
import { times } from '../../core/lists.js';
import { groupsOf, squaresOn, toGrid } from '../../core/marlin/cloth.js';
import { HEIGHT, WIDTH } from '../../core/marlin/levels.js';
import { entering } from '../../core/marlin/piece.js';
import { type Color, COLORS, type Counts, type MarlinEvent } from '../../core/marlin/state.js';
import type { MarlinMove, MarlinState } from '../../core/marlin/state.js';
import { type Box, box } from '../../kit/paint/box.js';
import { type HelpTopic, type LessonStep, present } from '../../kit/puzzle.js';
import type { Layout } from './layout.js';

type Step = LessonStep<MarlinState, MarlinMove, MarlinEvent>;

/** Slides, turns and changes of mode only lead up to an action. */
export const endsAction = (_move: MarlinMove, events: readonly MarlinEvent[]): boolean =>
  events.some(({ type }) => type === 'rested' || type === 'used' || type === 'recycled');

/** Rows of color initials, the bottom one first. */
function boardOf(picture: string): (Color | null)[][] {
  const rows = picture.split(' ');
  return times(HEIGHT, (y) => times(WIDTH, (x) => COLORS.find(([initial]) => initial === rows[y]?.[x]) ?? null));
}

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
const superblock = position('.bbbby .bbbb .bb', 'bb', ALL);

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

const floor = ({ frame, cell }: Layout): Box =>
  box(frame.x - 2, frame.y + frame.h - cell * 5, frame.w + 4, cell * 5 + 2);
const shelf = ({ frame, cell, recycle }: Layout): Box => {
  const top = frame.y + frame.h - cell * 3.6;
  return box(0, top, 360, recycle.y + recycle.h + 4 - top);
};

export const help: HelpTopic<MarlinMove, Layout>[] = [
  { name: 'rectangle', setup: position('b.rrryy b.r..y', 'rr', ALL), moves: dropAt(0), crop: floor },
  {
    name: 'order',
    setup: superblock,
    moves: dropAt(0),
    crop: ({ frame, order }) => box(0, order.y - 4, 360, frame.y + frame.h - order.y + 6),
  },
  { name: 'combo', difficulty: 2, setup: position('g.bb.y ..brr ...r ...b', 'r', ALL), moves: dropAt(1), crop: floor },
  {
    name: 'tools',
    setup: { ...dyeing, tools: ['dye:yellow', 'scissors', 'needle'], mode: 'tool' },
    moves: dye.slice(1),
    crop: shelf,
  },
  { name: 'end', setup: position('rbyrbbyr byrbyrby .rb', 'r', ALL, { mode: 'tool' }), moves: [], crop: shelf },
];

export function tips({ tools, piece, board }: MarlinState): string[] {
  const cloths = [...new Set(piece?.map(({ color }) => color))];
  const shown = {
    mixed: cloths.length > 1,
    dual: cloths.some((cloth) => cloth.includes('/')),
    high: board[HEIGHT - 4].some(Boolean),
  };
  return [...present(shown), ...tools.flatMap((tool) => tool?.split(':')[0] ?? [])];
}
