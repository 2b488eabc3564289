/**
 * Drafts days of Mullet. The plank is short and its varnish lies in patches, so that few ways make a chain of dark
 * pieces. The idea is often a poor cut first, which lengthens the run before the dark ones pay.
 */
import { type Fields, type Random, range, type Recipe, times } from '../../../core/index.js';
import { mulletBot } from '../bot/bot.js';
import { mulletGuide } from '../bot/model.js';
import { LEVELS, WIDTH } from '../rules/levels.js';
import { GONE, hexominoes, KNOT } from '../rules/plank.js';
import type { MulletMove, MulletState } from '../rules/state.js';
import { format, LETTERS } from './format.js';

/** From Monday to Sunday. `gaps` is the most squares that are missing from the end of the plank. */
const GRADES = [
  { difficulty: 1, shapes: 3, rows: 4, gaps: 4, knots: 0, cracks: 0 },
  { difficulty: 2, shapes: 3, rows: 4, gaps: 3, knots: 0, cracks: 0 },
  { difficulty: 2, shapes: 3, rows: 4, gaps: 1, knots: 1, cracks: 0 },
  { difficulty: 2, shapes: 3, rows: 5, gaps: 4, knots: 1, cracks: 1 },
  { difficulty: 3, shapes: 3, rows: 5, gaps: 2, knots: 1, cracks: 1 },
  { difficulty: 3, shapes: 4, rows: 5, gaps: 2, knots: 1, cracks: 2 },
  { difficulty: 4, shapes: 4, rows: 6, gaps: 5, knots: 2, cracks: 3 },
];

/** Each square's digit. One in three takes the varnish of the square to its left or below it. */
function patches(random: Random, rows: number, varnishes: number): number[] {
  const digits: number[] = [];
  for (let index = 0; index < rows * WIDTH; index++) {
    const neighbor = digits[index - random.pick([1, WIDTH])];
    digits.push(neighbor && random.chance(1, 3) ? neighbor : random.between(1, varnishes));
  }
  return digits;
}

function draft(random: Random, grade: number): Fields {
  const { difficulty, shapes, rows, gaps, knots, cracks } = GRADES[grade - 1];
  const digits = patches(random, rows, LEVELS[difficulty - 1].varnishes);
  const gone = LETTERS.indexOf(GONE);
  for (let left = knots; left; left--) digits[random.below(digits.length)] = LETTERS.indexOf(KNOT);
  for (let left = random.between(gaps >> 1, gaps); left; left--) {
    let index = random.below(WIDTH);
    while (digits[index] === gone && index < 2 * WIDTH) index += WIDTH;
    digits[index] = gone;
  }
  const inWood = range(2 * digits.length).filter((crack) => {
    const square = crack >> 1;
    const other = crack % 2 ? square + WIDTH : square + 1;
    return digits[square] && digits[other] && (crack % 2 || other % WIDTH);
  });
  const tray = random.shuffle(range(hexominoes().length)).slice(0, shapes);
  return [
    [difficulty, ...tray.sort((a, b) => a - b)],
    times(digits.length / 2, (pair) => (digits[2 * pair] << 3) | digits[2 * pair + 1]),
    random.shuffle(inWood).slice(0, cracks),
  ];
}

export const recipe: Recipe<MulletState, MulletMove> = {
  format,
  guide: mulletGuide,
  bot: mulletBot,
  budget: 300_000,
  draft,
  mostEffort: (grade) => 70 * grade,
  hasIdea: (line, { tray }) => line.length === tray.length,
};
