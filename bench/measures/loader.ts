/** The bytes that a page downloads by the loader, counted from the requests that it really makes. */
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { type Lab, tagOf } from '../lab.js';
import { figure, inTurn, type Measure } from '../measure.js';

const FIRST_MOVE: Record<string, number | undefined> = { mako: 50_000, marlin: 59_000, snook: 66_000 };

/** Scrolls a puzzle into view, and waits until it has taken a move. */
async function playOne(page: Page, index: number): Promise<void> {
  await page.evaluate((at) => probe.all()[at].scrollIntoView(), index);
  await page.waitForFunction((at) => probe.painted(probe.all()[at]), index);
  const ring = page.locator('main > *').nth(index).locator('.target').first();
  const moved = (): Promise<boolean> => page.evaluate((at) => probe.all()[at].record.moves.length > 0, index);
  for (let presses = 0; !(await moved()); presses++) {
    if (presses > 8) throw new Error('Following the rings made no move.');
    await ring.evaluate((element: HTMLElement) => element.click());
  }
}

/** The bytes so far, with the puzzle below the fold, after its first move, and after a second puzzle's. */
async function download(lab: Lab, page: Page, puzzle: string, second: string): Promise<number[]> {
  const files = new Set<string>();
  const bytes = (names: Iterable<string>): number =>
    [...names].reduce((sum, file) => sum + gzipSync(lab.read(file), { level: 9 }).length, 0);
  page.on('request', (request) => request.url().includes('/esm/') && files.add(new URL(request.url()).pathname));
  // The page is never idle here, so what comes later is not counted, and the first move is known not to need it.
  await page.addInitScript('requestIdleCallback = () => 0');
  const below = (name: string): string => tagOf(name, 'untimed style="margin-top:3000px"');
  await page.goto(
    lab.host(`${below(puzzle)}${below(second)}</main><script type="module" src="esm/loader.js"></script><main>`),
  );
  await page.evaluate(() => probe.idle());
  const totals = [bytes(files)];
  await playOne(page, 0);
  totals.push(bytes(files));
  const before = new Set(files);
  await playOne(page, 1);
  const added = [...files].filter((file) => !before.has(file));
  return [...totals, bytes(added)];
}

export const loader: Measure = async (lab) => {
  const rows = await inTurn(lab.puzzles, async (puzzle) => {
    const first = await lab.blank((page) => download(lab, page, puzzle, puzzle === 'mackerel' ? 'marlin' : 'mackerel'));
    const second = await lab.blank((page) =>
      download(lab, page, puzzle === 'mackerel' ? 'marlin' : 'mackerel', puzzle),
    );
    return { puzzle, below: first[0], firstMove: first[1], second: second[2] };
  });
  return [
    {
      ...{ what: 'By the loader, below the fold, gzipped', unit: 'bytes', target: '2,000' },
      figures: rows.map(({ puzzle, below }) => figure(puzzle, below, 2000)),
    },
    {
      ...{ what: 'By the loader, until a first move, gzipped', unit: 'bytes' },
      target: '48,000; Mako 50,000; Marlin 59,000; Snook 66,000',
      figures: rows.map(({ puzzle, firstMove }) => figure(puzzle, firstMove, FIRST_MOVE[puzzle] ?? 48_000)),
    },
    {
      ...{ what: 'By the loader, as a page’s second puzzle, gzipped', unit: 'bytes', target: 'Only its own chunks' },
      figures: rows.map(({ puzzle, second }) => figure(puzzle, second)),
    },
  ];
};
