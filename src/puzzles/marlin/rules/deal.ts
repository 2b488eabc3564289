/** Everything that is random in Marlin: the supply, the quota, the pieces and the tools. */
import { best, type Random, range, sum, times } from '../../../core/index.js';
import { areaOf, progressOf } from './card.js';
import { emptyBoard, restocked } from './cloth.js';
import { colorsOf, LARGE_AREA, levelOf, SHAPES, SIZE_TIERS } from './levels.js';
import { SQUARES_PER_RECYCLE, TOOL_SLOTS, TOOL_WEIGHTS } from './levels.js';
import { entering } from './piece.js';
import { type Cloth, type Color, COLORS, type Counts, type MarlinFields } from './state.js';
import type { MarlinState, Piece, Size, Supply, Tool } from './state.js';

type AtLevel = Pick<MarlinState, 'difficulty'>;

/** Gives each rectangle, largest first, to the color with most left. What passes can be filled; a few that can, fail. */
function sharesOut(order: readonly Size[], colors: number, each: number): boolean {
  const left = times(colors, () => each);
  return order
    .map(areaOf)
    .sort((a, b) => b - a)
    .every((area) => (left[best(range(colors), (color) => left[color]) ?? 0] -= area) >= 0);
}

function dealQuota(state: AtLevel, each: number, random: Random): Counts {
  const { colors, share, tiers } = levelOf(state);
  const sizes = SIZE_TIERS.slice(0, tiers).flat();
  for (;;) {
    const order = [random.pick(SIZE_TIERS[tiers - 1])];
    const hundredths = (): number => 100 * sum(order.map(areaOf));
    while (hundredths() < share[0] * colors * each) {
      const hasLarge = order.some((size) => areaOf(size) >= LARGE_AREA);
      order.push(random.pick(sizes.filter((size) => !hasLarge || areaOf(size) < LARGE_AREA)));
    }
    if (hundredths() > share[1] * colors * each || new Set(order).size < 3 || !sharesOut(order, colors, each)) continue;
    const ordered = sizes.filter((size) => order.includes(size));
    return Object.fromEntries(ordered.map((size) => [size, order.filter((other) => other === size).length]));
  }
}

const drawColor = (supply: Supply, among: readonly Color[], random: Random): Color =>
  among[random.weighted(among.map((color) => supply[color] ?? 0))];

/** A shape of `least` to `most` squares, in no color yet. */
function drawShape(least: number, most: number, random: Random): { x: number; y: number }[] {
  const weights = SHAPES.map(([rows, weight]) => {
    const squares = rows.split('#').length - 1;
    return squares >= least && squares <= most ? weight : 0;
  });
  const rows = SHAPES[random.weighted(weights)][0].split(' ');
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));
}

function dealMixed(supply: Supply, stocked: readonly Color[], most: number, random: Random): Piece {
  const colors: Color[] = [];
  for (let count = random.between(2, Math.min(most, stocked.length)); count > 0; count--) {
    const others = stocked.filter((color) => !colors.includes(color));
    colors.push(drawColor(supply, others, random));
  }
  const shape = drawShape(colors.length, sum(colors.map((color) => supply[color] ?? 0)), random);
  const left = { ...supply };
  const cloths = shape.map((_, i) => {
    const color = colors[i] ?? drawColor(left, colors, random);
    left[color] = (left[color] ?? 0) - 1;
    return color;
  });
  return random.shuffle(cloths).map((color, i) => ({ ...shape[i], color }));
}

/** A piece that the supply can pay for, or `null` if it is empty. */
export function dealPiece(state: AtLevel, supply: Supply, random: Random): Piece | null {
  const stocked = COLORS.filter((color) => supply[color]);
  if (!stocked.length) return null;
  const { mixed, dual, mixedColors } = levelOf(state);
  const roll = random.below(100);
  if (roll < mixed && stocked.length > 1) return dealMixed(supply, stocked, mixedColors, random);
  const first = drawColor(supply, stocked, random);
  const color: Cloth =
    roll < 100 - dual ? first : `${first}/${random.pick(colorsOf(state).filter((other) => other !== first))}`;
  return drawShape(1, supply[first] ?? 0, random).map((square) => ({ ...square, color }));
}

export function dealTool(state: AtLevel, random: Random): Tool {
  const kinds = Object.keys(TOOL_WEIGHTS) as (keyof typeof TOOL_WEIGHTS)[];
  const kind = levelOf(state).gentle ? 'dye' : kinds[random.weighted(Object.values(TOOL_WEIGHTS))];
  return kind === 'dye' ? `dye:${random.pick(colorsOf(state))}` : kind;
}

export function dealFields(state: AtLevel, random: Random): MarlinFields {
  const { colors, squares, gentle } = levelOf(state);
  const each = random.between(Math.ceil(squares[0] / colors), Math.floor(squares[1] / colors));
  const quota = dealQuota(state, each, random);
  let supply: Supply = Object.fromEntries(colorsOf(state).map((color) => [color, each]));
  const [first, next] = times(2, () => {
    const piece = dealPiece(state, supply, random);
    supply = restocked(supply, piece ?? [], -1);
    return piece;
  });
  return {
    board: emptyBoard(),
    piece: first && entering(first),
    next,
    supply,
    quota,
    made: {},
    combos: {},
    extra: 0,
    tools: times(TOOL_SLOTS, () => null),
    recycles: gentle ? null : Math.ceil(progressOf({ quota, made: {} }).ordered / SQUARES_PER_RECYCLE),
    mode: 'drop',
  };
}
