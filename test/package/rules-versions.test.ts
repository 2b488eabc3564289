/** A site updates a puzzle's script, and the new one has a second version of the rules, in which stones count double. */
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { build } from 'esbuild';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { createVerifier } from '../../src/core/index.js';
import { pike } from '../core/pike.js';
import { pageOpener } from '../support/pages.js';
import { scratch } from './consumer.js';

const open = pageOpener();

async function scriptWith(rules) {
  const contents = `
    import { challengeOf, defineRules } from '../../src/core/index.js';
    import { definePuzzle } from '../../src/kit/index.js';
    import { pike, pikeDefinition } from './pike.js';
    import { pikePuzzle } from './pike-view.js';
    const first = challengeOf('first', 1, [9, 1], { stones: [9, 1] });
    const later = Array.from({ length: 13 }, (_, index) => ({ ...first, name: 'later-' + index, rules: 2 }));
    definePuzzle({ ...pikePuzzle, rules: ${rules}, challenges: { list: [first, ...later] } });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fromRoot('test/core') },
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

const SCRIPTS = { old: await scriptWith('defineRules(pikeDefinition)'), new: await scriptWith('pike') };
const SETUP = { stones: [5, 3, 2] };
const pages = {};
const server = await serve(scratch(), { pages });
after(server.close);

/** Loads the site's one page again, with one of the scripts, and returns its puzzle. */
async function load(page, script, attributes = '') {
  pages['/pike.js'] = SCRIPTS[script];
  pages['/index.html'] = `<script src="pike.js"></script>
    <puzzle-pike seed="a" setup='${JSON.stringify(SETUP)}' ${attributes}></puzzle-pike>`;
  await page.goto(server.url);
  return page.locator('puzzle-pike');
}

const standing = (puzzle) => puzzle.evaluate((el) => el.updateComplete.then(() => [el.state.rules, el.score]));

const take = (puzzle) => puzzle.evaluate((el) => el.updateComplete.then(() => el.play({ type: 'take', index: 0 }).ok));

it('deals the newest version, or the one that the attribute names', async () => {
  const page = await open('about:blank');
  for (const [attributes, expected] of [
    ['', [2, 10]],
    ['factor="3"', [2, 15]],
    ['rules="1"', [1, 5]],
  ]) {
    const puzzle = await load(page, 'new', attributes);
    await take(puzzle);
    assert.deepEqual(await standing(puzzle), expected);
  }
});

it('loads, replays and verifies an old record under its own version', async () => {
  const page = await open('about:blank');
  await take(await load(page, 'old'));
  const record = await page.locator('puzzle-pike').evaluate((el) => el.record);
  const puzzle = await load(page, 'new');
  assert.equal(await puzzle.evaluate((el, old) => el.load(old).score, record), 5);
  await take(puzzle);
  await take(puzzle);
  assert.deepEqual(await standing(puzzle), [1, 10]);

  const finished = await puzzle.evaluate((el) => el.record);
  const { verify } = createVerifier(pike);
  assert.equal(verify(finished, { setup: SETUP, rules: 1 }).score, 10);
  assert.equal(verify(finished, { setup: SETUP, rules: 2 }).code, 'unexpected-game');

  await load(page, 'new');
  assert.equal(await puzzle.evaluate((el, old) => el.replay(old).score, finished), 10);
  await puzzle.locator('[part=replay]').waitFor();
  assert.deepEqual(await standing(puzzle), [2, 0]);
});

it('keeps the saves of two versions apart, and resumes each under its own', async () => {
  const page = await open('about:blank');
  await take(await load(page, 'old', 'persist'));
  const puzzle = await load(page, 'new', 'persist');
  assert.deepEqual(await standing(puzzle), [2, 0]);
  await take(puzzle);
  assert.deepEqual(await standing(await load(page, 'new', 'persist rules="1"')), [1, 5]);
  await take(puzzle);
  assert.deepEqual(await standing(puzzle), [1, 8]);
  assert.deepEqual(await standing(await load(page, 'new', 'persist')), [2, 10]);
});

it('plays a challenge under version 1, unless it names another', async () => {
  const page = await open('about:blank');
  assert.deepEqual(await standing(await load(page, 'new', 'challenge="1"')), [1, 0]);
  assert.deepEqual(await standing(await load(page, 'new', 'challenge="2"')), [2, 0]);
});

it('takes more than twelve challenges', async () => {
  const puzzle = await load(await open('about:blank'), 'new', 'challenge="14"');
  await take(puzzle);
  assert.deepEqual(await puzzle.evaluate((el) => [el.challenge, el.score, el.state.outcome]), [14, 18, 'won']);
});

it('refuses a record of a version that the script does not have, and keeps its game', async () => {
  const page = await open('about:blank');
  const record = await (await load(page, 'new')).evaluate((el) => el.record);
  const puzzle = await load(page, 'old');
  await take(puzzle);
  assert.match(await puzzle.evaluate((el, newer) => el.load(newer).reason, record), /rules/);
  assert.deepEqual(await standing(puzzle), [1, 5]);
});
