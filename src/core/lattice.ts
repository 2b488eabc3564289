/**
 * Shapes on a lattice of squares or of triangles: turning, flipping, laying them on a board, and aiming them.
 *
 * A cell is `[x, y]` on both lattices. Triangles stand in columns, and point right where `x + y` is even and left
 * where it is odd. So sliding a shape by an odd `dx + dy` would reverse its triangles, which is what `stride` prevents.
 *
 * A *shape* is a list of cells. A *form* is one of its orientations, normalized, which is to say slid to the lower left
 * corner, so that equal forms have equal cells. A *placement* is a form slid to somewhere on a board. A `Placements` holds
 * all of one shape's forms and placements, and is what the rules check a move against.
 *
 * All that the rules use is integer arithmetic. Only `corners`, and what is built on it, is for drawing and pointing.
 */
import { boundsOf, type Cell, cellsKey, sameCell, shifted, sortCells } from './grid.js';
import { best, sum } from './lists.js';

/** A shape, or any list of cells. */
export type Cells = readonly Cell[];

/** A place on a board, in lengths of a cell's side, with y up and the board's lower left corner at 0, 0. */
export type Point = readonly [x: number, y: number];

export interface Lattice {
  /** How many turns make a full circle. */
  readonly turns: number;
  /** A slide keeps a shape as it is only if `dx + dy` is a multiple of this. */
  readonly stride: number;
  /** Where a cell lands after one clockwise turn about the origin. */
  turned(cell: Cell): Cell;
  /** The cells that share a side with this one, on the board or off it. */
  neighbors(cell: Cell): Cell[];
  /** A cell's polygon, counterclockwise. */
  corners(cell: Cell): Point[];
  /** The width and height that a board takes up. */
  extent(columns: number, rows: number): Point;
}

/** The lattice of squares. */
export const squares: Lattice = {
  turns: 4,
  stride: 1,
  turned: ([x, y]) => [y, -1 - x],
  neighbors: ([x, y]) => [
    [x, y - 1],
    [x, y + 1],
    [x - 1, y],
    [x + 1, y],
  ],
  corners: ([x, y]) => [
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
    [x, y + 1],
  ],
  extent: (columns, rows) => [columns, rows],
};

/** The width of a column of triangles: half the root of 3. */
const COLUMN = 0.8660254037844386;

/** Whether a cell of the lattice of triangles points right, and not left. */
export const pointsRight = ([x, y]: Cell): boolean => (x + y) % 2 === 0;

/** Triangles that point left and right by turns. Each row overlaps the one below by half. */
export const triangles: Lattice = {
  turns: 6,
  stride: 2,
  turned(cell) {
    // Counted in thirds of a column and halves of a side, every center is whole, and so is its turn by 60°.
    const across = 3 * cell[0] + (pointsRight(cell) ? 1 : 2);
    const up = cell[1] + 1;
    return [Math.floor((across + 3 * up) / 6), (up - across) / 2 - 1];
  },
  neighbors: ([x, y]) => [
    [x, y - 1],
    [x, y + 1],
    [pointsRight([x, y]) ? x - 1 : x + 1, y],
  ],
  corners([x, y]) {
    const left = x * COLUMN;
    const right = (x + 1) * COLUMN;
    const low = y / 2;
    return pointsRight([x, y])
      ? [
          [left, low],
          [right, low + 0.5],
          [left, low + 1],
        ]
      : [
          [right, low],
          [right, low + 1],
          [left, low + 0.5],
        ];
  },
  extent: (columns, rows) => [columns * COLUMN, (rows + 1) / 2],
};

/** The shape slid to the left side, and as low as it goes there, with its cells in order. */
export function normalize(lattice: Lattice, cells: Cells): Cell[] {
  const { left, bottom } = boundsOf(cells);
  return sortCells(shifted(cells, -left, Math.abs((left + bottom) % lattice.stride) - bottom));
}

/** The shape turned clockwise, or the other way for negative `steps`, and normalized. */
export function turn(lattice: Lattice, cells: Cells, steps = 1): Cell[] {
  let turned = cells;
  for (let left = (steps % lattice.turns) + (steps < 0 ? lattice.turns : 0); left > 0; left--) {
    turned = turned.map(lattice.turned);
  }
  return normalize(lattice, turned);
}

/** The shape mirrored left to right, and normalized. */
export const flip = (lattice: Lattice, cells: Cells): Cell[] =>
  normalize(
    lattice,
    cells.map(([x, y]) => [-1 - x, y]),
  );

/** Equal for two shapes if one slides onto the other. */
export const formKey = (lattice: Lattice, cells: Cells): string => normalize(lattice, cells).join(' ');

/** Each different form that turning and flipping give, normalized. The first is the shape as it is. */
export function orientations(lattice: Lattice, cells: Cells): Cell[][] {
  const forms = new Map<string, Cell[]>();
  for (let form of [normalize(lattice, cells), flip(lattice, cells)]) {
    for (let step = 0; step < lattice.turns; step++, form = turn(lattice, form)) forms.set(form.join(' '), form);
  }
  return [...forms.values()];
}

