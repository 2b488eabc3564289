/** The one value that says which game this is. Saves, bests, attempts, stars, the calendar and links all go by it. */
import { type Goal, readGoal } from '../core/goal.js';
import { canonical } from '../core/json.js';
import type { Playbook } from '../core/playbook.js';
import { hash } from '../core/random.js';
import type { Options, Rules, Settings } from '../core/rules.js';
import { type GameChoice, plainChoice, type TitledChallenge } from './settings.js';

/** There are two daily series, each with its own calendar: the short puzzle of the day, and a whole game. */
export type Series = 'puzzle' | 'game';

export interface Identity {
  readonly rules: number;
  readonly difficulty: number;
  /** It is left out until a random game has been dealt. */
  readonly seed?: string;
  /** Those that differ from their defaults, and those that the puzzle always stores. */
  readonly options: Options;
  readonly setup?: object;
  readonly goal?: Goal;
  /** A short name for all of the above. */
  readonly id: string;
  /** The same without the seed. Games of one kind share a best score. */
  readonly kind: string;
  /** No seed was asked for. The game is then saved under its `kind`, which is all that a reload knows of it. */
  readonly random?: boolean;
  /** The day that this game stands for in a calendar. */
  readonly day?: { readonly series: Series; readonly date: string };
  /** The challenge that it is, with its number if it is one of a set. */
  readonly challenge?: TitledChallenge & { readonly number?: number };
  /** For a day or a challenge, the settings that ask for it by name. */
  readonly choice?: Partial<GameChoice>;
}

/** A name for any JSON value. It is part of the stored format: a change would orphan every save. */
export function nameFor(value: unknown): string {
  const content = canonical(value);
  return [0, 1].map((lane) => hash(content, lane).toString(36)).join('-');
}

/** The identity of the game that some settings deal. */
export function identify(playbook: Playbook, deal: Partial<Settings>): Identity {
  const { difficulty = 1, seed, rules = playbook.rules.version } = deal;
  const options: Record<string, string | number> = {};
  for (const [name, spec] of Object.entries(playbook.rules.at(rules).options)) {
    const value = deal.options?.[name] ?? spec.default;
    if (value !== spec.default || playbook.alwaysStored?.includes(name)) options[name] = value;
  }
  const setup = deal.setup ?? undefined;
  const goal = readGoal(deal.goal);
  const extras = [goal, rules > 1 && { rules }].filter(Boolean);
  const nameWith = (seed: string | undefined): string => nameFor([difficulty, options, setup, seed, ...extras]);
  return { rules, difficulty, seed, options, setup, goal, id: nameWith(seed), kind: nameWith(undefined) };
}

/** The settings that a choice deals by, read as they stand: `daily` is just a seed here, and a challenge is passed over. */
export function dealOf(rules: Rules, choice: GameChoice): Partial<Settings> {
  const version = choice.rules ?? rules.version;
  const given = Object.keys(rules.at(version).options).filter((name) => choice[name] !== null);
  return {
    rules: version,
    difficulty: choice.difficulty,
    seed: choice.seed ?? undefined,
    options: Object.fromEntries(given.map((name) => [name, choice[name]])) as Options,
    setup: choice.setup,
    goal: {
      score: choice.target ?? undefined,
      moves: choice.moveLimit ?? undefined,
      seconds: choice.timeLimit ?? undefined,
    },
  };
}

/** The choice that asks for exactly this deal, whatever the host has set. */
export const choiceOf = (rules: Rules, identity: Identity): GameChoice => ({
  ...plainChoice(rules),
  ...identity.options,
  rules: identity.rules,
  difficulty: identity.difficulty,
  seed: identity.seed ?? null,
  setup: identity.setup ?? null,
  target: identity.goal?.score ?? null,
  moveLimit: identity.goal?.moves ?? null,
  timeLimit: identity.goal?.seconds ?? null,
});

/** Whether two identities are the same game, or two days of one series. */
export const isSameSeries = (a: Identity, b: Identity | undefined): boolean =>
  a.id === b?.id || (!!a.day && a.day.series === b?.day?.series);
