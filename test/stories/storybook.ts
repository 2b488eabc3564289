/** Builds Storybook, serves it, and finds what is wrong with a page of it. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { assertAccessible as runAxe } from '../support/axe.js';
import { painted } from '../support/pages.js';

export const PUZZLE = '.story > [seed], .story * > [seed]';

export async function buildStorybook() {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-storybook-'));
  const args = ['node_modules/storybook/dist/bin/dispatcher.js', 'build', '--quiet', '--output-dir', folder];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: { ...process.env, NODE_OPTIONS: '' } });
  const { url, close } = await serve(folder);
  return {
    url,
    entries: Object.values(JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries),
    async close() {
      await close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Waits until a puzzle has been played into its story's state, and has painted it. */
export async function shown(puzzle) {
  await puzzle.evaluate((el) => el.scrollIntoView({ block: 'center' }));
  // A guide's example has no state to reach. Only `staged` puts its puzzle between Lit's comments.
  if (await puzzle.evaluate((el) => el.previousSibling?.nodeType === Node.COMMENT_NODE)) {
    await puzzle.and(puzzle.page().locator('[data-reached]')).waitFor({ timeout: 120_000 });
  }
  if (!(await puzzle.locator('.undealt').count())) await painted(puzzle);
}

/** A story is a piece of a page, and has no landmarks of its own. */
export const assertAccessible = (page, context) => runAxe(page, context, { region: { enabled: false } });
