/**
 * Readers for untrusted JSON: settings, `setup`, moves and records. A reader returns a clean copy of a value, or throws
 * a `RangeError` that names its path. Every reader is bounded, so no input can make one recurse or run long.
 */
import { times } from './lists.js';

/** A reader of untrusted JSON. It returns a clean copy, or throws a `RangeError` that names the path. */
export type Shape<T> = (value: unknown, path: string) => T;
/** A reader for each field of an object. */
export type Shapes<T> = { [K in keyof T]-?: Shape<T[K]> };

/** Someone else's text, cut short and with control characters escaped, so that it is safe in a message. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Throws unless `holds`. The message reads "`path` must `rule`". */
export function demand(holds: unknown, path: string, rule: string): asserts holds {
  if (!holds) throw new RangeError(`${path} must ${rule}`);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A whole number from `min` to `max`, both included. */
export const int =
  (min: number, max: number): Shape<number> =>
  (value, path) => {
    const holds = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
    if (!holds)
      demand(false, path, `be a whole number from ${min} ${max < Number.MAX_SAFE_INTEGER ? `to ${max}` : 'up'}`);
    return value + 0; // -0 would not survive JSON
  };

/** One of these words or numbers. */
export const oneOf =
  <const T extends string | number>(choices: readonly T[]): Shape<T> =>
  (value, path) => {
    const index = choices.indexOf(value as T);
    if (index < 0) demand(false, path, `be one of ${choices.join(', ')}`);
    return choices[index];
  };

/** `true` or `false`. */
export const boolean: Shape<boolean> = (value, path) => {
  demand(typeof value === 'boolean', path, 'be true or false');
  return value;
};

/** Text that matches `pattern`, which `rule` puts in words. */
export const text =
  (pattern: RegExp, rule: string): Shape<string> =>
  (value, path) => {
    demand(typeof value === 'string' && pattern.test(value), path, `be ${rule}`);
    return value;
  };

/** A list of `min` to `max` items, or of just `min`. */
export const list =
  <T>(item: Shape<T>, min: number, max: number = min): Shape<T[]> =>
  (value, path) => {
    const holds = Array.isArray(value) && value.length >= min && value.length <= max;
    if (!holds) demand(false, path, `be a list of ${min === max ? min : `${min} to ${max}`}`);
    return times(value.length, (index) => item(value[index], `${path}[${index}]`));
  };

/** A list with one item for each of these readers. */
export const tuple =
  <T extends readonly unknown[]>(...items: { [K in keyof T]: Shape<T[K]> }): Shape<T> =>
  (value, path) =>
    list((each) => each, items.length)(value, path).map((each, i) => items[i](each, `${path}[${i}]`)) as unknown as T;

/** A value that may be `null`. */
export const nullable =
  <T>(shape: Shape<T>): Shape<T | null> =>
  (value, path) =>
    value === null ? null : shape(value, path);

/** A field that may be left out. It is then left out of the copy too. */
export const optional =
  <T>(shape: Shape<T>): Shape<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : shape(value, path);

function readFields<T>(fields: Shapes<T>, value: unknown, path: string, partial: boolean): T {
  demand(isObject(value), path, 'be an object');
  for (const key in value) {
    if (value[key] === undefined || Object.hasOwn(fields, key)) continue;
    demand(false, path, `not have ${quote(key)}; it takes ${Object.keys(fields).join(', ') || 'nothing'}`);
  }
  const copy = {} as T;
  for (const key in fields) {
    if (partial && value[key] === undefined) continue;
    const field = fields[key](value[key], `${path}.${key}`);
    if (field !== undefined) copy[key] = field;
  }
  return copy;
}

/** An object with these fields and no others. The copy has them in this order. */
export const object =
  <T>(fields: Shapes<T>): Shape<T> =>
  (value, path) =>
    readFields(fields, value, path, false);

/** An object with any of these fields and no others. */
export const partial =
  <T>(fields: Shapes<T>): Shape<Partial<T>> =>
  (value, path) =>
    readFields(fields, value, path, true);

/** The message of whatever a reader threw. */
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : 'it cannot be read');
