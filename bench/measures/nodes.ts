/** Whether play leaves anything behind in the DOM. */
import { finishedGame, opening } from '../games.js';
import type { Measure } from '../measure.js';

const MOVES = 1000;

export const nodes: Measure = async (lab) => {
  const figures = await lab.each(0, (puzzle) =>
    lab.open(
      puzzle,
      'untimed',
      (page) => {
        const game = finishedGame(puzzle, 1);
        return page.evaluate(
          async ({ deal, moves, wanted }) => {
            const count = (node: Node): number => [...node.childNodes].reduce((sum, child) => sum + count(child), 1);
            /** The nodes after a whole game, which is the same position each time. */
            const playThrough = async (): Promise<number> => {
              const element = probe.load(deal);
              for (const move of moves) {
                element.play(move);
                await element.updateComplete;
              }
              await probe.idle();
              return element.shadowRoot ? count(element.shadowRoot) : NaN;
            };
            // The second game is the first whose end card is like all that follow.
            await playThrough();
            const before = await playThrough();
            let after = before;
            for (let played = 0; played < wanted; played += moves.length) after = await playThrough();
            return after - before;
          },
          { deal: opening(game, 0), moves: game.moves, wanted: MOVES },
        );
      },
      { reducedMotion: 'reduce' },
    ),
  );
  return [{ what: 'Growth in DOM nodes over 1,000 moves', unit: 'count', target: '0', figures }];
};
