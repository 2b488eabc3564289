/** The scorecard, and how much of the order is filled. */
import { best, endedByGoal, isClosed, sum } from '../../../core/index.js';
import { restocked, squaresOn } from './cloth.js';
import { LEFTOVER_COST } from './levels.js';
import type { Counts, MarlinState, Size, Supply } from './state.js';

type Tallies = Pick<MarlinState, 'quota' | 'made' | 'combos' | 'options'>;
type Cloths = Pick<MarlinState, 'supply' | 'board' | 'piece' | 'next' | 'queue'>;

export const sizeOf = (a: number, b: number): Size => (a < b ? `${a}x${b}` : `${b}x${a}`);
export const sidesOf = (size: Size): [short: number, long: number] => [+size[0], +size.slice(2)];
export const areaOf = (size: Size): number => +size[0] * +size.slice(2);

/** The sizes that have a count, smallest first. */
export const sizesIn = (counts: Counts): Size[] =>
  (Object.keys(counts) as Size[]).filter((size) => counts[size]).sort((a, b) => areaOf(a) - areaOf(b) || +a[0] - +b[0]);

export const largestOrdered = (quota: Counts): Size | undefined => best(sizesIn(quota), areaOf);

/** What one size is worth so far. */
export function linePoints({ quota, made, combos, options }: Tallies, size: Size): number {
  const area = areaOf(size);
  if (options.scoring === 'piecework') {
    // Each rectangle pays its squares, a combo doubles that, and a size pays its order again once that is filled.
    const count = made[size] ?? 0;
    const ordered = quota[size] ?? 0;
    return area * (count + (combos[size] ?? 0) + (count >= ordered ? ordered : 0));
  }
  const over = Math.min(area, (made[size] ?? 0) - (quota[size] ?? 0));
  if (over < 0) return 0;
  const points = (quota[size] ? area : 0) + over * area - (over * (over + 1)) / 2;
  return options.scoring === 'flat' ? points : points * (1 + (combos[size] ?? 0));
}

/** Every square of the game that is not in a finished rectangle, by color. */
export const stockOf = ({ supply, board, piece, next, queue = [] }: Cloths): Supply =>
  restocked(supply, [...squaresOn(board), ...(piece ?? []), ...(next ?? []), ...queue.flat()]);

export interface Line {
  readonly size: Size;
  readonly ordered: number;
  readonly made: number;
  readonly combos: number;
  readonly points: number;
}

export interface Scorecard {
  /** One for each size that was ordered or made, smallest first. */
  readonly lines: readonly Line[];
  readonly extra: number;
  readonly leftovers: number;
  /** What the leftovers cost when the game ends. It is 0 in a closed game, and if a goal ended the game. */
  readonly leftoverCost: number;
  readonly total: number;
}

export function scorecard(
  state: Tallies & Cloths & Pick<MarlinState, 'extra' | 'over'> & Partial<MarlinState>,
): Scorecard {
  const { quota, made, combos, extra } = state;
  const sizes = sizesIn(Object.fromEntries([...sizesIn(quota), ...sizesIn(made)].map((size) => [size, 1])));
  const lines = sizes.map((size) => ({
    size,
    ordered: quota[size] ?? 0,
    made: made[size] ?? 0,
    combos: combos[size] ?? 0,
    points: linePoints(state, size),
  }));
  const leftovers = sum(Object.values(stockOf(state)));
  const waived = isClosed(state) || (state.over && endedByGoal({ score: 0, ...state }));
  const leftoverCost = waived ? 0 : leftovers * LEFTOVER_COST[state.options.scoring];
  const total = sum(lines.map(({ points }) => points)) + extra - (state.over ? leftoverCost : 0);
  return { lines, extra, leftovers, leftoverCost, total };
}

/** The quota's squares, and how many of them are made. No size counts beyond its order. */
export function progressOf({ quota, made }: Pick<MarlinState, 'quota' | 'made'>): { ordered: number; filled: number } {
  const squares = (count: (size: Size) => number): number =>
    sum(sizesIn(quota).map((size) => areaOf(size) * Math.min(quota[size] ?? 0, count(size))));
  return { ordered: squares(() => Infinity), filled: squares((size) => made[size] ?? 0) };
}
