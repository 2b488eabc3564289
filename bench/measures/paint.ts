/** From a script's start to its first board on the screen, in a cold page. */
import type { Page } from 'playwright-core';
import { PEERS, scriptOf } from '../build.js';
import { type Lab, tagOf } from '../lab.js';
import { figure, type Measure, median } from '../measure.js';

const PAGES = 15;

/**
 * Runs a script in a page that is already on show, and returns the milliseconds until the first frame with every element
 * rendered and the first board complete: 32 of a peer's `piece`, or else a puzzle's canvas.
 */
export async function timeStart(lab: Lab, page: Page, tags: string, file: string, piece?: string): Promise<number> {
  await page.goto(lab.host(tags));
  return page.evaluate(
    async ({ text, piece }) => {
      const boards = probe.all();
      const ready = (): boolean =>
        piece
          ? boards[0].shadowRoot?.querySelectorAll(piece).length === 32
          : probe.painted(boards[0]) && boards.every((each) => each.hasUpdated && !each.isUpdatePending);
      await probe.shown();
      await probe.idle();
      const start = performance.now();
      document.head.append(Object.assign(document.createElement('script'), { text }));
      for (let left = 600; left; left--) {
        const shown = probe.shown();
        await probe.frame();
        if (ready()) return (await shown) - start;
      }
      throw new Error(`No board appeared in <${boards[0].localName}>.`);
    },
    { text: lab.read(file), piece },
  );
}

export const paint: Measure = async (lab) => {
  const entries = [
    ...lab.puzzles.map((name) => ({ name, tag: tagOf(name), file: scriptOf(name), piece: undefined })),
    // A chess board is square, so this width gives it a puzzle's height.
    ...Object.entries(PEERS).map(([name, { tag, piece }]) => ({
      name,
      tag: tag.replace('>', ' style="display:block;width:704px">'),
      file: `${name}.js`,
      piece,
    })),
  ].map((entry) => ({ ...entry, times: [] as number[] }));
  // Round by round, so that a busy moment on the machine falls on all alike.
  for (let round = 0; round < PAGES; round++) {
    for (const { tag, file, piece, times } of entries) {
      times.push(await lab.blank((page) => timeStart(lab, page, tag, file, piece)));
    }
  }
  const limit = 2.2 * Math.min(...entries.filter(({ piece }) => piece).map(({ times }) => median(times)));
  const figures = entries.map(({ name, piece, times }) => figure(name, median(times), piece ? undefined : limit));
  return [{ what: 'Script start to first painted board', unit: 'ms', target: '2.2 times the faster peer', figures }];
};
