/** What a game does while nobody touches it. */
import { finishedGame, opening } from '../games.js';
import { figure, type Measure } from '../measure.js';

export const rest: Measure = async (lab) => {
  // These are counts and not times, so the pages can wait together.
  const counts = lab.puzzles.map((puzzle) =>
    lab.open(puzzle, 'untimed', async (page) => {
      const game = finishedGame(puzzle);
      const half = game.moves.length >> 1;
      const before = await page.evaluate(
        async ({ record, move }) => {
          const element = probe.load(record);
          element.shadowRoot?.querySelector<HTMLElement>('[data-twin]')?.focus();
          element.play(move);
          await probe.idle();
          return probe.callbacks;
        },
        { record: opening(game, half), move: game.moves[half] },
      );
      await page.waitForTimeout(5000);
      const after = await page.evaluate(() => {
        const animations = probe.all()[0].shadowRoot?.getAnimations() ?? [];
        return probe.callbacks + animations.filter(({ playState }) => playState === 'running').length;
      });
      return figure(puzzle, after - before, 0);
    }),
  );
  return [{ what: 'Frames and timers in 5 s at rest', unit: 'count', target: '0', figures: await Promise.all(counts) }];
};
