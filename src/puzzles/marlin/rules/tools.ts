/** What each tool does to the board, before it settles, and where each can be used. */
import type { Cell } from '../../../core/index.js';
import {
  AREA,
  bitOf,
  COLOR_BITS,
  type Grid,
  groupAt,
  INDEXES,
  indexOf,
  isPlain,
  NEIGHBORS,
  RAINBOW,
  squareAt,
} from './cloth.js';
import { colorsOf, WIDTH } from './levels.js';
import { covers } from './piece.js';
import { indexesIn, rectanglesOn } from './rectangles.js';
import type { RefusalCode } from './refusals.js';
import type { Change, Cloth, Color, MarlinState, Tool, ToolMove } from './state.js';

type Bench = Pick<MarlinState, 'tools' | 'piece' | 'difficulty'>;
type Effect = Change[] | RefusalCode;

export const dyeColor = (tool: Tool): Color | undefined =>
  tool.startsWith('dye:') ? (tool.slice(4) as Color) : undefined;

const cellOf = (index: number): Cell => [index % WIDTH, Math.floor(index / WIDTH)];

function change(index: number, color: Cloth | null): Change {
  const [x, y] = cellOf(index);
  return { x, y, color };
}

function trim(grid: Grid, at: number): Effect {
  if (!isPlain(grid[at])) return 'not-plain';
  const group = groupAt(grid, at);
  const alone = new Uint8Array(AREA);
  for (const i of group) alone[i] = grid[i];
  const [largest] = rectanglesOn(alone);
  if (!largest) return 'no-rectangle';
  const kept = indexesIn(largest);
  return group.filter((i) => !kept.includes(i)).map((i) => change(i, null));
}

const dye = (grid: Grid, at: number, color: Color): Effect =>
  grid[at] === bitOf(color) ? 'same-color' : groupAt(grid, at).map((i) => change(i, color));

/** A dual counts as either of its colors here too. A rainbow has none of its own. */
function sew(grid: Grid, at: number, to: number): Effect {
  if (grid[to]) return 'not-empty';
  const matches = NEIGHBORS[to].some((i) => i !== at && grid[i] !== RAINBOW && grid[i] & grid[at] & COLOR_BITS);
  return matches ? [change(at, null), change(to, squareAt(grid, at).color)] : 'no-match';
}

function addRainbow(grid: Grid, at: number): Effect {
  if (grid[at]) return 'not-empty';
  return NEIGHBORS[at].some((i) => grid[i]) ? [change(at, 'rainbow')] : 'no-neighbor';
}

/** The squares that a tool changes, or why it cannot be used so. */
export function toolEffect(state: Bench, grid: Grid, { slot, at, to, color }: ToolMove): Effect {
  const tool = state.tools[slot];
  if (!tool) return 'no-tool';
  if (!at !== (tool === 'hamper') || !to === (tool === 'needle') || !color === (tool === 'rainbow-dye')) {
    return 'wrong-target';
  }
  if (!at) {
    const changes = INDEXES.flatMap((i) => (grid[i] ? [change(i, null)] : []));
    return changes.length ? changes : 'empty-board';
  }
  if (covers(state.piece, ...at) || (to && covers(state.piece, ...to))) return 'on-piece';
  const index = indexOf(...at);
  if (grid[index] === RAINBOW) return 'on-rainbow';
  if (tool === 'rainbow') return addRainbow(grid, index);
  if (!grid[index]) return 'no-cloth';
  if (to) return sew(grid, index, indexOf(...to));
  if (color && !colorsOf(state).includes(color)) return 'no-color';
  const shade = color ?? dyeColor(tool);
  return shade ? dye(grid, index, shade) : trim(grid, index);
}

/** The legal uses of the tool in a slot on the squares `cloth` and `empty`, which are all that there are if left out. */
export function toolMoves(
  state: Bench,
  grid: Grid,
  slot: number,
  cloth: readonly number[] = INDEXES.filter((i) => grid[i]),
  empty: readonly number[] = INDEXES.filter((i) => !grid[i] && NEIGHBORS[i].some((j) => grid[j])),
): ToolMove[] {
  const type = 'tool';
  const tool = state.tools[slot];
  if (!tool) return [];
  const tries = (tool === 'rainbow' ? empty : cloth).map(cellOf).flatMap((at): ToolMove[] => {
    if (tool === 'needle') return empty.map((to) => ({ type, slot, at, to: cellOf(to) }));
    return tool === 'rainbow-dye' ? colorsOf(state).map((color) => ({ type, slot, at, color })) : [{ type, slot, at }];
  });
  const uses: ToolMove[] = tool === 'hamper' ? [{ type, slot }] : tries;
  return uses.filter((move) => typeof toolEffect(state, grid, move) !== 'string');
}
