/** How an entry is won: the best line that is known, the stars that follow from it, and the challenge that results. */
import type { Marks } from '../../src/core/challenge.js';
import { isClosed } from '../../src/core/options.js';
import type { GameState, Move, Rules } from '../../src/core/rules.js';
import type { Solution } from '../../src/core/solver/solve.js';
import type { Entry, Stars } from './draft.js';
import { type Fault, faultOf, settingsOf } from './position.js';

export interface Line {
  readonly score: number;
  readonly moves: readonly Move[];
}

/** All that is known of an entry. */
export interface Assessment {
  readonly fault?: Fault;
  /** The best line, by the solver or by the author. There is none until one has scored. */
  readonly best?: Line;
  readonly stars?: Stars;
  /** Whether the author's own stars make no sense. */
  readonly hasBadStars?: boolean;
  /** Whether that line wins the very game that would be handed out. */
  readonly isWon: boolean;
}

/** The states that a line passes through, for as long as the rules take its moves. */
export function statesOf(rules: Rules, start: GameState, moves: readonly Move[]): GameState[] {
  const states = [start];
  for (const move of moves) {
    const result = rules.play(states[states.length - 1], move);
    if (!result.ok) break;
    states.push(result.state);
  }
  return states;
}

/** A line up to its highest score. */
export function bestOf(rules: Rules, entry: Entry, moves: readonly Move[] = []): Line {
  const scores = statesOf(rules, rules.start(settingsOf(entry)), moves).map(({ score }) => score);
  const score = scores.reduce((most, each) => Math.max(most, each));
  return { score, moves: moves.slice(0, scores.indexOf(score)) };
}

/** One star is for half of what can be gained, and two are for four fifths. */
export function marksFor(floor: number, best: number): Marks {
  const share = (part: number): number => floor + Math.max(1, Math.floor((best - floor) * part));
  return [share(0.5), share(0.8), best];
}

function makesSense({ score, marks, par }: Stars, floor: number, moves: number): boolean {
  if (score <= floor) return false;
  return marks ? marks[0] <= marks[1] && marks[1] <= marks[2] && marks[2] <= score : par <= moves;
}

export function assess(rules: Rules, entry: Entry, solution?: Solution): Assessment {
  const fault = faultOf(rules, entry);
  if (fault) return { fault, stars: entry.stars, isWon: false };
  const settings = settingsOf(entry);
  const floor = Math.max(0, rules.start(settings).score);
  const solvers = bestOf(rules, entry, solution?.moves);
  const authors = bestOf(rules, entry, entry.line);
  const better = authors.score > solvers.score ? authors : solvers;
  const best = better.score > floor ? better : undefined;
  const stars = entry.stars ?? (best && { score: best.score, marks: marksFor(floor, best.score) });
  if (stars && !makesSense(stars, floor, entry.moves)) return { best, stars, hasBadStars: true, isWon: false };
  if (!best || !stars) return { best, stars, isWon: false };
  const start = rules.start({ ...settings, goal: { score: stars.score, moves: entry.moves } });
  return { best, stars, isWon: statesOf(rules, start, best.moves).at(-1)?.outcome === 'won' };
}

/** The entry as one of an element's `challenges`. What is empty, or makes no difference, is left out. */
export function challengeOf(entry: Entry, { score, marks, par }: Stars): Record<string, unknown> {
  const { title, note, rules, difficulty, seed, options, setup, moves } = entry;
  return {
    title: title.trim() || undefined,
    note: note.trim() || undefined,
    rules: rules > 1 ? rules : undefined,
    difficulty,
    seed: isClosed(entry) ? undefined : seed,
    options,
    setup,
    goal: { score, moves },
    marks,
    par,
  };
}
