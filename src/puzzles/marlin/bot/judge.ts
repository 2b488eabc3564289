/**
 * How Marlin's bot values a position, in points. Each group is worth the best rectangle that it could grow into, less
 * for every square that is missing or in the way; the cloth is worth the part of the quota that it can still fill.
 */
import { range, sum } from '../../../core/index.js';
import { areaOf, largestOrdered, linePoints, sizeOf, sizesIn } from '../rules/card.js';
import { COLOR_BITS, firstColor, type Grid, groupsOf, RAINBOW } from '../rules/cloth.js';
import { HEIGHT, WIDTH } from '../rules/levels.js';
import { COLORS, type Size } from '../rules/state.js';
import type { Ledger } from '../rules/tally.js';

/** Found by a search over seeded games that are not those of the ratings. */
export const WEIGHTS = {
  /** Points for a square of cloth that is used up, and more if the quota wants it. */
  used: 0.7,
  ordered: 3.5,
  /** Points for an ordered square that the cloth can still cover, and for a quota that can still be filled. */
  hope: 3.7,
  whole: 180,
  /** The chance that is left of a rectangle, for each square that is missing, foreign, roofed over or over a gap. */
  missing: 0.94,
  foreign: 0.33,
  roofed: 0.47,
  unsupported: 0.7,
  /** The chance of any unfinished rectangle, and of one that needs the last squares of its color. */
  open: 0.64,
  scarce: 0.75,
  /** Costs: of a group, of a roofed gap, of a square on another color, and of a column's height squared. */
  group: 1.3,
  hole: 1.3,
  cover: 0.25,
  height: 0.015,
  /** What a tool or a recycle must gain to be used. */
  tool: 14,
  recycle: 30,
};

const LONGEST = 6;
const ZEROS = range(64).map(() => 0);
const ONES = range(256).map((bits) => bits.toString(2).replaceAll('0', '').length);

/** What follows from the scorecard and the stock of cloth, and so holds until a rectangle clears. */
export interface Outlook {
  readonly value: number;
  /** By `width * 8 + height`: what a rectangle earns, and what it adds to that while the quota wants more of it. */
  readonly worth: readonly number[];
  readonly bonus: readonly number[];
  /** By area. The sizes that can be ordered all differ in area. */
  readonly wanted: readonly number[];
  /** By `width * 8 + height`: the area of the size that it is counted as. */
  readonly counted: readonly number[];
  /** No rectangle earns more. */
  readonly top: number;
  /** Squares of each color, wherever they are. */
  readonly stock: readonly number[];
}

export function outlookOf(ledger: Ledger, stock: readonly number[]): Outlook {
  const { quota, made, combos, options } = ledger;
  const lacking = (size: Size): number => Math.max(0, (quota[size] ?? 0) - (made[size] ?? 0));
  const left = [...stock];
  const wanted = ZEROS.slice();
  let value = -WEIGHTS.used * sum(stock);
  let whole = WEIGHTS.whole;
  for (const size of sizesIn(quota).reverse()) {
    const area = areaOf(size);
    wanted[area] = lacking(size);
    for (let count = lacking(size); count > 0; count--) {
      const color = left.indexOf(Math.max(...left));
      const slack = left[color] - area;
      const chance = slack < 0 ? 0 : (slack + 3) / (slack + 3 + area / 4);
      if (chance) left[color] -= area;
      value += area * (WEIGHTS.hope * (chance - 1) - WEIGHTS.ordered);
      whole *= chance;
    }
  }

  const largest = largestOrdered(quota);
  const worth: number[] = ZEROS.slice();
  const bonus: number[] = ZEROS.slice();
  const counted: number[] = ZEROS.slice();
  for (let short = 2; short <= LONGEST; short++) {
    for (let long = short; long <= LONGEST && short * long <= 30; long++) {
      const superblock = largest && short * long > areaOf(largest);
      const size = superblock ? largest : sizeOf(short, long);
      const after = { quota, combos, options, made: { [size]: (made[size] ?? 0) + 1 } };
      const points = linePoints(after, size) - linePoints(ledger, size) + (superblock ? short * long : 0);
      for (const key of [short * 8 + long, long * 8 + short]) {
        counted[key] = areaOf(size);
        worth[key] = points + WEIGHTS.used * counted[key];
        bonus[key] = lacking(size) && WEIGHTS.ordered * counted[key];
      }
    }
  }
  const top = worth.reduce((most, each, key) => Math.max(most, each + bonus[key]), 0);
  return { value: value + whole, worth, bonus, top, wanted, counted, stock };
}

