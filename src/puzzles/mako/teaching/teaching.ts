/** Mako's lesson, and the pictures of how to play. */
import { cellsFrom, type LessonStep, type Position, times } from '../../../core/index.js';
import { type Box, box, type HelpTopic, inset, union } from '../../../kit/index.js';
import { ROWS, SCORED_ROWS } from '../rules/levels.js';
import type { MakoEvent, MakoMove, MakoState } from '../rules/state.js';
import type { Layout } from '../view/layout.js';
import { leftToCool } from '../view/words.js';

const hammers = (...shapes: string[]): object[] => shapes.map((cells) => ({ kind: 'hammer', cells: cellsFrom(cells) }));
const SMALL = hammers('01 11', '10 01 11', '00');
const NO_SINGLE = hammers('01 11', '10 01 11', '00 01 02 03');
const LARGE = hammers('01 11 02 12 03 13', '00 01 02 03 04', '00 01 11 02 03');

/** The lowest rows are given, cool steel fills the next few, and unworked steel lies above. */
function position(rows: string, slot?: number, cells: string = '', slots: object[] = SMALL): Position<MakoMove> {
  const given = rows.split(' ');
  const blade = times(ROWS, (y) => given[y] ?? (y < 9 ? 'CCCC' : 'HSCCHSHCSSHC'.slice((y * 5) % 9).slice(0, 4)));
  return {
    setup: { blade, slots },
    moves: [slot === undefined ? { type: 'shift' } : { type: 'strike', slot, cells: cellsFrom(cells) }],
  };
}

const junk = position('CCCC CHCC CJCC CHCC', 2, '22');
const chase = position('CCCC CCCC CCCC CCCC CCCC CSCC', 0, '15 16', NO_SINGLE);

type Step = LessonStep<MakoState, MakoMove, MakoEvent>;

/** A step that is solved by a strike which leaves the blade in some way. */
const leaves =
  (wanted: (blade: MakoState['blade']) => boolean): Step['judge'] =>
  ({ type }, _events, { blade }) =>
    type === 'strike' && wanted(blade);

export const lesson: Step[] = [
  { name: 'cool', ...position('CCCC CCCC CSSC', 0, '12 22'), judge: leaves((blade) => !leftToCool(blade)) },
  {
    name: 'hot',
    ...position('CCCC CCHC CCHC CCHC', 1, '21 22 23'),
    judge: leaves((blade) => blade.slice(1, 4).every((row) => row === 'CCSC')),
  },
  { name: 'point', ...position('CSCC', 0, '10 11', NO_SINGLE), judge: leaves((blade) => blade[0] === 'CCCC') },
  { name: 'chase', ...chase, judge: leaves((blade) => !leftToCool(blade)) },
  {
    name: 'spend',
    ...position('CCCC CCCC CSCC', 0, '16 26 17 27 18 28', LARGE),
    judge: (move) => move.type === 'strike' && move.cells.every(([, y]) => y >= SCORED_ROWS),
  },
  {
    name: 'junk',
    ...junk,
    judge: ({ type }, events) => type === 'strike' && events.some((event) => event.type === 'purge'),
  },
  { name: 'shift', ...position('CCCC'), judge: ({ type }) => type === 'shift' },
];

/** The stretch of the anvil that shows the rows from `low` to `high`. */
const rowsOf =
  (low: number, high: number) =>
  ({ anvil, grid }: Layout): Box => {
    const [top, bottom] = [high / 2 + 1.1, low / 2 - 0.1].map((along) => grid.point([0, along]).y);
    return box(anvil.x, top, anvil.w, bottom - top);
  };

export const help: HelpTopic<MakoMove, Layout>[] = [
  { name: 'strike', ...position('CCCC CCHC CCSC CCCC', 1, '21 22 23'), crop: rowsOf(1, 3) },
  { name: 'shift', ...position('CCCC'), crop: (layout) => inset(union(rowsOf(0, 5)(layout), layout.tally), -4) },
  { name: 'chase', ...chase, crop: rowsOf(4, 6) },
  { name: 'junk', ...junk, crop: rowsOf(1, 3) },
  {
    name: 'special',
    ...position('CCCC CECC CCWC CCCR', undefined, '', [SMALL[1], { kind: 'quench' }, SMALL[2]]),
    crop: (layout) => inset(union(rowsOf(1, 3)(layout), layout.slots[1]), -4),
  },
];
