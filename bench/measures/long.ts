/** An element with a very long game in it: one more move with `persist`, and seeking in its replay. */
import type { Page } from 'playwright-core';
import type { GameRecord } from '../../src/core/record.js';
import { drawnOut, finishedGame, opening } from '../games.js';
import { FRAME, type Measure, percentile } from '../measure.js';

const LENGTH = 5000;
const SAMPLES = 40;

/** Plays a game's last moves one by one, each until it is stored and rendered. */
function moveTimes(page: Page, game: GameRecord): Promise<number[]> {
  const from = Math.max(0, game.moves.length - SAMPLES);
  return page.evaluate(
    async ({ record, moves }) => {
      const element = probe.load(record);
      const times: number[] = [];
      for (const move of moves) {
        await probe.frame();
        const start = performance.now();
        if (!element.play(move).ok) throw new Error('A move was refused.');
        await element.updateComplete;
        times.push(performance.now() - start);
      }
      const json = JSON.stringify(element.record.moves);
      if (!Object.values(localStorage).some((entry) => entry.includes(json))) throw new Error('Nothing was stored.');
      return times;
    },
    { record: opening(game, from), moves: game.moves.slice(from) },
  );
}

/** Sets the replay's slider to scattered places. Every other one lies among the first `real` moves, which cost more. */
const seekTimes = (page: Page, record: GameRecord, real: number): Promise<number[]> =>
  page.evaluate(
    async ({ record, real, samples }) => {
      const [element] = probe.all();
      element.replay(record);
      await element.updateComplete;
      const slider = element.shadowRoot?.querySelector<HTMLInputElement>('[part=replay] input');
      if (!slider) throw new Error('The replay did not open.');
      const times: number[] = [];
      for (let sample = 1; sample <= samples; sample++) {
        await probe.frame();
        slider.valueAsNumber = (sample * 2711) % (sample % 2 ? real : record.moves.length);
        const start = performance.now();
        slider.dispatchEvent(new Event('input'));
        await element.updateComplete;
        times.push(performance.now() - start);
      }
      return times;
    },
    { record, real, samples: SAMPLES },
  );

export const long: Measure = async (lab) => {
  const gameOf = (puzzle: string): { game: GameRecord; real: number } => {
    const whole = finishedGame(puzzle);
    const half = whole.moves.length >> 1;
    const game = drawnOut(opening(whole, half), LENGTH);
    return game ? { game, real: half } : { game: whole, real: whole.moves.length };
  };
  const games = Object.fromEntries(lab.puzzles.map((puzzle) => [puzzle, gameOf(puzzle)]));
  const moves = await lab.each(FRAME, async (puzzle) =>
    percentile(await lab.open(puzzle, 'persist untimed', (page) => moveTimes(page, games[puzzle].game)), 0.95),
  );
  const seeks = await lab.each(FRAME, async (puzzle) => {
    const { game, real } = games[puzzle];
    return percentile(await lab.open(puzzle, '', (page) => seekTimes(page, game, real)), 0.95);
  });
  return [
    {
      what: 'One more move after 5,000, with `persist`, 95th percentile',
      unit: 'ms',
      target: 'A frame',
      figures: moves,
    },
    { what: 'Seeking in a replay of 5,000 moves, 95th percentile', unit: 'ms', target: 'A frame', figures: seeks },
  ];
};
