/** Mackerel's lesson, and the pictures of how to play. */
import type { LessonStep } from '../../../core/index.js';
import { type Box, box, type HelpTopic, inset } from '../../../kit/index.js';
import { type Color, COLORS, type MackerelEvent, type MackerelMove, type MackerelState } from '../rules/state.js';
import type { Layout } from '../view/layout.js';

const colors = (letters: string): Color[] => [...letters].map((letter) => COLORS['rgb'.indexOf(letter)]);

/** A position whose tray differs only in its second spool. */
const position = (second: string, rows: string, more: object = {}): object => ({
  tray: `r7 ${second} b8 g3 r12 b6 g9 r4 b11 g7 r8 b4`
    .split(' ')
    .map((spool) => ({ color: colors(spool[0])[0], length: Number(spool.slice(1)) })),
  pattern: colors('gggg'),
  rows: colors(rows),
  ...more,
});

const weave: MackerelMove[] = [{ type: 'weave', spool: 1 }];
const splice: MackerelMove[] = [{ type: 'splice', bead: 0, first: 3, second: 9 }];
const take: MackerelMove[] = [{ type: 'take', row: 1 }];
const unfinished = { partial: { color: 'blue', inches: 2 } };
const perfect = (_move: MackerelMove, _events: readonly MackerelEvent[], after: MackerelState): boolean =>
  after.chain > 0;

export const lesson: LessonStep<MackerelState, MackerelMove, MackerelEvent>[] = [
  { name: 'exact', setup: position('g5', ''), moves: weave, judge: perfect },
  { name: 'wrap', setup: position('g10', 'g', { chain: 1 }), moves: weave, judge: perfect },
  {
    name: 'color',
    setup: position('b3', 'r', unfinished),
    moves: weave,
    judge: (_move, _events, after) => after.chain > 0 && after.score > 0 && after.rows[1] === 'blue',
  },
  {
    name: 'bead',
    setup: position('b9', 'gg', { chain: 2, beads: ['any'] }),
    moves: splice,
    judge: (move, _events, { tray }) => move.type === 'splice' && tray[move.second].length === 10,
  },
  { name: 'pattern', setup: position('r5', 'rggggb', { chain: 3 }), moves: take, judge: ({ type }) => type === 'take' },
  {
    name: 'snip',
    setup: position('r5', 'rrbggrbbrg'),
    moves: [{ type: 'snip', row: 0 }],
    judge: (move) => move.type === 'snip' && !move.row,
  },
  {
    name: 'width',
    setup: position('r5', ''),
    moves: [{ type: 'resize', width: 6 }],
    judge: (_move, _events, { width }) => width === 6,
  },
];

const lowerLoom = ({ loom }: Layout): Box => inset(box(loom.x, loom.y + loom.h * 0.48, loom.w, loom.h * 0.52), -4);

export const help: HelpTopic<MackerelMove, Layout>[] = [
  { name: 'weave', setup: position('g10', 'r'), moves: weave, crop: lowerLoom },
  { name: 'waste', setup: position('r8', 'g', unfinished), moves: weave, crop: lowerLoom },
  {
    name: 'pattern',
    setup: position('r5', 'rggggb'),
    moves: take,
    crop: ({ loom }) => box(0, 0, 360, loom.y + loom.h + 4),
  },
  {
    name: 'beads',
    setup: position('b9', 'gg', { beads: ['green', 'any', 'wild'] }),
    moves: [],
    crop: ({ dish, tray }) => box(0, dish.y - 4, 360, tray.y + tray.h / 2 - dish.y + 4),
  },
];
