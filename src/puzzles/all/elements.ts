// The build writes this file from src/puzzles/list.json. Do not edit it.
export { PuzzleMackerel } from '../mackerel/index.js';
export { PuzzleMullet } from '../mullet/index.js';
export { PuzzleMarlin } from '../marlin/index.js';
export { PuzzleMako } from '../mako/index.js';
export { PuzzleSnook } from '../snook/index.js';
