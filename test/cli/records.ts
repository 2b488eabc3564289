/** Real records, for the tests of `verify` and of the command. */
import { playGame, randomPlayer } from '../../scripts/ratings/players.js';

/** A game of random play, to its end or for `limit` moves. */
export function playedRecord(rules, settings = {}, limit = undefined) {
  const { state, moves } = playGame(rules, { seed: 'harbor', ...settings }, randomPlayer(rules, 'record'), limit);
  const { puzzle, difficulty, seed, options, score } = state;
  const setup = settings.setup && { setup: settings.setup };
  const record = {
    format: 1,
    puzzle,
    rules: state.rules,
    difficulty,
    seed,
    options,
    ...setup,
    assists: [],
    moves,
    score,
  };
  return { record, state };
}

/** A state's fields that `setup` takes. The rules name them when they refuse another. */
export function setupOf(rules, state) {
  try {
    rules.start({ seed: '', setup: { '?': 1 } });
  } catch ({ message }) {
    const fields = message.split('it takes ')[1].split(', ');
    return Object.fromEntries(fields.map((field) => [field, state[field]]));
  }
  throw new Error(`${rules.name} takes any setup.`);
}
