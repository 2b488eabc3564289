/**
 * Drafts days of Mackerel. The tray has spools that are perfect by themselves and pairs that are perfect together, most
 * of them in the pattern's colors, so the idea lies in their order: often a perfect spool must wait.
 */
import { type Fields, type Random, type Recipe, times } from '../../../core/index.js';
import { mackerelBot } from '../bot/bot.js';
import { mackerelGuide } from '../bot/model.js';
import { dealPattern } from '../rules/deal.js';
import { levelOf, LONGEST, SHORTEST } from '../rules/levels.js';
import { COLORS, type MackerelMove, type MackerelState } from '../rules/state.js';
import { BEADS, COLOR_STEP, format } from './format.js';

/** From Monday to Sunday. The patterns of level 1 have a single color, so only the first size uses it. */
const GRADES = [
  { difficulty: 1, moves: 4, spools: 5, beads: 0 },
  { difficulty: 2, moves: 4, spools: 5, beads: 0 },
  { difficulty: 2, moves: 4, spools: 6, beads: 0 },
  { difficulty: 2, moves: 5, spools: 6, beads: 0 },
  { difficulty: 2, moves: 5, spools: 7, beads: 1 },
  { difficulty: 3, moves: 5, spools: 7, beads: 1 },
  { difficulty: 3, moves: 6, spools: 7, beads: 1 },
];

/** One spool that ends a row exactly, or two that do so together. */
function perfectLengths(random: Random, width: number): number[] {
  const rows = random.between(1, 2);
  const whole = rows * (width + 1);
  if (whole <= LONGEST && random.chance(1, 2)) return [whole];
  const first = random.between(SHORTEST, LONGEST - 2);
  // The second spool's knot takes an inch.
  const second = whole + 1 - first;
  return second >= SHORTEST && second <= LONGEST ? [first, second] : [first];
}

function draft(random: Random, grade: number): Fields {
  const { difficulty, moves, spools, beads } = GRADES[grade - 1];
  const { widths, colors } = levelOf({ difficulty });
  const width = random.pick(widths);
  const pattern = dealPattern({ difficulty }, random).map((color) => COLORS.indexOf(color));
  const anyColor = (): number => (random.chance(2, 3) ? random.pick(pattern) : random.below(colors.length));
  const tray: number[] = [];
  while (tray.length < spools) {
    const color = anyColor();
    tray.push(...perfectLengths(random, width).map((length) => color * COLOR_STEP + length));
  }
  const begun = pattern.slice(0, random.between(0, pattern.length - 3));
  const rows = [...times(random.below(2), anyColor), ...begun];
  const head = [difficulty, moves, width, ...times(beads, () => random.below(BEADS.length))];
  return [head, rows, pattern, tray.slice(0, spools).sort((a, b) => a - b)];
}

export const recipe: Recipe<MackerelState, MackerelMove> = {
  format,
  guide: mackerelGuide,
  bot: mackerelBot,
  budget: 400_000,
  draft,
  hasIdea: (line) => line.some(({ type }) => type === 'take'),
};
