/** `shoal-puzzles/rules`: all that is needed to write the rules of a puzzle. It uses no DOM. */
export { type Bot } from './bot.js';
export { type Challenge, challengeOf } from './challenge.js';
export { type Deal, defineRules, type Definition, type Own, type Turn, waitShapes } from './define.js';
export { endedByGoal, goalLeft } from './goal.js';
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
export { type Hint, type LessonStep, type Playbook, type Position } from './playbook.js';
export { Random } from './random.js';
export { byPoints, type Standing, type Steps } from './rating.js';
export { type GameState, isScore, type Rules, type ScoreEvent, type WaitMove } from './rules.js';
export {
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
