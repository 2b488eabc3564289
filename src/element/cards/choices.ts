/** The games that the picker offers, as commands. The end card offers some of them too. */
import type { Command } from '../../engine/commands.js';
import { type GameChoice, plainChoice } from '../../engine/settings.js';
import type { Puzzle } from '../../kit/puzzle.js';

export const levelChoice = ({ rules, pickerOptions }: Puzzle, difficulty: number): GameChoice => ({
  ...plainChoice(rules),
  ...pickerOptions,
  difficulty,
});

export const chooseLevel = (puzzle: Puzzle, difficulty: number): Command => ({
  type: 'choose',
  choice: levelChoice(puzzle, difficulty),
  afresh: true,
});

export const chooseChallenge = (challenge: number): Command => ({
  type: 'choose',
  choice: { challenge },
  afresh: true,
});

export const chooseToday = (puzzle: Puzzle): Command => ({
  type: 'choose',
  choice: { ...levelChoice(puzzle, 1), seed: 'daily' },
});
