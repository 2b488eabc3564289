/** Readers for the fields that several kinds of entry have. */
import { RATINGS, type Rating } from '../../core/rating.js';
import { demand, int, isObject, object, oneOf, type Shape, text } from '../../core/shape.js';

export interface Result {
  readonly score: number;
  readonly rating: Rating;
}

export const whole = /* @__PURE__ */ int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const anyText = /* @__PURE__ */ text(/^/, 'text');
export const date = /* @__PURE__ */ text(/^\d{4}-\d\d-\d\d$/, 'a date');
export const result = /* @__PURE__ */ object<Result>({ score: whole, rating: oneOf(RATINGS) });

export const flag: Shape<boolean> = (value, path) => {
  demand(typeof value === 'boolean', path, 'be true or false');
  return value;
};

/** An object with any keys, whose values are all of one shape. */
export const table =
  <T>(item: Shape<T>): Shape<Record<string, T>> =>
  (value, path) => {
    demand(isObject(value), path, 'be an object');
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, item(each, path)]));
  };
