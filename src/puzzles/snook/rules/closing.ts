/** The bill for whatever is left unfinished when the shop closes. */
import { sum } from '../../../core/index.js';
import { moodOf } from './cloth.js';
import { POINTS } from './levels.js';
import type { ClosingReason, Shop, Thing } from './state.js';

export interface ClosingBill {
  lines: { reason: ClosingReason; count: number; cost: number }[];
  /** 0 or more: closing takes this from the score. */
  cost: number;
}

const black = (things: readonly (Thing | null)[]): number => things.filter((thing) => thing?.color === 'black').length;

export function closingBill({ benches, counters, customers, hangers, shelf, storeroom }: Shop): ClosingBill {
  const loose = [...benches, ...counters].map(({ garment }) => garment).filter(Boolean);
  const counts: [ClosingReason, number][] = [
    ['bolt-at-bench', benches.filter(({ bolt }) => bolt).length],
    ['loose-garment', loose.length],
    ['bolt-in-storeroom', storeroom],
    ['red-customer', customers.filter((customer) => moodOf(customer) === 'red').length],
    ['customer-at-counter', counters.filter(({ customer }) => customer !== null).length],
    ['black-garment', black([...loose, ...hangers])],
    ['black-bolt', black(shelf)],
  ];
  const lines = counts
    .filter(([, count]) => count)
    .map(([reason, count]) => ({ reason, count, cost: -POINTS.closing * count }));
  return { lines, cost: sum(lines.map(({ cost }) => cost)) };
}
