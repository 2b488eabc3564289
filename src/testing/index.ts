/** `shoal-puzzles/testing`: what every puzzle must do, as lists of checks that any test runner can run. */
export { botContract, type BotContractOptions } from './bot.js';
export { challengesContract, type ChallengesContractOptions } from './challenges.js';
export { type Check } from './check.js';
export { elementContract } from './element.js';
export { lessonContract } from './lesson.js';
export { type Played, playGame, randomPlayer } from './players.js';
export { puzzleContract } from './puzzle.js';
export { rulesContract, type RulesContractOptions } from './rules.js';
export { viewContract } from './view.js';
export { type WalkOptions } from './walk.js';
