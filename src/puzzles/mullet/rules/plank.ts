/** The plank: where shapes fit on it, what holds on to it, and what is left after a cut. */
import { type Cell, type Cells, type Edge, freeShapes, placer, squares } from '../../../core/index.js';
import { PIECE_SIZE, WIDTH, WINDOW } from './levels.js';
import type { Wood } from './state.js';

export const KNOT = 'K';
export const GONE = '.';

let shapes: readonly Cells[] | undefined;

/** The 35 shapes that are dealt. */
export const hexominoes = (): readonly Cells[] => (shapes ??= freeShapes(squares, PIECE_SIZE));

/** The ways in which a shape can lie in the window, whatever wood is there. */
export const placementsOfShape = /* @__PURE__ */ placer(squares, WIDTH, WINDOW);

export const isWood = (plank: Wood['plank'], { 0: x, 1: y }: Cell): boolean =>
  y >= 0 && y < plank.length && x >= 0 && x < WIDTH && plank[y][x] !== GONE;

export const lettersAt = (plank: Wood['plank'], cells: Cells): string =>
  cells.reduce((letters, [x, y]) => letters + plank[y][x], '');

export const woodLeft = (plank: Wood['plank']): number => plank.join('').replaceAll(GONE, '').length;

/** The two squares that an edge lies between. */
export const sidesOf = ([x, y, side]: Edge): Cell[] => [[x, y], side === 'up' ? [x, y + 1] : [x + 1, y]];

const includes = (cells: Cells, x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);

/** What keeps these squares from being cut out in one piece, if anything does. */
export function flawAt({ plank, cracks }: Wood, cells: Cells): 'no-wood' | 'across-crack' | undefined {
  // Near the plank's end a move tries thousands of places, and most fail here. An iterator for each would show.
  for (let i = 0; i < cells.length; i++) if (!isWood(plank, cells[i])) return 'no-wood';
  for (let i = 0; i < cracks.length; i++) {
    const { 0: x, 1: y, 2: side } = cracks[i];
    if (y >= WINDOW || !includes(cells, x, y)) continue;
    if (side === 'up' ? includes(cells, x, y + 1) : includes(cells, x + 1, y)) return 'across-crack';
  }
  return undefined;
}

/** Everywhere that a shape can be cut. */
export const cutsOf = (wood: Wood, shape: Cells): Cells[] =>
  placementsOfShape(shape).places.filter((cells) => !flawAt(wood, cells));

export const fits = (wood: Wood, shape: Cells): boolean =>
  placementsOfShape(shape).places.some((cells) => !flawAt(wood, cells));

const knownBits = /* @__PURE__ */ new WeakMap<Wood['plank'], readonly number[]>();

/** A bit for each square of wood, a number for each row. Remembered, as hundreds of cuts are tried on one plank. */
function bitsOf(plank: Wood['plank']): readonly number[] {
  const bits =
    knownBits.get(plank) ??
    plank.map((row) => [...row].reduce((all, at, x) => (at === GONE ? all : all | (1 << x)), 0));
  knownBits.set(plank, bits);
  return bits;
}

/** The wood that has no way to the far row once `cells` are cut out. */
export function loosened(plank: Wood['plank'], cells: Cells): Cell[] {
  const wood = [...bitsOf(plank)];
  for (const [x, y] of cells) wood[y] &= ~(1 << x);
  const far = wood.length - 1;
  const held = wood.map((row, y) => (y === far ? row : 0));
  for (let spreading = true; spreading;) {
    spreading = false;
    for (let y = far - 1; y >= 0; y--) {
      const row = wood[y] & (held[y] | (held[y] << 1) | (held[y] >> 1) | held[y + 1] | (y && held[y - 1]));
      spreading ||= row !== held[y];
      held[y] = row;
    }
  }
  const loose: Cell[] = [];
  for (let y = 0; y < far; y++) {
    for (let x = 0, row = wood[y] ^ held[y]; row; x++, row >>= 1) if (row & 1) loose.push([x, y]);
  }
  return loose;
}

/** The wood without `cells`, moved down past any rows that this empties. */
export function removed(wood: Wood, cells: Cells): Wood {
  const rows = [...wood.plank];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + GONE + rows[y].slice(x + 1);
  const lowest = rows.findIndex((row) => row !== GONE.repeat(WIDTH));
  return {
    plank: lowest < 0 ? [] : rows.slice(lowest),
    cracks: wood.cracks
      .filter((crack) => sidesOf(crack).every((cell) => isWood(rows, cell)))
      .map(([x, y, side]) => [x, y - lowest, side]),
  };
}
