/** Mako's lesson, the pictures of how to play, and its tips. */
import { cellsFrom } from '../../core/grid.js';
import { times } from '../../core/lists.js';
import { KINDS } from '../../core/mako/blade.js';
import { ROWS } from '../../core/mako/levels.js';
import type { Letter, MakoEvent, MakoMove, MakoState } from '../../core/mako/state.js';
import { type Box, box } from '../../kit/paint/box.js';
import type { HelpTopic, LessonStep, Position } from '../../kit/puzzle.js';
import type { Layout } from './layout.js';

const HAMMERS = ['01 11', '10 01 11', '00'].map((cells) => ({ kind: 'hammer', cells: cellsFrom(cells) }));

/** The lowest rows are given, cool steel fills the rest of the scored ones, and unworked steel lies above. */
function position(rows: string, slot?: number, cells: string = '', slots: object[] = HAMMERS): Position<MakoMove> {
  const given = rows.split(' ');
  const blade = times(ROWS, (y) => given[y] ?? (y < 7 ? 'CCCC' : 'HSCCHSHCSSHC'.slice((y * 5) % 9).slice(0, 4)));
  return {
    setup: { blade, slots },
    moves: [slot === undefined ? { type: 'shift' } : { type: 'strike', slot, cells: cellsFrom(cells) }],
  };
}

const scaled = position('CCCC CCCC CSSC', 0, '12 22');
const hot = position('CCCC CCHC CCHC CCHC', 1, '21 22 23');
const junk = position('CCCC CHCC CJCC CHCC', 2, '22');

const counted = ({ blade }: MakoState, letter: Letter): number => blade.slice(0, 6).join('').split(letter).length - 1;

export const lesson: LessonStep<MakoState, MakoMove, MakoEvent>[] = [
  { name: 'cool', ...scaled, judge: ({ type }, _events, after) => type === 'strike' && counted(after, 'C') === 24 },
  {
    name: 'hot',
    ...hot,
    judge: ({ type }, _events, after) => type === 'strike' && counted(after, 'S') === 3 && !counted(after, 'H'),
  },
  {
    name: 'junk',
    ...junk,
    judge: ({ type }, events) => type === 'strike' && events.some((event) => event.type === 'purge'),
  },
  { name: 'shift', ...position('CCCC'), judge: ({ type }) => type === 'shift' },
];

const scoredRows = ({ anvil, grid }: Layout): Box =>
  box(anvil.x - 2, anvil.y + anvil.h - grid.unit * 4.4, anvil.w + 4, grid.unit * 4.4 + 4);

export const help: HelpTopic<MakoMove, Layout>[] = [
  { name: 'strike', ...position('CCCC CCHC CCSC CCCC', 1, '21 22 23'), crop: scoredRows },
  {
    name: 'shift',
    ...position('CCCC'),
    crop: (layout) => ({
      ...scoredRows(layout),
      x: layout.plate.x - 4,
      w: layout.anvil.x + layout.anvil.w - layout.plate.x + 10,
    }),
  },
  { name: 'junk', ...junk, crop: scoredRows },
  {
    name: 'special',
    ...position('CCCC CECC CCWC CCCR', undefined, '', [...HAMMERS.slice(1), { kind: 'quench' }]),
    crop: (layout) => ({ ...scoredRows(layout), w: 360 - layout.anvil.x + 8 }),
  },
];

export function tips({ blade, slots, disabled }: MakoState): string[] {
  const cells = ([...'JEWR'] as Letter[])
    .filter((letter) => blade.join().includes(letter))
    .map((letter) => KINDS[letter].name);
  return [
    ...(disabled === null ? [] : ['disabled']),
    ...slots.flatMap(({ kind }) => (kind === 'hammer' ? [] : [kind])),
    ...cells,
  ];
}
