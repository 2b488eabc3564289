/** The model players that a day is tried on. None is a person: each stands for one way of playing. */
import type { Bot } from '../bot.js';
import { best } from '../lists.js';
import type { Random } from '../random.js';
import type { GameState, Rules } from '../rules.js';
import type { Model, Sampler, Scored } from '../solver/model.js';

/** The model with each position's steps worked out once, since the players pass the same ones again and again. */
export function remembering(model: Model): Model {
  const known = new Map<object, ReturnType<Model['next']>>();
  return {
    ...model,
    next(position) {
      const options = known.get(position) ?? model.next(position);
      known.set(position, options);
      return options;
    },
  };
}

/** The highest score on the way, for a player who picks each step by `choose`. */
function walk(model: Model, choose: (options: Scored[]) => Scored | undefined): number {
  let peak = model.start.score;
  for (let at = choose(model.next(model.start)); at; at = choose(model.next(at))) peak = Math.max(peak, at.score);
  return peak;
}

/** Takes the step that scores most at once, and any of several that tie. */
export const greedyScore = (model: Model, random: Random): number =>
  walk(model, (options) => best(random.shuffle(options), ({ score }) => score));

export const randomScore = (model: Model, random: Random): number =>
  walk(model, (options) => (options.length ? random.pick(options) : undefined));

/** The highest score on the way, for the bot that gives the hints. */
export function botScore(rules: Rules, bot: Bot, start: GameState): number {
  let state = start;
  let peak = start.score;
  while (!state.over) {
    for (const move of bot(state)) {
      const result = rules.play(state, move);
      if (!result.ok) throw new Error(`The bot of ${rules.name} made a move that is refused: ${result.reason}`);
      state = result.state;
      peak = Math.max(peak, state.score);
      if (state.over) break;
    }
  }
  return peak;
}

/** One of a position's steps, which the limited player has yet to look at. */
interface Thought {
  /** All of that position's steps, the most promising first. */
  readonly options: readonly Scored[];
  readonly rank: number;
  /** How far-fetched the line to that position is: the product of its steps' ranks, counted from 1. */
  readonly strain: number;
}

const strainOf = ({ strain, rank }: Thought): number => strain * (rank + 1);

function* looksInto(model: Model, random: Random): Generator<number> {
  const { promise = ({ score }): number => score } = model;
  const seen = new Map<string | number, number>();
  /** The least far-fetched is last. */
  const thoughts: Thought[] = [];

  function consider(thought: Thought): void {
    if (thought.rank >= thought.options.length) return;
    let index = thoughts.length;
    while (index && strainOf(thoughts[index - 1]) < strainOf(thought)) index--;
    thoughts.splice(index, 0, thought);
  }
  const optionsOf = (position: Scored): Scored[] =>
    random.shuffle(model.next(position)).sort((a, b) => promise(b) - promise(a));

  consider({ options: optionsOf(model.start), rank: 0, strain: 1 });
  for (let thought = thoughts.pop(); thought; thought = thoughts.pop()) {
    const position = thought.options[thought.rank];
    consider({ ...thought, rank: thought.rank + 1 });
    const key = model.key(position);
    if ((seen.get(key) ?? -Infinity) >= position.score) continue;
    seen.set(key, position.score);
    yield position.score;
    consider({ options: optionsOf(position), rank: 0, strain: strainOf(thought) });
  }
}

/**
 * The scores that a player with human limits sees, one for each of its first `count` looks. It follows the steps that
 * look best, then those that look second best, and so on, and stops when it has `enough`. It knows no bound.
 */
export function looks(way: Model | Sampler, random: Random, count: number, enough: number): number[] {
  const scores: number[] = [];
  for (const look of typeof way === 'function' ? way(random) : looksInto(way, random)) {
    const score = typeof look === 'number' ? look : look.score;
    if (scores.push(score) === count || score >= enough) break;
  }
  return scores;
}