/** `chance` to the power of each count of squares in a row, by that row's bits. Multiplied out, so all engines agree. */
const byRow = (chance: number): number[] => ONES.map((count) => range(count).reduce((product) => product * chance, 1));
const [MISSING, FOREIGN, ROOFED, UNSUPPORTED] = (['missing', 'foreign', 'roofed', 'unsupported'] as const).map((name) =>
  byRow(WEIGHTS[name]),
);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

// A byte is a row of the board, a bit a square, and so `i >> 3` and `i & 7` are a square's y and x.
// These are reused, as a move values some hundreds of boards.
const filled = new Uint8Array(HEIGHT);
const roofed = new Uint8Array(HEIGHT);
const claimed = new Uint8Array(HEIGHT);
const colored = COLORS.map(() => new Uint8Array(HEIGHT));
const onBoard = new Uint8Array(COLORS.length);

/** Fills the rows of bits, and returns what the board's shape costs. */
function survey(grid: Grid): number {
  let cost = 0;
  for (const rows of [filled, roofed, claimed, onBoard, ...colored]) rows.fill(0);
  for (let x = 0; x < WIDTH; x++) {
    let above = 0;
    for (let y = HEIGHT - 1; y >= 0; y--) {
      const code = grid[y * WIDTH + x];
      if (code) {
        if (!above) cost += WEIGHTS.height * (y + 1) * (y + 1) + (y > 7 ? (y - 7) * 2 : 0);
        else if (!(above & code & COLOR_BITS)) cost += WEIGHTS.cover;
        above = code;
        filled[y] |= 1 << x;
        for (let bits = code & COLOR_BITS; bits; bits &= bits - 1) colored[lowestBit(bits)][y] |= 1 << x;
        if (code !== RAINBOW) onBoard[firstColor(code)]++;
      } else if (above) {
        roofed[y] |= 1 << x;
        cost += WEIGHTS.hole;
      }
    }
  }
  return cost;
}

/** The worth of the best rectangle round a group. It claims that rectangle's squares, and its place in the quota. */
function prospect(grid: Grid, group: readonly number[], outlook: Outlook, wanted: number[]): number {
  const bottom = group[0] >> 3;
  let left = WIDTH;
  let right = 0;
  let top = 0;
  for (const i of group) {
    left = Math.min(left, i & 7);
    right = Math.max(right, i & 7);
    top = Math.max(top, i >> 3);
  }
  let most = 0;
  let bestKey = 0;
  let bestMask = 0;
  for (let bits = grid[group[0]] & COLOR_BITS; bits; bits &= bits - 1) {
    const color = lowestBit(bits);
    const own = colored[color];
    const coming = outlook.stock[color] - onBoard[color];
    for (let width = Math.max(2, right - left + 1); width <= LONGEST; width++) {
      for (let x = Math.max(0, right - width + 1); x <= left && x + width <= WIDTH; x++) {
        const mask = ((1 << width) - 1) << x;
        let chance = WEIGHTS.open * (bottom ? UNSUPPORTED[mask & ~filled[bottom - 1] & ~own[bottom]] : 1);
        let missing = 0;
        for (let y = bottom; y < bottom + LONGEST && y < HEIGHT - 2; y++) {
          const absent = mask & ~own[y];
          missing += ONES[absent];
          chance *= MISSING[absent] * FOREIGN[absent & (filled[y] | claimed[y])] * ROOFED[absent & roofed[y]];
          if (missing > coming || chance * outlook.top <= most) break;
          const key = width * 8 + y - bottom + 1;
          if (y < top || !outlook.worth[key] || !missing) continue;
          const worth = outlook.worth[key] + (wanted[outlook.counted[key]] > 0 ? outlook.bonus[key] : 0);
          const value = worth * chance * (coming < missing + 3 ? WEIGHTS.scarce : 1);
          if (value <= most) continue;
          most = value;
          bestKey = key;
          bestMask = mask;
        }
      }
    }
  }
  for (let y = 0; y < (bestKey & 7); y++) claimed[bottom + y] |= bestMask;
  if (most && outlook.bonus[bestKey]) wanted[outlook.counted[bestKey]]--;
  // A rectangle is not worth its whole prize to a group that has barely started it.
  return most && (most * group.length) / ((bestKey >> 3) * (bestKey & 7));
}

export function judge(grid: Grid, outlook: Outlook): number {
  let value = outlook.value - survey(grid);
  const wanted = outlook.wanted.slice();
  for (const group of groupsOf(grid).sort((a, b) => b.length - a.length)) {
    value += prospect(grid, group, outlook, wanted) - WEIGHTS.group;
  }
  return value;
}
