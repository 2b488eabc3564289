/** The contract of all challenges: each has its words, and three stars can be had. */
import { type Challenge, starsFor } from '../core/challenge.js';
import type { GameState, Move, Rules, Settings } from '../core/rules.js';
import { causeOf } from '../core/shape.js';
import { solve } from '../core/solver/solve.js';
import type { ChallengeSet, Puzzle } from '../kit/puzzle.js';
import { type Check, checksOf, ensure } from './check.js';
import { type Defined, loaded, puzzleOf, strictTranslate } from './parts.js';
import { playGame } from './players.js';

/** What `challengesContract` may be told. */
export interface ChallengesContractOptions {
  /** Moves that earn three stars, by the challenge's name. For any other challenge the solver looks for some. */
  readonly solutions?: Readonly<Record<string, readonly Move[] | undefined>>;
  /** The most positions that the solver looks at for one challenge, 200,000 if left out. */
  readonly budget?: number;
}

async function setOf(puzzle: Puzzle): Promise<ChallengeSet> {
  const set = await loaded(puzzle.challenges);
  ensure(set?.list?.length, '`challenges.list` must hold at least one challenge.');
  return set;
}

async function checkWords(puzzle: Puzzle): Promise<void> {
  const { list, messages } = await setOf(puzzle);
  const t = strictTranslate(puzzle, messages);
  for (const challenge of list) {
    const { name } = challenge;
    ensure(list.find((each) => each.name === name) === challenge, `Two challenges are named "${name}".`);
    t(`challenge-${name}`);
    t(`challenge-${name}-idea`);
  }
}

function endOf(rules: Rules, challenge: Challenge & Settings, options: ChallengesContractOptions): GameState {
  const { solutions, budget = 200_000 } = options;
  const atPar = { ...challenge, goal: { ...challenge.goal, moves: challenge.par ?? challenge.goal.moves } };
  const moves = solutions?.[challenge.name] ?? solve(rules, atPar, { budget }).moves;
  return playGame(rules, challenge, () => [...moves], moves.length).state;
}

async function checkStars(puzzle: Puzzle, options: ChallengesContractOptions): Promise<void> {
  for (const listed of (await setOf(puzzle)).list) {
    const challenge = { ...listed, rules: listed.rules ?? 1 };
    try {
      const end = endOf(puzzle.rules, challenge, options);
      ensure(starsFor(challenge, end) === 3, `the best line that is known scores ${end.score}.`);
    } catch (error) {
      throw new Error(`The challenge "${listed.name}" does not give three stars: ${causeOf(error)}`, { cause: error });
    }
  }
}

/** Wins every challenge, under its own version of the rules. It takes the class from `definePuzzle`. */
export function challengesContract(element: Defined, options: ChallengesContractOptions = {}): Check[] {
  const puzzle = puzzleOf(element);
  return checksOf(`${puzzle.rules.name} challenges`, {
    'each has a name of its own, a title and an idea': () => checkWords(puzzle),
    'each can be won with three stars': () => checkStars(puzzle, options),
  });
}
