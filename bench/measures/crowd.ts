/** Fifty puzzles down one page. */
import type { Page } from 'playwright-core';
import { range } from '../../src/core/lists.js';
import { scriptOf } from '../build.js';
import { tagOf } from '../lab.js';
import { type Figure, figure, inTurn, type Measure, median } from '../measure.js';
import { timeStart } from './paint.js';

/** How many puzzles outside the window have drawn, or hold a bitmap. */
const wasteful = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    await probe.idle();
    const holds = (puzzle: Element): boolean =>
      [...(puzzle.shadowRoot?.querySelectorAll('canvas') ?? [])].some(({ width, height }) => width * height);
    const unseen = probe.all().filter((puzzle) => puzzle.getBoundingClientRect().top > innerHeight);
    return unseen.filter((puzzle) => probe.drawn(puzzle) || holds(puzzle)).length;
  });

export const crowd: Measure = async (lab) => {
  const counts: Figure[] = [];
  const ratios = await lab.each(10, async (puzzle) => {
    const start = (count: number): Promise<number[]> =>
      lab.blank(async (page) => {
        const tags = range(count).map((index) => tagOf(puzzle).replace('harbor', `harbor-${index}`));
        return [await timeStart(lab, page, tags.join(''), scriptOf(puzzle)), await wasteful(page)];
      });
    const rounds = await inTurn(range(3), async () => ({ one: await start(1), fifty: await start(50) }));
    counts.push(figure(puzzle, Math.max(...rounds.map(({ fifty }) => fifty[1])), 0));
    return median(rounds.map(({ fifty }) => fifty[0])) / median(rounds.map(({ one }) => one[0]));
  });
  return [
    { what: '50 puzzles: those off screen that draw or hold a bitmap', unit: 'count', target: '0', figures: counts },
    { what: '50 puzzles: time to be ready, against one', unit: 'times', target: '10', figures: ratios },
  ];
};
