/**
 * Drafts days of Mako backward from a cool blade, by taking each hammer's strike back. So a perfect shift is always in
 * reach, and the hot cells mark where two hammers must overlap.
 */
import { type Fields, type Random, range, type Recipe, sum, times } from '../../../core/index.js';
import { makoBot } from '../bot/bot.js';
import { countOf, makoGuide, strikesOf } from '../bot/model.js';
import { COLUMNS, SCORED_ROWS } from '../rules/levels.js';
import type { MakoMove, MakoState } from '../rules/state.js';
import { HAMMERS } from '../rules/tools.js';
import { format } from './format.js';

/** From Monday to Sunday: the hammers' cells, and how many of those may lie above the line, where nothing shows. */
const GRADES = [
  { difficulty: 1, hammers: 3, smallest: 2, largest: 4, above: 0 },
  { difficulty: 1, hammers: 3, smallest: 3, largest: 5, above: 0 },
  { difficulty: 2, hammers: 3, smallest: 4, largest: 6, above: 0 },
  { difficulty: 2, hammers: 3, smallest: 4, largest: 7, above: 1 },
  { difficulty: 2, hammers: 4, smallest: 3, largest: 5, above: 0 },
  { difficulty: 3, hammers: 4, smallest: 4, largest: 6, above: 0 },
  { difficulty: 3, hammers: 4, smallest: 4, largest: 7, above: 1 },
];

function draft(random: Random, grade: number): Fields | undefined {
  const { difficulty, hammers, smallest, largest, above } = GRADES[grade - 1];
  const all = HAMMERS.flat();
  const sized = range(all.length).filter((index) => all[index].length >= smallest && all[index].length <= largest);
  const chosen = random.shuffle(sized).slice(0, hammers);
  const strikes = chosen.map((index, order) => {
    const cells = all[index];
    const least = cells.length - (order ? 0 : above);
    return random.pick(strikesOf({ kind: 'hammer', cells }).filter(({ bits }) => countOf(bits) >= least));
  });
  const blows = times(COLUMNS * SCORED_ROWS, (cell) => sum(strikes.map(({ bits }) => (bits >> cell) & 1)));
  if (!blows.includes(2) || blows.includes(4)) return undefined;
  return [
    [difficulty, ...chosen.sort((a, b) => a - b)],
    times(blows.length / 3, (third) => (blows[3 * third] << 4) | (blows[3 * third + 1] << 2) | blows[3 * third + 2]),
  ];
}

export const recipe: Recipe<MakoState, MakoMove> = {
  format,
  guide: makoGuide,
  bot: makoBot,
  budget: 600_000,
  draft,
  hasIdea: (line, { slots }) => line.filter(({ type }) => type === 'strike').length === slots.length,
};
