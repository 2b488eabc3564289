/**
 * Drafts days of Marlin backward from the finished order. Its rectangles are laid down, the pieces are lifted off their
 * tops, and the largest is spoiled in a way that only the tool can mend. So the pieces score nothing until it is used.
 */
import {
  boundsOf,
  type Cell,
  cellsIn,
  type Fields,
  type Random,
  range,
  type Recipe,
  shifted,
  sortCells,
  times,
} from '../../../core/index.js';
import { marlinBot } from '../bot/bot.js';
import { isCalm, marlinGuide } from '../bot/model.js';
import { sidesOf } from '../rules/card.js';
import { toGrid } from '../rules/cloth.js';
import { WIDTH } from '../rules/levels.js';
import type { MarlinMove, MarlinState } from '../rules/state.js';
import { DAY_COLORS, DIGITS, format, PIECE_BOX, SIZES, TOOLS } from './format.js';

/** From Monday to Sunday. `order` has the choices for each rectangle, as indexes into `SIZES`. */
// prettier-ignore
const GRADES = [
  { order: [[1, 3], [0]],            pieces: 2, squares: [2, 3], scraps: 3 },
  { order: [[2, 3], [0, 1]],         pieces: 2, squares: [2, 3], scraps: 5 },
  { order: [[2, 3, 4], [1]],         pieces: 2, squares: [3, 4], scraps: 6 },
  { order: [[3, 4], [1, 2]],         pieces: 2, squares: [3, 4], scraps: 8 },
  { order: [[2, 3], [0, 1]],         pieces: 3, squares: [2, 3], scraps: 4 },
  { order: [[3, 4], [1, 2]],         pieces: 3, squares: [2, 3], scraps: 6 },
  { order: [[3, 4], [1], [0, 1]],    pieces: 3, squares: [2, 4], scraps: 4 },
];

/** The board as a list of colors for each column, lowest first. */
type Columns = number[][];

interface Block {
  readonly color: number;
  readonly cells: readonly Cell[];
}

const TALLEST = 6;
const touches = ([ax, ay]: Cell, [bx, by]: Cell): boolean => Math.abs(ax - bx) + Math.abs(ay - by) === 1;

/** A color for a square that none of its neighbors has, if there is one, so that it joins no group. */
function loneColor(random: Random, columns: Columns, [x, y]: Cell, shunned: number): number | undefined {
  const near = [columns[x - 1]?.[y], columns[x + 1]?.[y], columns[x][y - 1], shunned];
  return random.shuffle(range(DAY_COLORS.length)).find((color) => !near.includes(color));
}

/** Stands the rectangles side by side, some of them on a bed of scraps. */
function layBlocks(random: Random, columns: Columns, sizes: readonly number[]): Block[] | undefined {
  const colors = random.shuffle(range(DAY_COLORS.length));
  const sides = sizes.map((size) => random.shuffle(sidesOf(SIZES[size])));
  let spare = sides.reduce((rest, [width]) => rest - width, WIDTH);
  if (spare < 0) return undefined;
  const blocks: Block[] = [];
  let left = 0;
  for (const index of random.shuffle(range(sizes.length))) {
    const [width, height] = sides[index];
    const color = colors[index];
    const gap = random.between(0, Math.min(2, spare));
    spare -= gap;
    left += gap;
    const bed = Number(height < 4 && random.chance(1, 3));
    for (let x = left; bed && x < left + width; x++) columns[x].push(loneColor(random, columns, [x, 0], color) ?? 0);
    blocks[index] = { color, cells: shifted(cellsIn(width, height), left, bed) };
    for (const [x] of blocks[index].cells) columns[x].push(color);
    left += width;
  }
  return blocks;
}

/** Takes touching squares off the top of a rectangle. At least two of its squares stay. */
function liftPiece(random: Random, columns: Columns, { cells }: Block, size: number): Cell[] {
  const piece: Cell[] = [];
  const staying = (): Cell[] => cells.filter(([x, y]) => y < columns[x].length);
  while (piece.length < size && staying().length > 2) {
    const tops = staying().filter(([x, y]) => y === columns[x].length - 1);
    const open = tops.filter((cell) => !piece.length || piece.some((each) => touches(each, cell)));
    if (!open.length) break;
    const cell = random.pick(open);
    columns[cell[0]].pop();
    piece.push(cell);
  }
  return piece;
}

