/** An entry's position: the game that it starts, what is wrong with it, and what can be drawn of it. */
import { range } from '../../src/core/lists.js';
import type { GameState, Rules, Settings } from '../../src/core/rules.js';
import { causeOf } from '../../src/core/shape.js';
import { t } from '../words.js';
import type { Entry } from './draft.js';
import { inWords, readPosition } from './position-text.js';

export interface Fault {
  readonly words: string;
  /** The part of the setup that is at fault, such as `tray[2].color`. */
  readonly path?: string;
}

/** The game with its limit on the moves, and no score to reach. */
export function settingsOf({ rules, difficulty, seed, options, setup, moves }: Entry): Settings {
  return { rules, difficulty, seed, options, setup, goal: { moves } };
}

export const faultFrom = (error: unknown): Fault => ({
  words: inWords(error),
  path: /^setup\.([\w.[\]]+)/.exec(causeOf(error))?.[1],
});

/** The first thing that keeps the position from being played. */
export function faultOf(rules: Rules, entry: Entry): Fault | undefined {
  try {
    const setup = entry.text === undefined ? entry.setup : readPosition(entry.text);
    return rules.start(settingsOf({ ...entry, setup })).over ? { words: t('position-over') } : undefined;
  } catch (error) {
    return faultFrom(error);
  }
}

/**
 * The state to draw. A position that its level or its options refuse is drawn under others that allow it, so that it
 * stays on the board to be mended. There is none for a position that nothing allows.
 */
export function drawable(rules: Rules, entry: Entry): GameState | undefined {
  const levels = [entry.difficulty, ...range(rules.maxDifficulty).map((index) => index + 1)];
  const choices = [entry.options, { dealing: 'closed' }, {} as Entry['options']];
  for (const options of choices) {
    for (const difficulty of levels) {
      try {
        return rules.start(settingsOf({ ...entry, difficulty, options }));
      } catch {
        // The next may allow it.
      }
    }
  }
  return undefined;
}

/** The public fields of a state, with some of them changed. */
export function setupFrom(rules: Rules, state: GameState, changes: object = {}): object {
  const fields = Object.entries(state).filter(([field]) => rules.at(state.rules).setupFields?.includes(field));
  return JSON.parse(JSON.stringify({ ...Object.fromEntries(fields), ...changes })) as object;
}
