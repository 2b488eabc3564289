/** What each kind of entry holds. Storage may hold anything, so nothing is used before it has passed its reader. */
import { ASSISTS } from '../core/record.js';
import {
  boolean,
  demand,
  int,
  isObject,
  list,
  object,
  oneOf,
  optional,
  partial,
  quote,
  type Shape,
  text,
} from '../core/shape.js';
import type { Rival } from '../engine/commands.js';
import type { Note } from '../engine/history.js';
import { date, diaryShape, result, table, whole } from './diary-shape.js';

export interface Save {
  /** A later save has a higher number, even if the device's clock has been set back. */
  readonly at: number;
  /** Whether the game has been begun and not finished. It is not known of a save from version 1. */
  readonly unfinished?: boolean;
  /** The milliseconds that have been spent playing it. */
  readonly played?: number;
  readonly record: Record<string, unknown>;
}

/** The game that the player went to from the host's, and the last date on which they were in it. */
export interface LastChoice {
  readonly choice: Record<string, unknown>;
  readonly on: string;
  readonly over: boolean;
  readonly rival?: Rival;
}

const anyText = text(/^/, 'text');

const anyObject: Shape<Record<string, unknown>> = (value, path) => {
  demand(isObject(value), path, 'be an object');
  return value;
};

const note = object<Note>({
  begun: whole,
  attempt: oneOf(['none', 'open', 'ended']),
  assists: list(oneOf(ASSISTS), 0, ASSISTS.length),
  first: optional(result),
  on: optional(date),
});

const rival = object<Rival>({ id: anyText, score: whole, stars: optional(whole), try: optional(whole) });

const sharedSettings = partial({
  palette: oneOf(['classic', 'bold', 'blue', 'colorblind']),
  animationSpeed: oneOf([0.25, 0.5, 1, 2, 4]),
  muted: boolean,
  seen: list(anyText, 0, 1000),
  onceUntimed: boolean,
});

const SHAPES = new Map<string, Shape<object>>([
  ['game', object<Save>({ at: whole, unfinished: optional(boolean), played: optional(whole), record: anyObject })],
  ['scores', object({ best: whole, played: whole })],
  ['attempts', object({ deals: table(note) })],
  ['days', diaryShape],
  ['puzzles', diaryShape],
  ['stars', object({ stars: table(int(0, 3)) })],
  ['settings', table((value, path) => (typeof value === 'string' ? value : boolean(value, path)))],
  ['chosen', object<LastChoice>({ choice: anyObject, on: date, over: boolean, rival: optional(rival) })],
]);

/** An entry's name is `PUZZLE:KIND:ID`, but for `settings`, which all puzzles share. */
export const kindOf = (name: string): string => name.split(':')[1] ?? name;

/** A clean copy of an entry's fields. It throws a `RangeError` that names what is wrong. */
export function checkEntry(name: string, fields: unknown): object {
  const isWellNamed = /^[a-z][a-z\d-]*:[a-z]+:[\w~-]*$/.test(name);
  const shape = name === 'settings' ? sharedSettings : isWellNamed && SHAPES.get(kindOf(name));
  demand(shape, quote(name), 'be the name of an entry');
  return shape(fields, name);
}
