/** The bytes that a page downloads by the loader, counted from the requests that it really makes. */
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { finishedGame } from '../games.js';
import { type Lab, tagOf } from '../lab.js';
import { figure, inTurn, type Measure, type Row } from '../measure.js';

type Limits = Readonly<Record<string, number | undefined>>;

const FIRST_MOVE: Limits = { mackerel: 58_000, mullet: 60_000, mako: 62_000, marlin: 68_000, snook: 79_000 };
const END_CARD: Limits = { mackerel: 68_000, mullet: 70_000, mako: 72_000, marlin: 78_000, snook: 89_000 };

interface Bytes {
  readonly belowFold: number;
  readonly firstMove: number;
  readonly endCard: number;
  /** What another puzzle adds to that, until its own first move. */
  readonly second: number;
}

/** Scrolls a puzzle into view, and waits until it is ready for a move and the page has asked for all that it will. */
async function show(page: Page, index: number): Promise<void> {
  await page.evaluate((at) => probe.all()[at].scrollIntoView(), index);
  await page.waitForFunction((at) => probe.painted(probe.all()[at]), index);
  await page.evaluate(() => probe.idle());
}

async function download(lab: Lab, page: Page, puzzle: string, second: string): Promise<Bytes> {
  const files = new Set<string>();
  const total = (): number => [...files].reduce((sum, file) => sum + gzipSync(lab.read(file), { level: 9 }).length, 0);
  page.on('request', (request) => request.url().includes('/esm/') && files.add(new URL(request.url()).pathname));
  const below = (name: string): string => tagOf(name, 'style="margin-top:3000px"');
  const script = '<script type="module" src="esm/loader.js"></script>';
  await page.goto(lab.host(`${below(puzzle)}${below(second)}</main>${script}<main>`));
  await page.evaluate(() => probe.idle());
  const belowFold = total();
  await show(page, 0);
  const firstMove = total();

  const game = finishedGame(puzzle);
  await page.evaluate((record) => {
    const element = probe.load({ ...record, moves: [], score: 0 });
    for (const move of record.moves) element.play(move);
  }, game);
  await page.locator('[part=end] canvas').waitFor();
  await page.locator('[data-id=share]').waitFor();
  const endCard = total();
  await show(page, 1);
  return { belowFold, firstMove, endCard, second: total() - endCard };
}

export const loader: Measure = async (lab) => {
  const measured = await inTurn(lab.puzzles, async (puzzle) => {
    const other = puzzle === 'mackerel' ? 'marlin' : 'mackerel';
    const own = await lab.blank((page) => download(lab, page, puzzle, other));
    const { second } = await lab.blank((page) => download(lab, page, other, puzzle));
    return { ...own, puzzle, second };
  });
  const row = (
    when: string,
    field: keyof Bytes,
    target: string,
    limit: (puzzle: string) => number | undefined,
  ): Row => ({
    what: `By the loader, ${when}, gzipped`,
    unit: 'bytes',
    target,
    figures: measured.map((each) => figure(each.puzzle, each[field], limit(each.puzzle))),
  });
  const inWords = (limits: Limits): string =>
    lab.puzzles.map((puzzle) => limits[puzzle]?.toLocaleString('en')).join(' / ');
  return [
    row('below the fold', 'belowFold', '2,000', () => 2000),
    row('until a first move', 'firstMove', inWords(FIRST_MOVE), (puzzle) => FIRST_MOVE[puzzle]),
    row('until the end card', 'endCard', inWords(END_CARD), (puzzle) => END_CARD[puzzle]),
    row('as a page’s second puzzle', 'second', 'Only its own chunks', () => undefined),
  ];
};
