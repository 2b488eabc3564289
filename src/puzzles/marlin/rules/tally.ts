/** Counts a settling's rectangles onto the scorecard: sizes, combos, superblocks, and which of them earn a tool. */
import { isScore, sum } from '../../../core/index.js';
import { areaOf, largestOrdered, linePoints, sizeOf } from './card.js';
import { FLAT_COMBOS, levelOf, TOOL_AREA } from './levels.js';
import type { Round } from './settle.js';
import type { Counts, MarlinEvent, MarlinState, Size } from './state.js';

/** The fields that a settling changes, beside the board. */
export type Books = Pick<MarlinState, 'made' | 'combos' | 'extra' | 'supply'>;
export type Ledger = Books & Pick<MarlinState, 'quota' | 'options' | 'difficulty'>;

export interface Tally {
  readonly books: Books;
  readonly events: readonly MarlinEvent[];
  readonly points: number;
  /** How many tools were earned, if there is room for them. */
  readonly earned: number;
}

const oneMore = (counts: Counts, size: Size): Counts => ({ ...counts, [size]: (counts[size] ?? 0) + 1 });

const scored = (points: number, reason: 'rectangle' | 'combo' | 'superblock'): MarlinEvent[] =>
  points ? [{ type: 'score', points, reason }] : [];

export function tally(state: Ledger, rounds: readonly Round[]): Tally {
  const { quota, options } = state;
  let { made, combos, extra, supply } = state;
  let count = 0;
  let earned = 0;
  const events: MarlinEvent[] = [];

  rounds.forEach(({ falls, vanished, taken }, round) => {
    if (falls.length) events.push({ type: 'fell', squares: falls });
    if (vanished.length) events.push({ type: 'vanished', squares: vanished });
    for (const { borrowed, ...rectangle } of taken) {
      const { width, height, color } = rectangle;
      const area = width * height;
      const largest = largestOrdered(quota);
      const superblock = !!largest && area > areaOf(largest);
      const size = superblock ? largest : sizeOf(width, height);
      const spare = Math.max(0, area - areaOf(size) - borrowed);
      const combo = levelOf(state).gentle ? 0 : count++;
      events.push({ type: 'cleared', ...rectangle, size, round, combo, superblock, spare });

      const line = (): number => linePoints({ quota, made, combos, options }, size);
      const before = line();
      made = oneMore(made, size);
      const counted = line();
      events.push(...scored(counted - before, 'rectangle'));
      if (combo) {
        combos = oneMore(combos, size);
        const flat = options.scoring === 'flat' && combo < FLAT_COMBOS.length;
        const bonus = flat ? FLAT_COMBOS[combo] - FLAT_COMBOS[combo - 1] : 0;
        extra += bonus;
        events.push(...scored(line() - counted + bonus, 'combo'));
      }
      if (superblock) {
        extra += area;
        supply = { ...supply, [color]: (supply[color] ?? 0) + spare };
        events.push(...scored(area, 'superblock'));
      }
      if (combo || area >= TOOL_AREA || sum(Object.values(made) as number[]) % 2 === 0) earned++;
    }
  });
  const points = sum(events.filter(isScore).map((event) => event.points));
  return { books: { made, combos, extra, supply }, events, points, earned };
}