/** Everywhere that a shape, not turned, lies wholly on a board: lowest first. None if it is too wide or tall. */
export function placements(lattice: Lattice, cells: Cells, columns: number, rows: number): Cell[][] {
  const { left, bottom, width, height } = boundsOf(cells);
  const found: Cell[][] = [];
  for (let dy = -bottom; bottom + dy + height <= rows; dy++) {
    for (let dx = -left; left + dx + width <= columns; dx++) {
      if ((dx + dy) % lattice.stride === 0) found.push(shifted(cells, dx, dy));
    }
  }
  return found;
}

/** Whether the cells are all different and hang together side to side. */
export function isJoined(lattice: Lattice, cells: Cells): boolean {
  const rest = new Set(cells.slice(1).map(String));
  const reached = cells.slice(0, 1);
  rest.delete(String(cells[0]));
  for (const cell of reached) reached.push(...lattice.neighbors(cell).filter((next) => rest.delete(String(next))));
  return reached.length === cells.length;
}

/** Every shape of `size` cells that differs under turning and flipping. Deals depend on their order and their forms. */
export function freeShapes(lattice: Lattice, size: number): Cell[][] {
  if (size <= 1) return [[[0, 0]]];
  const seen = new Set<string>();
  const shapes: Cell[][] = [];
  for (const smaller of freeShapes(lattice, size - 1)) {
    for (const cell of smaller.flatMap(lattice.neighbors)) {
      if (smaller.some((each) => sameCell(each, cell))) continue;
      const grown = [...smaller, cell];
      if (seen.has(formKey(lattice, grown))) continue;
      const forms = orientations(lattice, grown);
      for (const form of forms) seen.add(form.join(' '));
      shapes.push(forms[0]);
    }
  }
  return shapes;
}

/** The ways in which one shape can lie on one board. */
export interface Placements {
  /** Its orientations that are small enough for the board. */
  readonly forms: readonly Cells[];
  /** Every placement of every form, each with its cells in order. */
  readonly places: readonly Cells[];
  /** Whether these cells, which are on the board, are one of `places`. */
  has(cells: Cells): boolean;
}

/** The placements of just these normalized forms. */
export function placeForms(lattice: Lattice, forms: readonly Cells[], columns: number, rows: number): Placements {
  const places = forms.map((form) => placements(lattice, form, columns, rows));
  const keys = new Set(forms.map(cellsKey));
  return {
    forms: forms.filter((_, index) => places[index].length),
    places: places.flat(),
    has: (cells) => keys.has(formKey(lattice, cells)),
  };
}

/** A function that places a shape in all its orientations, and remembers the answer for as long as the shape lives. */
export function placer(lattice: Lattice, columns: number, rows: number): (shape: Cells) => Placements {
  const known = new WeakMap<Cells, Placements>();
  return (shape) => {
    const ways = known.get(shape) ?? placeForms(lattice, orientations(lattice, shape), columns, rows);
    known.set(shape, ways);
    return ways;
  };
}

/** The next of a shape's forms that turning one way (1 is clockwise) comes to. Forms that it lacks are passed over. */
export function turnWithin(lattice: Lattice, placed: Placements, cells: Cells, way: 1 | -1): Cells {
  const keys = placed.forms.map(cellsKey);
  for (let step = 1; step < lattice.turns; step++) {
    const form = turn(lattice, cells, step * way);
    if (keys.includes(cellsKey(form))) return form;
  }
  return normalize(lattice, cells);
}

/** The middle of a shape, or of one cell. */
export function centerOf(lattice: Lattice, cells: Cells): Point {
  const corners = cells.flatMap(lattice.corners);
  const mean = (axis: number): number => sum(corners.map((corner) => corner[axis])) / corners.length;
  return [mean(0), mean(1)];
}

/** Of some placements, the one whose middle is nearest to a point: where a pointer aims. */
export const nearest = (lattice: Lattice, places: readonly Cells[], [x, y]: Point): Cells | undefined =>
  best(places, (cells) => {
    const center = centerOf(lattice, cells);
    return -Math.hypot(center[0] - x, center[1] - y);
  });

/**
 * Of some placements, the next one from `cells` in a direction, or `cells` if there is none: where an arrow key aims.
 * A triangle cannot slide one column without half a step up or down. It goes up to an odd column and down to an even
 * one, so that right and then left comes back.
 */
export function nudge(places: readonly Cells[], cells: Cells, [dx, dy]: Point): Cells {
  const from = boundsOf(cells);
  const lean = from.left % 2 ? -0.1 : 0.1;
  const ahead = places
    .map((place) => {
      const { left, bottom } = boundsOf(place);
      return { place, across: left - from.left, up: bottom - from.bottom };
    })
    .filter(({ across, up }) => across * dx + up * dy > 0);
  return best(ahead, ({ across, up }) => -2 * Math.abs(across) - Math.abs(up - lean))?.place ?? cells;
}
