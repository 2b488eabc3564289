/** Joins the versions of a puzzle's rules into one `Rules`, which plays each game by the version that dealt it. */
import type { Definition, Own } from './definition.js';
import { ratingOf } from './rating.js';
import type { GameEvent, GameState, Move, Rules } from './rules.js';
import { demand, int, isObject } from './shape.js';
import { buildVersion } from './version.js';

/**
 * Makes a puzzle's rules. `first` is version 1. Each override is the next version, and names only what differs from the
 * one before. A released version must deal and play the same for ever, so change the rules by adding an override.
 * Throws a `RangeError` that names any mistake in a definition.
 */
export function defineRules<
  S extends GameState,
  M extends Move,
  E extends GameEvent = GameEvent,
  Setup = Own<S>,
  Code extends string = string,
>(
  first: Definition<S, M, E, Setup, Code>,
  ...overrides: Partial<Omit<Definition<S, M, E, Setup, Code>, 'name'>>[]
): Rules<S, M, E> {
  // The types have been checked at the door. From here on, every puzzle is alike.
  const definitions = [first as unknown as Definition<GameState, Move, GameEvent, object>];
  for (const override of overrides) {
    demand(isObject(override) && !('name' in override), `${first.name}: a later version`, 'be an object with no name');
    definitions.push({ ...definitions[definitions.length - 1], ...(override as object) });
  }
  const versions = definitions.map((definition, index) => buildVersion(definition, index + 1));
  const indexOf = (version: unknown): number => int(1, versions.length)(version, 'rules') - 1;

  const byState: Pick<Rules, 'moves' | 'play' | 'rate' | 'hasOpening'> = {
    moves: (state) => versions[state.rules - 1].moves(state),
    play: (state, move) => versions[state.rules - 1].play(state, move),
    rate: (state) => ratingOf(versions[state.rules - 1].standing(state)),
    hasOpening: (state) => definitions[state.rules - 1].hasOpening?.(state) ?? true,
  };
  const all = versions.map((own, index): Rules => ({
    ...own,
    ...byState,
    standing: definitions[index].standing && ((state) => versions[state.rules - 1].standing(state)),
    at: (version) => all[indexOf(version)],
    start(settings) {
      demand(isObject(settings), 'settings', 'be an object');
      return versions[indexOf(settings.rules ?? own.version)].start(settings);
    },
  }));
  return all[all.length - 1] as Rules<S, M, E>;
}
