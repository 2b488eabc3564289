/** From `showHint()` to the hint's words and rings in the DOM, all through a game at every level. */
import { finishedGames, opening } from '../games.js';
import { inTurn, type Measure, percentile } from '../measure.js';

const HINTS_A_GAME = 25;

export const hints: Measure = async (lab) => {
  const figures = await lab.each(50, (puzzle) =>
    lab.open(puzzle, 'practice untimed', async (page) => {
      const times = await inTurn(finishedGames(puzzle), (game) =>
        page.evaluate(
          async ({ deal, moves, every }) => {
            const element = probe.load(deal);
            const spent: number[] = [];
            for (const [index, move] of moves.entries()) {
              if (index % every === 0) {
                await element.updateComplete;
                const start = performance.now();
                if (!element.showHint()) throw new Error('No hint was given.');
                await element.updateComplete;
                spent.push(performance.now() - start);
              }
              element.play(move);
            }
            return spent;
          },
          { deal: opening(game, 0), moves: game.moves, every: Math.ceil(game.moves.length / HINTS_A_GAME) },
        ),
      );
      return percentile(times.flat(), 0.95);
    }),
  );
  return [{ what: 'A hint, 95th percentile', unit: 'ms', target: '50', figures }];
};
