/** The games that are measured: the finished ones of the test fixtures, and long ones made up here. */
import { readFileSync } from 'node:fs';
import { fromRoot } from '../scripts/project.mjs';
import { range } from '../src/core/lists.js';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { Random, seedState } from '../src/core/random.js';
import type { GameRecord } from '../src/core/record.js';
import type { GameEvent, GameState, Move, Rules } from '../src/core/rules.js';

/** The types of move that can be made without end. A puzzle with none has no long games. */
const ENDLESS: Record<string, string[] | undefined> = {
  mackerel: ['resize'],
  mako: ['strike'],
  marlin: ['slide', 'turn', 'mode'],
  snook: ['worker', 'customer', 'footprint', 'wall', 'lift', 'reset'],
};

export function rulesOf(puzzle: string): Rules {
  const rules = (PUZZLES as readonly Rules[]).find(({ name }) => name === puzzle);
  if (!rules) throw new Error(`The core has no rules for ${puzzle}.`);
  return rules;
}

/** A bot's finished game at a level, by default the highest. */
export const finishedGame = (puzzle: string, level: number = rulesOf(puzzle).maxDifficulty): GameRecord =>
  JSON.parse(readFileSync(fromRoot(`test/fixtures/records/${puzzle}-${level}.json`), 'utf8'));

export const finishedGames = (puzzle: string): GameRecord[] =>
  range(rulesOf(puzzle).maxDifficulty).map((index) => finishedGame(puzzle, index + 1));

interface Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

function step(state: GameState, move: Move): Step {
  const result = rulesOf(state.puzzle).play(state, move);
  if (!result.ok) throw new Error(`A move of ${state.puzzle} was refused: ${result.reason}`);
  return result;
}

/** The deal, and then what each move led to. */
export function stepsOf(record: GameRecord): Step[] {
  const steps: Step[] = [{ state: rulesOf(record.puzzle).start(record), events: [] }];
  for (const move of record.moves) steps.push(step(steps[steps.length - 1].state, move));
  return steps;
}

/** A game as it stood after some of its moves. */
export const opening = (record: GameRecord, length: number): GameRecord => ({
  ...record,
  moves: record.moves.slice(0, length),
  score: stepsOf(record)[length].state.score,
});

/** A game drawn out to a length with random moves that cannot end it, or `undefined` if the puzzle has none. */
export function drawnOut(record: GameRecord, length: number): GameRecord | undefined {
  const types = ENDLESS[record.puzzle];
  if (!types) return undefined;
  const random = new Random(seedState('bench'));
  const moves = [...record.moves];
  let { state } = stepsOf(record)[moves.length];
  while (moves.length < length) {
    const legal = rulesOf(record.puzzle)
      .moves(state)
      .filter(({ type }) => types.includes(type));
    moves.push(legal[random.below(legal.length)]);
    state = step(state, moves[moves.length - 1]).state;
  }
  return { ...record, moves, score: state.score };
}
