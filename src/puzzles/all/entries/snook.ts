// The build writes this file from src/puzzles/list.json. Do not edit it.
export * from '../../snook/index.js';
export * from '../../../entries/common.js';
