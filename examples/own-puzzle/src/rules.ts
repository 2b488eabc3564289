/**
 * String neighboring pearls of one color. A string of n pearls scores n × (n − 1). The pearls above it fall, and new ones
 * fill the bed from the top. Any one pearl may be taken alone, for no points, so there is always a move.
 */
import { byPoints, defineRules, demand, int, list, range, times } from 'shoal-puzzles/rules';
import type { GameState, Random, ScoreEvent } from 'shoal-puzzles/rules';

export const SIDE = 5;
export const LONGEST = 6;

export interface State extends GameState<'oyster', { readonly strings: number }> {
  /** The color of the pearl in each place, in reading order. */
  readonly bed: readonly number[];
  /** How many strings have been made. */
  readonly made: number;
}

export type Move = { readonly type: 'string'; readonly places: readonly number[] };

/** `falls` gives, for each place, how many rows the pearl that is there now has fallen. */
export type Strung = { readonly type: 'strung'; readonly color: number; readonly falls: readonly number[] };
export type OysterEvent = Strung | ScoreEvent<'string'>;

export const PLACES = range(SIDE * SIDE);

export const columnOf = (place: number): number => place % SIDE;
export const rowOf = (place: number): number => Math.floor(place / SIDE);
export const worth = (pearls: number): number => pearls * (pearls - 1);

const touch = (a: number, b: number): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

/** Why a pearl cannot go next on a string, if it cannot. */
export function obstacle(bed: State['bed'], string: readonly number[], next: number): string | undefined {
  if (!string.length) return undefined;
  if (string.length === LONGEST) return 'full';
  if (string.includes(next)) return 'twice';
  if (!touch(string[string.length - 1], next)) return 'apart';
  return bed[next] === bed[string[0]] ? undefined : 'mixed';
}

/** This string, and every longer one that begins with it. */
function stringsFrom(bed: State['bed'], string: readonly number[]): (readonly number[])[] {
  const nexts = PLACES.filter((place) => !obstacle(bed, string, place));
  return [string, ...nexts.flatMap((place) => stringsFrom(bed, [...string, place]))];
}

/** Level 1 has three colors, and each level adds one. */
const newPearl = (random: Random, difficulty: number): number => random.below(difficulty + 2);

/** Where the pearl that falls into each place comes from, as a row. A new one comes from a row above the bed. */
function sourceRows(taken: readonly number[]): number[] {
  return PLACES.map((place) => {
    const kept = range(SIDE).filter((row) => !taken.includes(row * SIDE + columnOf(place)));
    const index = rowOf(place) - (SIDE - kept.length);
    return index < 0 ? index : kept[index];
  });
}

/** The least average for a string that earns each rating, by level. Taking the longest each time is usually good. */
const STEPS = [
  [8, 13, 18, 23, 27],
  [4, 7, 10, 14, 19],
  [2, 4, 7, 10, 14],
];

export const REFUSALS = {
  full: 'A string holds six pearls.',
  twice: 'That pearl is on the string already.',
  apart: 'The next pearl must lie beside the last.',
  mixed: 'A string is all of one color.',
};

export const rules = defineRules<State, Move, OysterEvent>({
  name: 'oyster',
  maxDifficulty: 3,
  options: { strings: { default: 10, min: 1, max: 30 } },
  setupShapes: { bed: list(int(0, 4), PLACES.length), made: int(0, 29) },
  moveShapes: { string: { places: list(int(0, PLACES.length - 1), 1, LONGEST) } },
  refusals: REFUSALS,

  deal({ random, setup, difficulty, options }) {
    const { made = 0, bed = times(PLACES.length, () => newPearl(random, difficulty)) } = setup;
    demand(made < options.strings, 'setup.made', 'be less than the option strings');
    return { bed, made };
  },

  moves: ({ bed }) =>
    PLACES.flatMap((place) => stringsFrom(bed, [place])).map((places) => ({ type: 'string', places })),

  apply({ state, random, emit }, { places }) {
    const { bed } = state;
    const refusal = places.map((place, index) => obstacle(bed, places.slice(0, index), place)).find(Boolean);
    if (refusal) return refusal;

    const rows = sourceRows(places);
    emit({ type: 'strung', color: bed[places[0]], falls: rows.map((row, place) => rowOf(place) - row) });
    emit({ type: 'score', points: worth(places.length), reason: 'string' });
    state.bed = rows.map((row, place) =>
      row < 0 ? newPearl(random, state.difficulty) : bed[row * SIDE + columnOf(place)],
    );
    state.made += 1;
    state.over = state.made === state.options.strings;
  },

  standing({ score, difficulty, options }, share) {
    const steps = STEPS[difficulty - 1].map((average) => average * options.strings);
    return byPoints(score, steps, share);
  },
});
