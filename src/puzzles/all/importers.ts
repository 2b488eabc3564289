// The build writes this file from src/puzzles/list.json. Do not edit it.
export const IMPORTERS = {
  'puzzle-mackerel': () => import('../mackerel/index.js'),
  'puzzle-mullet': () => import('../mullet/index.js'),
  'puzzle-marlin': () => import('../marlin/index.js'),
  'puzzle-mako': () => import('../mako/index.js'),
  'puzzle-snook': () => import('../snook/index.js'),
};
