/** What is left in memory after puzzles have come and gone. */
import type { Page } from 'playwright-core';
import { tagOf } from '../lab.js';
import type { Measure } from '../measure.js';

/** Mounts a puzzle, lets it paint and removes it, a number of times. Returns the bytes then in use. */
async function cycle(page: Page, tag: string, times: number): Promise<number> {
  await page.evaluate(
    async ({ tag, times }) => {
      const [main] = document.getElementsByTagName('main');
      for (let left = times; left; left--) {
        main.innerHTML = tag;
        while (!probe.painted(main.children[0])) await probe.frame();
      }
      main.replaceChildren();
      await probe.idle();
    },
    { tag, times },
  );
  const session = await page.context().newCDPSession(page);
  // The DOM and the script's objects hold each other, so freeing both takes more than one pass.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize;
}

export const heap: Measure = async (lab) => {
  const figures = await lab.each(1000, (puzzle) =>
    lab.open(puzzle, '', async (page) => {
      const before = await cycle(page, tagOf(puzzle), 1);
      return ((await cycle(page, tagOf(puzzle), 100)) - before) / 1000;
    }),
  );
  return [{ what: 'Heap growth after 100 mounts and removals', unit: 'kB', target: '1,000', figures }];
};
