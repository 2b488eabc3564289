/** Which of an element's settings make a difference, given the others, and which game an element is showing. */
import type { PuzzleElement } from '../src/element/puzzle-element.js';
import { changed, optionsOf } from './fields.js';
import { type Attributes, definitionOf } from './page.js';

/** What a challenge brings of its own. */
const dealKeys = (name: string): string[] => [
  'difficulty',
  'seed',
  'target',
  'move-limit',
  'time-limit',
  ...optionsOf(name),
];

/** The settings that the element would ignore. The picker leads to other games, which may use what this one does not. */
export function ignoredIn(name: string, attributes: Attributes): string[] {
  const { challenge, seed, chrome } = attributes;
  const hasPicker = 'picker' in attributes && !chrome;
  const isDaily = challenge ? challenge === 'daily' : seed === 'daily';
  const hasTimeLimit = !challenge && 'time-limit' in attributes;
  const hasOwnClock = definitionOf(name).rules.timed && (challenge !== 'daily' || hasPicker);
  const hasClock = hasOwnClock || hasTimeLimit;
  const isUntimed = 'untimed' in attributes;
  const conditions: Record<string, unknown> = {
    picker: chrome,
    'share-url': chrome,
    date: !isDaily,
    'time-zone': !isDaily && !hasPicker,
    untimed: !hasClock,
    autopause: !hasClock || isUntimed,
    'clock-speed': !hasOwnClock || hasTimeLimit || isUntimed,
  };
  return [...(challenge ? dealKeys(name) : []), ...Object.keys(conditions).filter((key) => conditions[key])];
}

export function withoutIgnored(name: string, attributes: Attributes): Attributes {
  return changed(attributes, Object.fromEntries(ignoredIn(name, attributes).map((key) => [key, undefined])));
}

/** The attributes that would deal the game on show. Its properties follow a choice in the picker. */
export function choiceOn(element: PuzzleElement): Record<string, string | undefined> {
  const name = element.state.puzzle;
  const defaults: Record<string, unknown> = { difficulty: 1 };
  for (const [key, spec] of Object.entries(definitionOf(name).rules.options)) defaults[key] = spec.default;
  const choice: Record<string, string | undefined> = {};
  for (const key of ['challenge', 'date', ...dealKeys(name)]) {
    const value: unknown = Reflect.get(
      element,
      key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    );
    choice[key] = value === null || value === defaults[key] ? undefined : String(value);
  }
  return choice;
}
