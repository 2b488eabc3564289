/** Whole pages in Chrome, for Node tests. A page that logs an error or throws fails its test. */
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { launchChrome } from '../../scripts/browsers/playwright.js';

/** Call at the top level of a file. Returns a function that opens a page, in a context of its own, until the test ends. */
export function pageOpener() {
  let browser;
  let contexts = [];
  let problems = [];
  after(async () => (await browser)?.close());
  afterEach(async () => {
    const [open, found] = [contexts, problems];
    [contexts, problems] = [[], []];
    await Promise.all(open.map((context) => context.close()));
    assert.deepEqual(found, []);
  });

  return async (url, { prepare, ...options } = {}) => {
    const context = await (
      await (browser ??= launchChrome())
    ).newContext({ viewport: { width: 900, height: 760 }, ...options });
    const found = problems;
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    // The loader of these tests wraps named functions in a helper, which functions sent to the page then look for.
    await context.addInitScript('globalThis.__name = (value) => value');
    const page = await context.newPage();
    page.on('pageerror', (error) => found.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico')) found.push(message.text());
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until a puzzle's canvas holds a picture. */
export async function painted(puzzle) {
  await puzzle.evaluate(async (el) => {
    const colors = () => {
      const canvas = el.shadowRoot?.querySelector('[part=board] canvas');
      if (!canvas?.width) return 0;
      return new Set(
        new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    };
    for (let left = 600; colors() < 200; left--) {
      if (!left) throw new Error('The canvas is blank.');
      await new Promise(requestAnimationFrame);
    }
  });
}
