/** The main thread's work for each frame of an animation, from a trace. */
import type { Page } from 'playwright-core';
import type { GameRecord } from '../../src/core/record.js';
import { finishedGame, opening, stepsOf } from '../games.js';
import type { Lab } from '../lab.js';
import { figure, inTurn, type Measure, percentile } from '../measure.js';

const TRACE = { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] };

/** Times are in microseconds. `tdur` is the part of `dur` for which the thread had the processor. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  tdur?: number;
}

/** The indexes of the three moves whose events have the most to tell. A long wait is not animated. */
const busiest = (game: GameRecord): number[] =>
  stepsOf(game)
    .map(({ events }, index) => ({ move: index - 1, length: JSON.stringify(events).length }))
    .filter(({ move }) => move >= 0 && game.moves[move].type !== 'wait')
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map(({ move }) => move);

/** Each task that runs a frame callback also holds that frame's style, layout, canvas raster and commit. */
function frameTimes(trace: Buffer): number[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const callbacks = events.filter(({ name }) => name === 'FireAnimationFrame');
  const holds = (task: TraceEvent, { pid, tid, ts }: TraceEvent): boolean =>
    pid === task.pid && tid === task.tid && ts >= task.ts && ts <= task.ts + task.dur;
  return events
    .filter((task) => task.name === 'RunTask' && callbacks.some((callback) => holds(task, callback)))
    .map(({ dur, tdur = dur }) => tdur / 1000);
}

async function animate(lab: Lab, page: Page, game: GameRecord, index: number): Promise<number[]> {
  await page.evaluate((record) => (probe.load(record), probe.idle()), opening(game, index));
  await lab.browser.startTracing(page, TRACE);
  await page.evaluate((move) => (probe.all()[0].play(move), probe.idle()), game.moves[index]);
  return frameTimes(await lab.browser.stopTracing());
}

/** The least that an animation can cost: clearing a bare canvas of the board's size, and stamping one picture over it. */
async function floor(lab: Lab, page: Page): Promise<number> {
  const size = await page.locator('[part=board]').boundingBox();
  await page.goto(lab.host(`<canvas style="width:${size?.width}px;height:${size?.height}px"></canvas>`));
  await lab.browser.startTracing(page, TRACE);
  await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const area = { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio };
    const picture = Object.assign(document.createElement('canvas'), area);
    const g = Object.assign(canvas, area).getContext('2d');
    picture.getContext('2d')?.fillRect(1, 1, area.width - 2, area.height - 2);
    for (let frame = 0; frame < 90; frame++) {
      await new Promise(requestAnimationFrame);
      g?.clearRect(0, 0, area.width, area.height);
      g?.drawImage(picture, frame % 2, 0);
    }
  });
  return percentile(frameTimes(await lab.browser.stopTracing()), 0.95);
}

export const frames: Measure = async (lab) => {
  const retina = { deviceScaleFactor: 2 };
  const bare = await lab.open(lab.puzzles[0], '', (page) => floor(lab, page), retina);
  const figures = await lab.each(2.5 * bare, (puzzle) => {
    const game = finishedGame(puzzle);
    const worst = async (page: Page): Promise<number> => {
      const animations = await inTurn(busiest(game), (index) => animate(lab, page, game, index));
      return Math.max(...animations.map((times) => percentile(times, 0.95)));
    };
    return lab.open(puzzle, 'untimed', worst, retina);
  });
  const what = 'A frame of the busiest animation, 95th percentile';
  return [
    { what, unit: 'ms', target: '2.5 times a bare canvas', figures: [...figures, figure('a bare canvas', bare)] },
  ];
};
