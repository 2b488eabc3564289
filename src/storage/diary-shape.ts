/** The reader of a diary. It stands apart from the other shapes, since `readProgress` needs no other. */
import { RATINGS } from '../core/rating.js';
import {
  boolean,
  demand,
  int,
  isObject,
  list,
  object,
  oneOf,
  optional,
  type Shape,
  text,
  tuple,
} from '../core/shape.js';
import type { DayResult, Diary, Run, Tries } from './diary.js';

export const whole = int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const date = text(/^\d{4}-\d\d-\d\d$/, 'a date');

/** An object with any keys, whose values are all of one shape. */
export const table =
  <T>(item: Shape<T>): Shape<Record<string, T>> =>
  (value, path) => {
    demand(isObject(value), path, 'be an object');
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, item(each, path)]));
  };

export const result = object<DayResult>({
  score: whole,
  rating: oneOf(RATINGS),
  stars: optional(int(0, 3)),
  try: optional(whole),
});

export const diaryShape = object<Diary>({
  days: table(result),
  runs: list(tuple<Run>(whole, whole), 0, 100_000),
  tries: optional(table(object<Tries>({ scores: list(whole, 0, 1000), closed: optional(boolean) }))),
  begun: optional(date),
});
