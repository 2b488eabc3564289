/** All the contracts that need no browser, in one list. */
import { botContract, type BotContractOptions } from './bot.js';
import { challengesContract, type ChallengesContractOptions } from './challenges.js';
import type { Check } from './check.js';
import { lessonContract } from './lesson.js';
import { type Defined, loaded, puzzleOf } from './parts.js';
import { rulesContract, type RulesContractOptions } from './rules.js';
import { viewContract } from './view.js';

/**
 * The contracts of the rules and the view, and those of the bot, the lesson and the challenges if the puzzle has them.
 * It takes the class from `definePuzzle`, and any option of those contracts.
 */
export async function puzzleContract(
  element: Defined,
  options: RulesContractOptions & BotContractOptions & ChallengesContractOptions = {},
): Promise<Check[]> {
  const puzzle = puzzleOf(element);
  const checks = [...rulesContract(puzzle.rules, options), ...viewContract(element, options)];
  const bot = await loaded(puzzle.bot);
  if (bot) checks.push(...botContract(puzzle.rules, bot, options));
  if (puzzle.teaching) checks.push(...lessonContract(element));
  if (puzzle.challenges) checks.push(...challengesContract(element, options));
  return checks;
}
