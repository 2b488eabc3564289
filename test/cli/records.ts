/** Real records, for the tests of `verify` and of the command. */
import { playGame, randomPlayer } from '../../scripts/ratings/players.js';
import { FORMAT } from '../../src/core/record.js';

/** A game of random play, to its end or for `limit` moves. */
export function playedRecord(rules, settings = {}, limit = undefined) {
  const { state, moves } = playGame(rules, { seed: 'harbor', ...settings }, randomPlayer(rules, 'record'), limit);
  const { puzzle, difficulty, seed, options, score } = state;
  const setup = settings.setup && { setup: settings.setup };
  const record = {
    format: FORMAT,
    puzzle,
    rules: state.rules,
    difficulty,
    seed,
    options,
    ...setup,
    ...(state.goal && { goal: state.goal }),
    assists: [],
    moves,
    score,
  };
  return { record, state };
}

/** A state's fields that `setup` takes. */
export const setupOf = (rules, state) =>
  Object.fromEntries(rules.setupFields.filter((field) => field in state).map((field) => [field, state[field]]));
