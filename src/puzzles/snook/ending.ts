/** The end of a game: the customers who were served, in a line and in their new clothes. */
import type { Customer, SnookEvent, SnookMove, SnookState } from '../../core/snook/state.js';
import type { Ending, Story } from '../../kit/puzzle.js';
import { FIGURE, paintPerson } from './art.js';

const servedIn = ({ steps }: Story<SnookState, SnookMove, SnookEvent>): Customer[] =>
  steps.flatMap(({ events, before }) =>
    events.flatMap((event) =>
      event.type === 'serve' && event.verdict !== 'unwanted'
        ? { ...before.customers[event.customer], [event.garment.kind]: event.garment }
        : [],
    ),
  );

export const ending: Ending<SnookState, SnookMove, SnookEvent> = {
  paint(brush, area, story) {
    const line = servedIn(story).slice(-12);
    const width = area.w / Math.max(6, line.length);
    brush.rect(area).fill(brush.theme.board);
    line.forEach((each, i) =>
      paintPerson(brush, area.x + i * width, area.y + (area.h - width * FIGURE) / 2, width, each),
    );
  },
  describe: (story, t) => t('made', { count: servedIn(story).length }),
  emoji: (story) => [`🛍️×${servedIn(story).length}`],
};
