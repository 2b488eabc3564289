/** A plank of up to eight rows as bits, six to a row. `low` has the first four rows, and `high` the others. */
import type { Cells } from '../../../core/index.js';
import { WIDTH } from '../rules/levels.js';

export interface Bits {
  readonly low: number;
  readonly high: number;
}

const HALF_ROWS = 4;
const ROW = 0b111111;
const LEFT_COLUMN = 0b000001_000001_000001_000001;
const RIGHT_COLUMN = LEFT_COLUMN << (WIDTH - 1);
/** From the first row of a half to its last. */
const ACROSS_HALF = WIDTH * (HALF_ROWS - 1);

export function bitsOf(cells: Cells): Bits {
  let low = 0;
  let high = 0;
  for (const [x, y] of cells) {
    if (y < HALF_ROWS) low |= 1 << (y * WIDTH + x);
    else high |= 1 << ((y - HALF_ROWS) * WIDTH + x);
  }
  return { low, high };
}

export const holds = (wood: Bits, piece: Bits): boolean => !((piece.low & ~wood.low) | (piece.high & ~wood.high));

export const minus = (a: Bits, b: Bits): Bits => ({ low: a.low & ~b.low, high: a.high & ~b.high });

export function countOf({ low, high }: Bits): number {
  let count = 0;
  for (let rest = low; rest; rest &= rest - 1) count++;
  for (let rest = high; rest; rest &= rest - 1) count++;
  return count;
}

/** The lowest row that has any wood. */
export function lowestRow({ low, high }: Bits): number {
  const rowIn = (half: number): number => Math.floor((31 - Math.clz32(half & -half)) / WIDTH);
  return low ? rowIn(low) : HALF_ROWS + rowIn(high);
}

/** The squares of one half, and all that touch them there. */
const spread = (half: number): number =>
  half | ((half & ~RIGHT_COLUMN) << 1) | ((half & ~LEFT_COLUMN) >> 1) | (half << WIDTH) | (half >> WIDTH);

/** The wood that hangs together with the far row. */
export function heldBy(farRow: Bits, wood: Bits): Bits {
  let low = farRow.low & wood.low;
  let high = farRow.high & wood.high;
  for (;;) {
    const moreHigh = wood.high & (spread(high) | (low >> ACROSS_HALF));
    const moreLow = wood.low & (spread(low) | ((high & ROW) << ACROSS_HALF));
    if (moreLow === low && moreHigh === high) return { low, high };
    low = moreLow;
    high = moreHigh;
  }
}
