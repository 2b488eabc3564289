/** Small helpers for the immutable lists that states are made of. */

/** `count` items, each made from its index. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  // `Array.from` on a length takes many times as long.
  const items: T[] = [];
  while (items.length + 1 <= count) items.push(make(items.length));
  return items;
}

/** 0, 1, … `count - 1`. */
export const range = (count: number): number[] => times(count, (index) => index);

/** The total, which is 0 for an empty list. */
export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The nearest value from `low` to `high`. */
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** A copy with one item replaced. */
export const replaced = <T>(items: readonly T[], index: number, item: T): T[] =>
  items.map((each, i) => (i === index ? item : each));

/** A copy with one item left out. */
export const without = <T>(items: readonly T[], index: number): T[] => items.filter((_, i) => i !== index);

/** The first item with the highest value, or `undefined` for an empty list. */
export function best<T>(items: Iterable<T>, valueOf: (item: T) => number): T | undefined {
  let top: T | undefined;
  let topValue = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (top === undefined || value > topValue) {
      top = item;
      topValue = value;
    }
  }
  return top;
}
