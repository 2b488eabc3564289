// The build writes this file from src/puzzles/list.json. Do not edit it.
export * from '../mackerel/rules/index.js';
export * from '../mullet/rules/index.js';
export * from '../marlin/rules/index.js';
export * from '../mako/rules/index.js';
export * from '../snook/rules/index.js';
