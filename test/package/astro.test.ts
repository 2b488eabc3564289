/** The manual's recipe for Astro, in a project that has only Astro and the packed package. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { frames, pageOpener, painted } from '../support/pages.js';
import { snippets } from '../support/snippets.js';
import { pack, readJson, run, scratch } from './consumer.js';

const open = pageOpener();
const project = scratch();
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

const PAGE = `---
import Puzzle from '../Puzzle.astro';
---
<html lang="en"><body><div style="height:3000px"></div><Puzzle /></body></html>`;

it('the packed package installs with no script and no warning', () => {
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const printed = run(project, 'sh', '-c', `${INSTALL} --foreground-scripts --loglevel=notice ${pack(project)} 2>&1`);
  assert.doesNotMatch(printed, /warn|^> /m);
  const { scripts } = readJson(join(project, 'node_modules/shoal-puzzles/package.json'));
  assert.deepEqual(scripts, readJson(fromRoot('package.json')).scripts);
});

it('in Astro, a puzzle below the fold costs under 3 kB until the reader comes near it', async (t) => {
  run(project, 'sh', '-c', `${INSTALL} --ignore-scripts astro@5.18.2`);
  mkdirSync(join(project, 'src/pages'), { recursive: true });
  writeFileSync(join(project, 'src/Puzzle.astro'), snippets('docs/frameworks.md', 'astro')[0]);
  writeFileSync(join(project, 'src/pages/index.astro'), PAGE);
  run(project, 'env', 'ASTRO_TELEMETRY_DISABLED=1', 'npx', 'astro', 'build');
  const server = await serve(join(project, 'dist'));
  t.after(server.close);

  const responses = [];
  const page = await open(server.url, {
    prepare: (each) => each.on('response', (response) => responses.push(response)),
  });
  await frames(page, 10);
  const bodies = await Promise.all(responses.filter((response) => response.ok()).map((response) => response.body()));
  const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  t.diagnostic(`The page and its scripts are ${bytes} bytes, gzipped.`);
  assert.ok(bytes < 3000, `${bytes} bytes`);

  const held = await page.locator('puzzle-mackerel').boundingBox();
  await page.locator('puzzle-mackerel').scrollIntoViewIfNeeded();
  const puzzle = page.locator('puzzle-mackerel:defined');
  await painted(puzzle);
  assert.equal((await puzzle.boundingBox()).height, held.height);
  await puzzle.locator('[part=spool]').first().click();
  assert.equal(await puzzle.evaluate((el) => el.record.moves.length), 1);
});
