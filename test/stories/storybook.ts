/** Builds Storybook, serves it, and finds what is wrong with a page of it. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import axe from 'axe-core';
import { ROOT } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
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
  await painted(puzzle);
}

export async function assertAccessible(page, context) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async (within) => {
    // A sheet that is still fading in would fail on contrast.
    for (const el of document.querySelectorAll('[seed]'))
      el.shadowRoot?.getAnimations().forEach((each) => each.finish());
    // A story is a piece of a page, and has no landmarks of its own.
    const found = await globalThis.axe.run(within, {
      rules: { region: { enabled: false } },
      resultTypes: ['violations'],
    });
    return found.violations.map(
      ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
    );
  }, context);
  assert.deepEqual(violations, []);
}