/** Gives a patch of the rectangle another color, which the dye must take back. */
function stain(random: Random, columns: Columns, { cells }: Block, color: number): void {
  const present = random.shuffle(cells.filter(([x, y]) => y < columns[x].length));
  const patch = present.slice(0, 1);
  for (const cell of present.slice(1)) {
    if (patch.length < 3 && patch.some((each) => touches(each, cell))) patch.push(cell);
  }
  for (const [x, y] of patch) columns[x][y] = color;
}

/** Adds a square that sticks out of the rectangle, which the scissors must trim. */
function fray(random: Random, columns: Columns, { cells, color }: Block): void {
  const tops = columns.map((column, x): Cell => [x, column.length]);
  const outside = tops.filter(([x]) => cells.every((cell) => cell[0] !== x));
  const beside = outside.filter((top) => cells.some((cell) => touches(cell, top)));
  if (beside.length) columns[random.pick(beside)[0]].push(color);
}

/** Heaps loose cloth between the rectangles, where it offers other things to make. */
function addScraps(random: Random, columns: Columns, blocks: readonly Block[], count: number): void {
  const inBlocks = blocks.flatMap(({ cells, color }) => cells.map((cell) => ({ cell, color })));
  const free = range(WIDTH).filter((x) => inBlocks.every(({ cell }) => cell[0] !== x));
  for (let left = count; free.length && left; left--) {
    const x = random.pick(free);
    const at: Cell = [x, columns[x].length];
    const barred = inBlocks.filter(({ cell }) => touches(cell, at)).map(({ color }) => color);
    const choices = range(DAY_COLORS.length).filter((color) => !barred.includes(color));
    const below = columns[x].at(-1) ?? -1;
    if (at[1] < TALLEST - 2)
      columns[x].push(choices.includes(below) && random.chance(1, 2) ? below : random.pick(choices));
  }
}

/** A piece's field, turned at random so that it does not show how it fits. */
function pieceField(random: Random, color: number, cells: readonly Cell[]): number[] {
  let turned = cells;
  for (let turns = random.below(4); turns; turns--) turned = turned.map(([x, y]) => [y, -x]);
  const { left, bottom } = boundsOf(turned);
  return [color, ...sortCells(shifted(turned, -left, -bottom)).map(([x, y]) => x + PIECE_BOX * y)];
}

function boardField(columns: Columns): number[] {
  const rows = Math.max(...columns.map(({ length }) => length));
  const digits = cellsIn(WIDTH, rows).map(([x, y]) => (columns[x][y] ?? -1) + 1);
  const pairs = times(digits.length / 2, (pair) => digits[2 * pair] * DIGITS + digits[2 * pair + 1]);
  return pairs.slice(0, pairs.findLastIndex(Boolean) + 1);
}

function draft(random: Random, grade: number): Fields | undefined {
  const { order, pieces, squares, scraps } = GRADES[grade - 1];
  const columns: Columns = times(WIDTH, () => []);
  const sizes = order.map((choices) => random.pick(choices));
  const blocks = layBlocks(random, columns, sizes);
  if (!blocks) return undefined;
  const [spoiled] = blocks;
  const owners = random.shuffle(times(pieces, (index) => blocks[index] ?? spoiled));
  const lifted = owners.map((block) => liftPiece(random, columns, block, random.between(squares[0], squares[1])));
  if (lifted.some((piece) => piece.length < 2)) return undefined;

  const colors = owners.map(({ color }) => color);
  const wrong = random.pick(range(DAY_COLORS.length).filter((color) => color !== spoiled.color));
  const flaw = random.pick(['stain', 'stain', 'piece', 'piece', 'fray']);
  if (flaw === 'stain') stain(random, columns, spoiled, wrong);
  if (flaw === 'piece') colors[owners.indexOf(spoiled)] = wrong;
  if (flaw === 'fray') fray(random, columns, spoiled);
  addScraps(random, columns, blocks, scraps);

  const tool = flaw === 'fray' ? TOOLS.indexOf('scissors') : spoiled.color;
  // The piece that was lifted last is the first to fall.
  const queue = lifted.map((cells, index) => pieceField(random, colors[index], cells)).reverse();
  return [[tool, ...sizes], boardField(columns), ...queue];
}

export const recipe: Recipe<MarlinState, MarlinMove> = {
  format,
  // A rectangle that is whole at the start would clear for nothing.
  guide: (state) => (isCalm(toGrid(state.board)) ? marlinGuide(state) : undefined),
  bot: marlinBot,
  budget: 400_000,
  draft,
  hasIdea: (line, { goal }) => line.filter(({ type }) => type === 'drop' || type === 'tool').length === goal?.moves,
};
