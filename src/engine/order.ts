/** Turns a choice of game into the settings that deal it, and back. */
import type { Challenge } from '../core/challenge.js';
import { dailySeed } from '../core/daily.js';
import { readGoal } from '../core/goal.js';
import { canonical } from '../core/json.js';
import { hash } from '../core/random.js';
import type { GameState, Rules, Settings as CoreSettings } from '../core/rules.js';
import { type GameChoice, optionsOf } from './settings.js';

/** The settings that deal a game. With no seed, any will do. */
export type Deal = Partial<CoreSettings>;

/** The game that is asked for. */
export interface Order {
  readonly deal: Deal;
  readonly challenge?: { readonly number: number } & Challenge;
  /** It is a past day's game, which does not extend a streak. */
  readonly archive?: boolean;
}

/** How many random deals are tried in search of a good first screen. */
const MAX_DRAWS = 20;

export function orderFor(rules: Rules, choice: GameChoice, today: string, challenges?: readonly Challenge[]): Order {
  const challenge = choice.challenge && challenges?.[choice.challenge - 1];
  if (choice.challenge && challenge) {
    const { difficulty, seed, setup, goal } = challenge;
    const { options } = rules.start(challenge);
    return { deal: { difficulty, seed, options, setup, goal }, challenge: { ...challenge, number: choice.challenge } };
  }
  const daily = choice.seed === 'daily';
  const deal = {
    difficulty: choice.difficulty,
    seed: daily ? dailySeed(choice.date ?? today) : (choice.seed ?? undefined),
    options: optionsOf(rules, choice),
    setup: choice.setup ?? undefined,
    rules: choice.rules ?? undefined,
    goal: readGoal({
      score: choice.target ?? undefined,
      moves: choice.moveLimit ?? undefined,
      seconds: choice.timeLimit ?? undefined,
    }),
  };
  return { deal, archive: daily && !!choice.date && choice.date !== today };
}

/** The choice that asks for exactly this deal. */
export const choiceFor = ({ difficulty = 1, seed, options, setup, goal }: Deal): GameChoice => ({
  difficulty,
  seed: seed ?? null,
  setup: setup ?? null,
  target: goal?.score ?? null,
  moveLimit: goal?.moves ?? null,
  timeLimit: goal?.seconds ?? null,
  challenge: null,
  date: null,
  ...options,
});

/** Deals a game. With no seed, it draws again until the opening has a scoring move in sight. */
export function dealGame(rules: Rules, deal: Deal, randomSeed: () => string): GameState {
  for (let draws = 1; ; draws++) {
    const state = rules.start({ ...deal, seed: deal.seed ?? randomSeed() });
    if (deal.seed !== undefined || draws === MAX_DRAWS || (rules.hasOpening?.(state) ?? true)) return state;
  }
}

/** A short name for a deal. It is part of the stored format: a change would orphan every save. */
export function idOf({ difficulty, options, setup, seed, goal }: Deal): string {
  const content = canonical([difficulty, options, setup ?? null, seed ?? null, ...(goal ? [goal] : [])]);
  return [0, 1].map((lane) => hash(content, lane).toString(36)).join('-');
}
