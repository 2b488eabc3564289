/**
 * The board as one byte a square, which is what settling, the tools and the bot work on: they try thousands of boards
 * for one move. A byte has a bit for each color that the square counts as, so matching a color is one test.
 */
import { range, times } from '../../../core/index.js';
import { HEIGHT, WIDTH } from './levels.js';
import { type Board, type Cloth, type Color, COLORS, type Square, type Supply } from './state.js';

/** Row after row, bottom first. 0 is an empty square. */
export type Grid = Uint8Array;

export const AREA = WIDTH * HEIGHT;
export const INDEXES = /* @__PURE__ */ range(AREA);
export const COLOR_BITS = 63;
/** Marks a dual whose first color is the later one of `COLORS`. */
const REVERSED = 64;
export const RAINBOW = 255;

export const bitOf = (color: Color): number => 1 << COLORS.indexOf(color);

function listCodes(): Map<Cloth, number> {
  const codes = new Map<Cloth, number>([['rainbow', RAINBOW]]);
  COLORS.forEach((first, i) =>
    COLORS.forEach((second, j) =>
      codes.set(i === j ? first : `${first}/${second}`, (1 << i) | (1 << j) | (i > j ? REVERSED : 0)),
    ),
  );
  return codes;
}

export const CODES = /* @__PURE__ */ listCodes();
const listCloths = (): Record<number, Cloth> => Object.fromEntries([...CODES].map(([cloth, code]) => [code, cloth]));
const CLOTHS = /* @__PURE__ */ listCloths();

export const codeOf = (cloth: Cloth | null): number => (cloth && CODES.get(cloth)) || 0;
export const isPlain = (code: number): boolean => code > 0 && !(code & (code - 1));

/** The index in `COLORS` of the color that a plain or dual square is paid from. */
export const firstColor = (code: number): number => 31 - Math.clz32(code & REVERSED ? code & COLOR_BITS : code & -code);

/** The colors of a plain or dual square, in order; none for a rainbow. */
export const colorsIn = (cloth: Cloth): Color[] => (cloth === 'rainbow' ? [] : (cloth.split('/') as Color[]));

export const indexOf = (x: number, y: number): number => y * WIDTH + x;

export const squareAt = (grid: Grid, index: number): Square => ({
  x: index % WIDTH,
  y: Math.floor(index / WIDTH),
  color: CLOTHS[grid[index]],
});

export function toGrid(board: Board): Grid {
  const grid = new Uint8Array(AREA);
  for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) grid[indexOf(x, y)] = codeOf(board[y][x]);
  return grid;
}

export function toBoard(grid: Grid): Board {
  const board: (Cloth | null)[][] = [];
  for (let i = 0; i < AREA; i++) (board[Math.floor(i / WIDTH)] ??= []).push(grid[i] ? CLOTHS[grid[i]] : null);
  return board;
}

export const emptyBoard = (): Board => toBoard(new Uint8Array(AREA));

export function squaresOn(board: Board): Square[] {
  const squares: Square[] = [];
  board.forEach((row, y) => row.forEach((color, x) => color && squares.push({ x, y, color })));
  return squares;
}

/** The squares that touch each square, side to side. */
export const NEIGHBORS = /* @__PURE__ */ times(AREA, (i) =>
  [i % WIDTH ? i - 1 : -1, (i + 1) % WIDTH ? i + 1 : -1, i - WIDTH, i + WIDTH].filter((j) => j >= 0 && j < AREA),
);

/** Whether two touching squares are of one group. */
export const joins = (a: number, b: number): boolean => a > 0 && a !== RAINBOW && !((a ^ b) & COLOR_BITS);

/** The group that holds a square. Its squares are marked in `seen`. */
export function groupAt(grid: Grid, start: number, seen: Uint8Array = new Uint8Array(AREA)): number[] {
  const group = [start];
  seen[start] = 1;
  for (let n = 0; n < group.length; n++) {
    for (const i of NEIGHBORS[group[n]]) {
      if (seen[i] || !joins(grid[start], grid[i])) continue;
      seen[i] = 1;
      group.push(i);
    }
  }
  return group;
}

const grouped = /* @__PURE__ */ new Uint8Array(AREA);

/** Every group, lowest first. A rainbow is in none. */
export function groupsOf(grid: Grid): number[][] {
  const groups: number[][] = [];
  grouped.fill(0);
  for (let i = 0; i < AREA; i++) {
    if (grid[i] && grid[i] !== RAINBOW && !grouped[i]) groups.push(groupAt(grid, i, grouped));
  }
  return groups;
}

/** The supply with these squares added, or with `each` of -1, taken out. */
export function restocked(supply: Supply, squares: readonly Square[], each = 1): Supply {
  const after = { ...supply };
  for (const square of squares) {
    const [color] = colorsIn(square.color);
    if (color) after[color] = (after[color] ?? 0) + each;
  }
  return after;
}
