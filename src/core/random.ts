/**
 * The seeded stream behind every deal: xoshiro128** 1.1, in 32-bit integer arithmetic, so that all engines agree.
 * Any change to what a call here returns changes every deal, and so needs a new `rules` number.
 */

/** The stream's position, as it is kept in a state. */
export type RandomState = readonly [number, number, number, number];

const rotate = (value: number, bits: number): number => (value << bits) | (value >>> (32 - bits));

/** A 32-bit hash of text; each `lane` gives an unrelated one. */
export function hash(text: string, lane: number): number {
  let sum = Math.imul(lane + 1, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) sum = rotate(Math.imul(sum ^ text.charCodeAt(i), 0x85ebca6b), 13 + lane);
  sum = Math.imul(sum ^ (sum >>> 16) ^ text.length, 0x85ebca6b);
  sum = Math.imul(sum ^ (sum >>> 13), 0xc2b2ae35);
  return (sum ^ (sum >>> 16)) >>> 0;
}

/** The start of the stream for a text. One bit is forced on, as a state of all zeros would never move. */
export const seedState = (text: string): RandomState => [
  hash(text, 0),
  hash(text, 1),
  hash(text, 2),
  (hash(text, 3) | 1) >>> 0,
];

/** The seeded stream. Rules draw from it, and never from `Math.random`, so that a record replays. */
export class Random {
  /** Replaced at each draw, never changed in place, so a game state can hold it. */
  state: RandomState;

  constructor(state: RandomState) {
    this.state = state;
  }

  /** The next 32 bits. */
  next(): number {
    const [a, b, c, d] = this.state;
    const ca = c ^ a;
    const db = d ^ b;
    this.state = [(a ^ db) >>> 0, (b ^ ca) >>> 0, (ca ^ (b << 9)) >>> 0, rotate(db, 11) >>> 0];
    return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
  }

  /** A whole number from 0 to `count - 1`. Draws in the uneven tail of the range are thrown away. */
  below(count: number): number {
    const limit = 0x100000000 - (0x100000000 % count);
    let drawn = this.next();
    while (drawn >= limit) drawn = this.next();
    return drawn % count;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** True `times` times in `outOf`. */
  chance(times: number, outOf: number): boolean {
    return this.below(outOf) < times;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index into `weights`, which are whole numbers with a positive sum. */
  weighted(weights: readonly number[]): number {
    let rest = this.below(weights.reduce((sum, weight) => sum + weight, 0));
    return weights.findIndex((weight) => (rest -= weight) < 0);
  }

  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let i = copy.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [copy[i], copy[j]] = [copy[j], copy[i]];
    }
    return copy;
  }
}
