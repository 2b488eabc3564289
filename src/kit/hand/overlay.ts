/** The twins of the cells, and the buttons that work a shape in hand. */
import type { Cell } from '../../core/grid.js';
import type { Move } from '../../core/rules.js';
import { CLOSE, DOWN, FLIP, LEFT, RIGHT, TURN, UP } from '../icons.js';
import type { Reply } from '../input.js';
import type { Action, Twin } from '../overlay.js';
import { around } from '../paint/box.js';
import type { Translate } from '../stage.js';
import { type HandLayout, inView } from './layout.js';

/** Each button does what a key does: its id, its icon, and that key. */
const BUTTONS = [
  ['turn', TURN, 'z'],
  ['flip', FLIP, 'x'],
  ['put-back', CLOSE, 'Escape'],
  ['left', LEFT, 'ArrowLeft'],
  ['up', UP, 'ArrowUp'],
  ['down', DOWN, 'ArrowDown'],
  ['right', RIGHT, 'ArrowRight'],
] as const;

export const cellId = (cell: Cell): string => `cell-${cell.join('-')}`;

/** The cell that a twin stands for, if it stands for one. */
export function cellOf(id: string | undefined): Cell | undefined {
  const [kind, x, y] = id?.split('-') ?? [];
  return kind === 'cell' ? [Number(x), Number(y)] : undefined;
}

/** The twin of a cell that is out of view lies over that cell in the strip. */
export function cellTwins<M extends Move>(
  layout: HandLayout,
  name: (cell: Cell) => string,
  press: (cell: Cell) => Reply<M>,
): Twin<M>[] {
  return layout.cells.map((cell) => {
    const grid = inView(layout, [cell]) ? layout.grid : (layout.strip ?? layout.grid);
    return {
      id: cellId(cell),
      part: 'cell',
      // Triangles overlap by half, so each twin is only as large as the distance between two rows.
      box: around(grid.center([cell]), grid.unit / grid.lattice.stride),
      label: name(cell),
      aimed: true,
      press: () => press(cell),
    };
  });
}

export function handActions<M extends Move>(
  t: Translate,
  disabled: boolean,
  work: (key: string) => Reply<M>,
): Action<M>[] {
  return BUTTONS.map(([id, icon, key]) => ({
    id,
    label: t(id),
    icon,
    disabled,
    more: id !== 'turn' && id !== 'flip',
    repeats: key.startsWith('Arrow'),
    press: () => work(key),
  }));
}
