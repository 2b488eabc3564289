/** The end card shows the strings that were made, hung side by side. */
import { type Ending, groundOf, type Story } from 'shoal-puzzles/kit';
import { times } from 'shoal-puzzles/rules';
import { paintPearl, paintThread } from './art.js';
import { LONGEST, type Move, type State } from './rules.js';

const EMOJI = ['🔴', '🔵', '🟡', '🟢', '🟣'];

const stringsIn = ({ steps }: Story<State, Move>): { color: number; pearls: number }[] =>
  steps.map(({ move, before }) => ({ color: before.bed[move.places[0]], pearls: move.places.length }));

export const ending: Ending<State, Move> = {
  paint(brush, area, story) {
    const strings = stringsIn(story);
    const pitch = area.w / (strings.length + 1);
    const size = Math.min(pitch * 0.9, area.h / (LONGEST + 1.5));
    brush.rect(area).fill(groundOf(brush.theme));
    strings.forEach(({ color, pearls }, index) => {
      const x = area.x + pitch * (index + 1);
      const points = times(pearls, (pearl) => ({ x, y: area.y + size * (pearl + 1.2) }));
      paintThread(brush, [{ x, y: area.y }, ...points], 1.5);
      for (const point of points) paintPearl(brush, point, size * 0.47, color);
    });
  },
  describe: (story, t) => t('strung', { count: stringsIn(story).length }),
  emoji(story) {
    const marks = stringsIn(story).map(({ color, pearls }) => (pearls === LONGEST ? '📿' : EMOJI[color]));
    return [marks.slice(0, 12).join('')];
  },
  messages: { strung: { one: 'Your string of pearls.', other: 'Your {count} strings of pearls, side by side.' } },
};
