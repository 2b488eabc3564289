/** From a real press or release of the mouse to the frame that shows it, on a slow phone's processor. */
import type { Page } from 'playwright-core';
import { rulesOf } from '../games.js';
import { figure, type Measure, percentile } from '../measure.js';

const CLICKS = 30;
const PAUSE = 80;
/** Long enough that the next press is never taken for the second half of a double one. */
const REST = 350;

/** Where to press next to follow a hint. It asks for a new one after each move. */
const nextTarget = (page: Page): Promise<[x: number, y: number]> =>
  page.evaluate(async () => {
    const [puzzle] = probe.all();
    const find = (): Element | null | undefined => puzzle.shadowRoot?.querySelector('.target');
    if (puzzle.state.over) puzzle.restart();
    await puzzle.updateComplete;
    if (!find()) puzzle.showHint();
    await puzzle.updateComplete;
    // A shape in hand that has only to be aimed has no ring, and is put down where it is.
    const area = (find() ?? puzzle.shadowRoot?.querySelector('[data-twin=hand]'))?.getBoundingClientRect();
    if (!area) throw new Error('The hint points at nothing.');
    return [area.x + area.width / 2, area.y + area.height / 2];
  });

/** Clicks again and again at the places given, and returns the 95th percentile of the delays. */
async function click(page: Page, place: () => Promise<[x: number, y: number]>): Promise<number> {
  const delays = await page.evaluateHandle(() => {
    const all: Promise<number>[] = [];
    const note = ({ timeStamp }: Event): unknown => all.push(probe.shown().then((time) => time - timeStamp));
    for (const type of ['pointerdown', 'pointerup']) addEventListener(type, note, true);
    return all;
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (let left = CLICKS; left; left--) {
    await page.mouse.move(...(await place()));
    await page.waitForTimeout(PAUSE);
    await page.mouse.down();
    await page.waitForTimeout(PAUSE);
    await page.mouse.up();
    await page.waitForTimeout(REST);
  }
  return percentile(await delays.evaluate((all) => Promise.all(all)), 0.95);
}

async function play(page: Page): Promise<number> {
  const moves = await page.evaluateHandle(() => {
    const made: Event[] = [];
    addEventListener('puzzle-move', (event) => made.push(event));
    probe.all()[0].showHint();
    return made;
  });
  const delay = await click(page, () => nextTarget(page));
  if (!(await moves.evaluate(({ length }) => length))) throw new Error('The clicks made no move.');
  return delay;
}

export const input: Measure = async (lab) => {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };
  const bare = await lab.blank(async (page) => {
    await page.goto(lab.host(''));
    return click(page, async () => [100, 100]);
  }, phone);
  const figures = await lab.each(3.5 * bare, (puzzle) =>
    lab.open(puzzle, `practice untimed difficulty="${rulesOf(puzzle).maxDifficulty}"`, play, phone),
  );
  figures.push(figure('an empty page', bare));
  return [
    {
      what: 'Input to painted result, CPU slowed 4 times, 95th percentile',
      unit: 'ms',
      target: '3.5 times an empty page',
      figures,
    },
  ];
};
