/** Plays whole games without a browser, for the ratings, the tests and the benchmarks. */
import { times } from '../../src/core/lists.js';

export { type Played, playGame, randomPlayer } from '../../src/testing/players.js';

/** The seeds that every measurement uses. */
export const seeds = (count: number): string[] => times(count, (index) => `measure-${index}`);

/** The value that `share` of the others lie below, by nearest rank. */
export const quantile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
