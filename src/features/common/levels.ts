import { type GameChoice, plainChoice } from '../../engine/settings.js';
import type { Puzzle } from '../../kit/puzzle.js';

/** The whole game that the picker deals at a level. */
export const levelChoice = ({ rules, pickerOptions }: Puzzle, difficulty: number): GameChoice => ({
  ...plainChoice(rules),
  ...pickerOptions,
  difficulty,
});
