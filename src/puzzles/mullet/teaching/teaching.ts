/** Mullet's lesson, and the pictures of how to play. */
import { cellsFrom, type LessonStep, type Position } from '../../../core/index.js';
import { type Box, box, type HelpTopic, inset, union } from '../../../kit/index.js';
import type { MulletEvent, MulletMove, MulletState } from '../rules/state.js';
import type { Layout } from '../view/layout.js';

const TRAY = ['00 10 20 01 11 21', '00 01 02 03 04 10', '00 10 20 30 01 11', '01 11 10 20 21 22'].map(cellsFrom);

/** The lowest rows are given, and the same plain wood lies above them. */
const position = (rows: string, shape: number, cut: string, more: object = {}): Position<MulletMove> => ({
  setup: { plank: `${rows} 121121 211212 112111 121211 211121 112112 121121 211211`.split(' '), tray: TRAY, ...more },
  moves: [{ type: 'cut', shape, cells: cellsFrom(cut) }],
});

const first = position('333121 333211', 0, '00 10 20 01 11 21');
const match = position('121222 111222', 0, '30 40 50 31 41 51', { run: [2, 2] });
const knot = position('K33211 333121', 3, '01 11 10 20 21 22', { run: [3] });

type Step = LessonStep<MulletState, MulletMove, MulletEvent>;

/** A step that is solved by a piece of this varnish, without waste. */
const wants =
  (varnish: number): Step['judge'] =>
  (_move, _events, { run }) =>
    run.at(-1) === varnish;

export const lesson: Step[] = [
  { name: 'cut', ...first, judge: wants(3) },
  {
    name: 'turn',
    ...position('.33333 131121', 1, '10 20 30 40 50 11'),
    judge: (move, _events, { run }) => move.shape === 1 && run[0] === 3,
  },
  {
    name: 'waste',
    ...position('22.... 2221.. 212211', 2, '00 10 01 11 21 31', { run: [1] }),
    judge: (_move, _events, { run }) => run.length > 1,
  },
  { name: 'match', ...match, judge: wants(2) },
  {
    name: 'knot',
    ...knot,
    judge: (_move, events, { run }) => run.length > 1 && events.some(({ type }) => type === 'drop'),
  },
];

const lowRows = ({ field, grid }: Layout): Box =>
  box(field.x - 4, field.y + grid.unit * 4, field.w + 8, grid.unit * 4 + 5);

export const help: HelpTopic<MulletMove, Layout>[] = [
  { name: 'cut', ...first, crop: lowRows },
  {
    name: 'run',
    ...match,
    crop: (layout) => inset(union(lowRows(layout), layout.jars[1].swatch), -4),
  },
  { name: 'waste', ...position('21.... 3332.. 333211', 0, '01 11 21 02 12 22'), crop: lowRows },
  {
    name: 'flaws',
    setup: {
      ...knot.setup,
      cracks: [
        [3, 1, 'right'],
        [4, 2, 'up'],
      ],
    },
    moves: [],
    crop: lowRows,
  },
];
