/** `shoal-puzzles/rules`: all that is needed to write the rules of a puzzle. It uses no DOM. */
export { type Bot } from './bot.js';
export { type Challenge, challengeOf, type DailyChallenge, type DailySource, type ParChallenge } from './challenge.js';
export { dailySource, type DayFormat, recolored } from './days/bank.js';
export { type Recipe } from './days/generate.js';
export { type Fields } from './days/text.js';
export { defineRules } from './define.js';
export { type Deal, type Definition, type Own } from './definition.js';
export { type Expect } from './expect.js';
export { endedByGoal, type Goal, goalLeft } from './goal.js';
export {
  type Bounds,
  boundsOf,
  type Cell,
  cellsFrom,
  cellShape,
  cellsIn,
  type Edge,
  edgeShape,
  sameCell,
  shifted,
  sortCells,
} from './grid.js';
export {
  type Cells,
  freeShapes,
  isJoined,
  normalize,
  placeForms,
  type Placements,
  placer,
  pointsRight,
  squares,
  triangles,
} from './lattice.js';
export { best, clamp, range, replaced, sum, times, without } from './lists.js';
export { type Dealing, dealingOption, isClosed } from './options.js';
export { type Hint, type LessonStep, type Playbook, type Position } from './playbook.js';
export { Random } from './random.js';
export { byPoints, type Standing, type Steps } from './rating.js';
export { type GameRecord } from './record.js';
export { type VerifyResult } from './replay.js';
export {
  type GameEvent,
  type GameState,
  isScore,
  type Move,
  type Rules,
  type ScoreEvent,
  type Settings,
  type WaitMove,
} from './rules.js';
export {
  boolean,
  demand,
  int,
  list,
  nullable,
  object,
  oneOf,
  optional,
  partial,
  type Shape,
  type Shapes,
  text,
  tuple,
} from './shape.js';
export { type Guide, type Model, modelOfRules, type Sample, type Sampler } from './solver/model.js';
export { type Turn } from './turn.js';
export { createVerifier, type Verifier } from './verify.js';
export { waitShapes } from './version.js';
