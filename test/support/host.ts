/** Host pages round the built bundles, and ways to play any puzzle in them without knowing which it is. */
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { frames, pageOpener, painted } from './pages.js';

export const tagOf = (name, attributes = '') => `<puzzle-${name} seed="harbor" untimed ${attributes}></puzzle-${name}>`;

/** Counts the frames and timers that the page's own code has pending or has run, and keeps its errors. */
function instrument() {
  const pending = new Set();
  globalThis.work = { ran: 0, pending, errors: [], nextFrame: requestAnimationFrame.bind(window) };
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [globalThis[start], globalThis[stop]];
    globalThis[start] = (run, ...rest) => {
      const id = realStart((...args) => (pending.delete(start + id), globalThis.work.ran++, run(...args)), ...rest);
      pending.add(start + id);
      return id;
    };
    globalThis[stop] = (id) => (pending.delete(start + id), realStop(id));
  }
  for (const type of ['error', 'securitypolicyviolation']) {
    addEventListener(type, (event) => globalThis.work.errors.push(event.message ?? event.violatedDirective));
  }
}

/** Call at the top level. Returns a function that serves a body, with a puzzle's script after it, and opens it. */
export function hostOpener() {
  const open = pageOpener();
  const servers = [];
  after(() => Promise.all(servers.map((server) => server.close())));
  return async (name, body = tagOf(name), { headers, pages, prepare, ...options } = {}) => {
    const script = name ? `<script src="puzzle-${name}.js"></script>` : '';
    const html = `<!doctype html><html lang="en"><title>Host</title><body>${body}${script}`;
    const server = await serve(fromRoot('dist'), { headers, pages: { '/index.html': html, ...pages } });
    servers.push(server);
    const page = await open(server.url, {
      ...options,
      prepare: async (each) => (await prepare?.(each), each.addInitScript(instrument)),
    });
    return { page, puzzle: page.locator(`puzzle-${name}`).first(), url: server.url };
  };
}

/** A test for every puzzle. */
export function row(title, test) {
  describe(title, () => {
    for (const rules of PUZZLES) {
      it(rules.name, () => test(rules.name, rules));
    }
  });
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export const movesOf = (puzzle) => puzzle.evaluate((el) => el.record.moves.filter(({ type }) => type !== 'wait'));

/** Moves a page's `performance.now` on, so that the next press is not taken for the second half of a double one. */
export const letTimePass = (puzzle, ms = 450) =>
  puzzle.evaluate((_el, more) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + more;
  }, ms);

/** Clicks where a fresh game shows to press, until that has made a move. Returns the moves. */
export async function firstMove(puzzle) {
  await painted(puzzle);
  for (let clicks = 0; !(await movesOf(puzzle)).length; clicks++) {
    assert.ok(clicks < 6, 'following the rings makes a move');
    // A shape in hand has no ring, and is used where it lies.
    const rings = puzzle.locator('.target');
    const target = (await rings.count())
      ? rings.first()
      : puzzle.locator('[data-twin=hand], [data-twin=slot-0]').last();
    await letTimePass(puzzle);
    await puzzle.page().mouse.click(...(await middle(target)));
    await puzzle.evaluate((el) => el.updateComplete);
  }
  return movesOf(puzzle);
}

/** What the puzzle says with the mouse over each of some twins, which shows where it takes the mouse to be. */
export async function previewsOf(puzzle) {
  await painted(puzzle);
  const twins = await puzzle.locator('[data-twin]').all();
  const previews = [];
  const stride = twins.length > 30 ? Math.floor(twins.length / 6) : 1;
  for (const twin of twins.filter((_, index) => index % stride === 0)) {
    await puzzle.page().mouse.move(...(await middle(twin)));
    await frames(puzzle.page(), 2);
    previews.push(await puzzle.locator('[part=status]').textContent());
  }
  assert.ok(new Set(previews).size > 1, 'the previews tell the twins apart');
  return previews;
}

/** The bitmap has a pixel for each of the screen's. A board that is shown smaller keeps its own size, as it may be about to grow. */
export async function assertSharp(puzzle) {
  await frames(puzzle.page(), 5);
  await painted(puzzle);
  const [bitmap, screen] = await puzzle.evaluate((el) => {
    const canvas = el.shadowRoot.querySelector('canvas');
    return [canvas.width, Math.max(canvas.getBoundingClientRect().width, canvas.clientWidth) * devicePixelRatio];
  });
  assert.ok(Math.abs(bitmap - screen) <= 2, `${bitmap} pixels for ${screen}`);
}

export const pictureOf = (puzzle) => puzzle.evaluate((el) => el.shadowRoot.querySelector('canvas').toDataURL());

/** Waits until the page has no frame or timer pending. */
export async function idle(page) {
  await page.evaluate(async () => {
    for (let left = 1200; globalThis.work.pending.size; left--) {
      if (!left) throw new Error('The page does not come to rest.');
      await new Promise(globalThis.work.nextFrame);
    }
  });
}

export const errorsOf = (page) => page.evaluate(() => globalThis.work.errors);
