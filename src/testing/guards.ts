/** Watches an author's code for the slips that would stop a record from replaying. */
import type { GameState, Move, Rules } from '../core/rules.js';
import { differingField, ensure, show } from './check.js';

/** Calls a function, and throws if it has used `Math.random` or `Date.now`. */
export function withoutChance<T>(who: string, call: () => T): T {
  const { random } = Math;
  const { now } = Date;
  let fault = '';
  Math.random = () => {
    fault = 'Math.random. Rules draw from the `random` that `deal` and `apply` are given, so that a record replays.';
    return random();
  };
  Date.now = () => {
    fault = 'Date.now. Time reaches the rules only as `wait` moves, so that a record replays.';
    return now();
  };
  try {
    const result = call();
    ensure(!fault, `${who} used ${fault}`);
    return result;
  } finally {
    Math.random = random;
    Date.now = now;
  }
}

/** Calls a function, and throws if it has changed this state. */
export function leavingAlone<T>(state: GameState, who: string, call: () => T): T {
  const before = JSON.stringify(state);
  const result = call();
  if (JSON.stringify(state) === before) return result;
  const field = differingField(JSON.parse(before) as object, state);
  throw new Error(
    `${who} changed state.${field} in place. Undo and replays keep the old state, so change a copy. ` +
      `In \`apply\`, assign that copy to state.${field}.`,
  );
}

/** The same rules, which throw at the first slip. */
export function guarded<S extends GameState, M extends Move>(rules: Rules<S, M>): Rules<S, M> {
  const watch = <T>(state: S, who: string, call: () => T): T =>
    withoutChance(who, () => leavingAlone(state, who, call));
  return {
    ...rules,
    start: (settings) => withoutChance('The deal', () => rules.start(settings)),
    moves: (state) => watch(state, 'The list of moves', () => rules.moves(state)),
    play: (state, move) => watch(state, `The move ${show(move)}`, () => rules.play(state, move)),
  };
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (Array.isArray(value)) return [...value].every(isPlain);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isPlain);
}

/** Throws if a field would not come back from JSON as it is. */
export function ensurePlain(fields: object, path: string): void {
  for (const [field, value] of Object.entries(fields)) {
    ensure(isPlain(value), `${path}.${field} must be plain JSON, with no Map, Set, class, NaN, -0 or undefined in it.`);
  }
}
