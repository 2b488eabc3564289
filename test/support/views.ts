/** The five views in Node, each with its rules, its English and a twin to point at. */
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import { MACKEREL } from '../../src/puzzles/mackerel/view/messages.js';
import { MackerelView } from '../../src/puzzles/mackerel/view/view.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { MAKO } from '../../src/puzzles/mako/view/messages.js';
import { MakoView } from '../../src/puzzles/mako/view/view.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { MARLIN } from '../../src/puzzles/marlin/view/messages.js';
import { MarlinView } from '../../src/puzzles/marlin/view/view.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { MULLET } from '../../src/puzzles/mullet/view/messages.js';
import { MulletView } from '../../src/puzzles/mullet/view/view.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { SNOOK } from '../../src/puzzles/snook/view/messages.js';
import { SnookView } from '../../src/puzzles/snook/view/view.js';

export const VIEWS = [
  [mackerel, MackerelView, MACKEREL, 'spool-0'],
  [mako, MakoView, MAKO, 'slot-0'],
  [marlin, MarlinView, MARLIN, 'table'],
  [mullet, MulletView, MULLET, 'slot-0'],
  [snook, SnookView, SNOOK, 'customer-0'],
];
