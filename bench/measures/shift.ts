/** How far the page moves when a script arrives late, with the manual's own snippet. */
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/project.mjs';
import { scriptOf } from '../build.js';
import type { Measure } from '../measure.js';

function snippetFor(puzzle: string): string {
  const snippet = /```html\n(.*?)```/s.exec(readFileSync(fromRoot('docs/embedding.md'), 'utf8'))?.[1];
  const name = snippet && /<(puzzle-\w+)/.exec(snippet)?.[1];
  if (!name) throw new Error('The first HTML example of docs/embedding.md has no puzzle in it.');
  return snippet.replaceAll(name, `puzzle-${puzzle}`);
}

export const shift: Measure = async (lab) => {
  const figures = await lab.each(0, (puzzle) =>
    lab.blank(
      async (page) => {
        await page.route(`**/${scriptOf(puzzle)}`, async (route) => {
          await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
          await route.fulfill({ contentType: 'text/javascript', body: lab.read(scriptOf(puzzle)) });
        });
        await page.goto(lab.host(snippetFor(puzzle)));
        await page.waitForFunction(() => probe.all().some(probe.painted));
        return page.evaluate(async () => {
          await probe.idle();
          await probe.shown();
          const observer = new PerformanceObserver(() => undefined);
          observer.observe({ type: 'layout-shift', buffered: true });
          const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
          return shifts.reduce((sum, { value }) => sum + value, 0);
        });
      },
      // Only what is in the window counts, so the lines below the puzzle must be.
      { viewport: { width: 900, height: 1000 } },
    ),
  );
  return [{ what: 'Layout shift when the tag is defined', unit: 'score', target: '0', figures }];
};
