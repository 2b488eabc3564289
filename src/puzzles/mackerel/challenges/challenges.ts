/** Mackerel's challenges. Once released, none changes. */
import { challengeOf, type ParChallenge } from '../../../core/index.js';
import { type Color, COLORS, type MackerelFields } from '../rules/state.js';

const colorOf = (initial: string): Color => COLORS['rgbp'.indexOf(initial)];

/** Colors are written by their initials: a spool as `r5`, and the pattern and the rows from the bottom up. */
function design(
  name: string,
  level: number,
  targetAndPar: [number, number],
  width: number,
  pattern: string,
  rows: string,
  tray: string,
  more: Partial<MackerelFields> = {},
): ParChallenge {
  return challengeOf(name, level, targetAndPar, {
    width,
    pattern: [...pattern].map(colorOf),
    rows: [...rows].map(colorOf),
    tray: tray.split(' ').map((spool) => ({ color: colorOf(spool[0]), length: Number(spool.slice(1)) })),
    ...more,
  });
}

export const challenges: readonly ParChallenge[] = [
  design('exact-fit', 1, [8, 1], 4, 'bbbb', '', 'g3 b7 r4 g8 r5 b3 g9 r7 b4 g7 r8 b9'),
  design('round-the-edge', 1, [20, 2], 4, 'bbbb', '', 'g9 r8 b11 g10 r9 b7 g12 r10 b8 g7 r11 b9'),
  design('two-halves', 1, [12, 2], 6, 'gggg', '', 'g3 b4 r9 g6 b8 r3 g10 b6 r4 g12 b10 r12'),
  design('unbroken', 1, [70, 4], 5, 'bbbb', '', 'r6 g7 b9 g12 r8 b5 g6 r11 b7 r12 g9 b10'),
  design('first-tapestry', 1, [60, 3], 4, 'rrrr', '', 'g10 r10 b5 r7 g5 b10 r8 g7 r10 b8 g3 b9'),
  design('splice', 2, [78, 3], 6, 'ppgg', 'p', 'g5 r4 b8 g9 p3 r12 b5 p7 r8 b11 p12 r5', {
    beads: ['green'],
    chain: 3,
  }),
  design('zebra', 2, [75, 3], 5, 'ppgg', 'r', 'b12 g4 r6 p3 b7 r9 g5 b4 p5 r11 b8 g3'),
  design('wider-loom', 3, [105, 4], 4, 'ppggpp', '', 'r8 g7 b8 p9 g8 r11 b12 p7 r9 g12 b7 p11'),
  design('wild-bead', 2, [114, 3], 6, 'rrbb', 'rr', 'g9 b5 r12 p4 g11 r4 p8 g3 b3 p12 g6 r10', { beads: ['wild'] }),
  design('cash-in-late', 2, [180, 4], 5, 'ggrr', 'bpbggrrpbp', 'b6 r9 g7 p12 r4 b10 g5 r6 p8 b3 g11 p9', { chain: 2 }),
  design('three-stripes', 3, [260, 5], 5, 'rrbrrr', '', 'r12 b6 g6 r6 p12 b9 r12 g8 b11 p6 r7 g10'),
  design('master-weaver', 4, [490, 7], 7, 'pggpgg', 'p', 'g7 p8 r8 g9 b5 g4 p11 r10 g12 b8 p3 r6', {
    beads: ['green', 'any'],
  }),
];
