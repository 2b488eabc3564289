/** Loads the built Storybook. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { filesUnder, fromRoot, puzzles } from '../../scripts/project.mjs';
import { challenges } from '../../src/entries/challenges.js';
import { catalog } from '../../stories/shared/catalog.js';
import { states as outsideStates } from '../../stories/states/outside.js';
import { states as shellStates } from '../../stories/states/shell.js';
import { pageOpener, painted } from '../support/pages.js';
import { assertReached, assertSigns, signsOf, STORY_OF } from './reached.js';
import { assertAccessible, buildStorybook, PUZZLE, shown } from './storybook.js';

const books = await Promise.all(
  puzzles.map(async (name) => {
    const rules = (await import(`../../src/puzzles/${name}/rules/rules.js`))[name];
    const { states } = await import(`../../stories/states/${name}.js`);
    return { name, rules, states: catalog(rules, challenges[name], states, 1) };
  }),
);
const manifest = JSON.parse(readFileSync(fromRoot('custom-elements.json'), 'utf8'));
const storybook = await buildStorybook();
after(() => storybook.close());
const openPage = pageOpener();

const entriesOf = (name, type) =>
  storybook.entries.filter((entry) => entry.type === type && entry.id.startsWith(`${name}-`));
const storyOf = (puzzle, name) => entriesOf(`puzzles-${puzzle}`, 'story').find((entry) => entry.exportName === name);

/** A request to anywhere else is stopped, which logs an error and so fails the test. */
const open = (path) =>
  openPage(storybook.url + path, {
    viewport: { width: 1100, height: 800 },
    reducedMotion: 'reduce',
    prepare: (page) =>
      page.route(
        (url) => !url.href.startsWith(storybook.url),
        (route) => route.abort(),
      ),
  });

// The addon's own run of axe would collide with this one.
const openEntry = ({ id, type }) => open(`iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`);

async function openStory(entry) {
  const page = await openEntry(entry);
  const puzzle = page.locator(PUZZLE);
  await shown(puzzle);
  return { page, puzzle };
}

/** These differ from another story only in what is on the canvas, where axe sees nothing. */
const REPEATS = /^(Level|Challenge)\d+$|Palette$/;

/** On a docs page, the stories that might take the focus or scroll are tried, each in one of the puzzles. */
const WITH_CARDS = {
  mackerel: ['ChangeOfWidth', 'Menu', 'HowToPlay', 'Statistics', 'SharedResult'],
  mullet: ['InHand', 'Lesson', 'Replay', 'GoalWon'],
  marlin: ['PausedByPlayer', 'Paused', 'Picker'],
  mako: ['Hint', 'DailyTries', 'BestLine'],
  snook: ['Closing', 'ScoreToBeat'],
};

const partsSeen = new Set();
const partsOf = (el) => [...el.shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]);

/** Goes from story to story in one page, as the sidebar does, which is much quicker than loading a page for each. */
async function failuresOf(name, states, check = assertReached) {
  const stories = Object.keys(states);
  const failures = [];
  const { page, puzzle } = await openStory(storyOf(name, stories[0]));
  for (const [index, story] of stories.entries()) {
    try {
      if (index) {
        await puzzle.evaluate(async (el, storyId) => {
          globalThis.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'story' });
          while (el.isConnected) await new Promise(requestAnimationFrame);
        }, storyOf(name, story).id);
        await shown(puzzle);
      }
      await check(puzzle, story, states[story]);
      for (const part of await puzzle.evaluate(partsOf)) partsSeen.add(part);
      if (!REPEATS.test(story)) await assertAccessible(page, '#storybook-root');
    } catch (cause) {
      failures.push(`${name} ${story}: ${cause.message}`);
    }
  }
  await page.close();
  return failures;
}

for (const { name, rules, states } of books) {
  test(`${name}: each state has a story, and each option a state`, () => {
    const exported = entriesOf(`puzzles-${name}`, 'story').map(({ exportName }) => exportName);
    assert.deepEqual(exported.sort(), Object.keys(states).sort());
    for (const [option, spec] of Object.entries(rules.options)) {
      // A day's puzzle is a closed game.
      const given = Object.values(states).map(({ attributes = {} }) =>
        attributes.challenge === 'daily' ? { dealing: 'closed' } : attributes,
      );
      const values = new Set(given.map((attributes) => attributes[option] ?? spec.default));
      assert.ok(values.size >= (spec.choices?.length ?? 2), `${option} is shown with each of its values`);
    }
  });

  test(`${name}: the docs page has the whole reference, and its games take neither focus nor scroll`, async () => {
    const page = await openEntry(entriesOf(`puzzles-${name}`, 'docs')[0]);
    const games = page.locator(PUZZLE);
    await games.nth(Object.keys(states).length - 1).waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.ok((await page.locator('[data-reached]').count()) < 3, 'stories out of sight are not played');

    const tag = manifest.modules.flatMap((each) => each.declarations).find((each) => each.tagName === `puzzle-${name}`);
    await page.getByRole('heading', { name: 'Custom properties' }).waitFor();
    const cells = await page.locator('.sbdocs-content td:first-child').allTextContents();
    const listed = cells.map((text) => text.trim().replace(/^static |\(.*/g, ''));
    for (const list of ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties']) {
      for (const entry of tag[list]) assert.ok(listed.includes(entry.name), `${list} lists ${entry.name}`);
    }

    for (const [i, [story, state]] of Object.entries(states).entries()) {
      if (!WITH_CARDS[name].includes(story)) continue;
      await shown(games.nth(i));
      await assertReached(games.nth(i), story, state);
      const { y, height } = await games.nth(i).locator('..').boundingBox();
      assert.ok(Math.abs(y + height / 2 - 400) < 100, `${story} leaves the page where it was scrolled to`);
      assert.equal(await page.evaluate(() => document.activeElement.localName), 'body', `${story} takes no focus`);
    }
    if (name === 'mackerel') await assertAccessible(page, '#storybook-docs');
  });
}

const SHARED_BOOKS = { 'any-puzzle': shellStates, 'outside-puzzle': outsideStates };

test('each shared state, and each of the outside puzzle, has a story and a sign to know it by', () => {
  for (const [name, states] of Object.entries(SHARED_BOOKS)) {
    const exported = entriesOf(`puzzles-${name}`, 'story').map(({ exportName }) => exportName);
    assert.deepEqual(exported.sort(), Object.keys(states).sort());
    for (const story of exported) assert.notDeepEqual(signsOf(story), [], story);
  }
});

test('every story shows its state', async () => {
  const waiting = [
    ...Object.entries(SHARED_BOOKS).map(
      ([name, states]) =>
        () =>
          failuresOf(name, states, (puzzle, story) => assertSigns(puzzle, story)),
    ),
    ...books.map(
      ({ name, states }) =>
        () =>
          failuresOf(name, states),
    ),
  ];
  const failures = [];
  async function work() {
    while (waiting.length) failures.push(...(await waiting.pop()()));
  }
  await Promise.all([work(), work()]);
  assert.deepEqual(failures, []);
});

test('every card and every warning in the source has a story', () => {
  const source = filesUnder('src')
    .filter((file) => /^src\/(engine|element|features)\//.test(file))
    .map((file) => readFileSync(fromRoot(file), 'utf8'))
    .join('\n');
  const naming = /(?:card: \{ name:|return \{ name:|card\??\.name [!=]==|cards: \[|warning:) ?'([a-z-]+)'/g;
  const named = new Set([...source.matchAll(naming)].map(([, name]) => name));
  assert.deepEqual([...named].sort(), Object.keys(STORY_OF).sort());
  const stories = { ...books[0].states, ...shellStates };
  for (const story of Object.values(STORY_OF)) assert.ok(stories[story] && signsOf(story).length, story);
});

test('every part in the manifest was on show in some story', () => {
  const parts = manifest.modules.flatMap(({ declarations }) => declarations).flatMap(({ cssParts = [] }) => cssParts);
  assert.deepEqual(
    parts.map(({ name }) => name).filter((name) => !partsSeen.has(name)),
    [],
  );
});

test('in the manager, a control keeps the game, and events are logged as actions', async () => {
  const page = await open(`?path=/story/${storyOf('mackerel', 'InHand').id}`);
  const puzzle = page.frameLocator('#storybook-preview-iframe').locator('[data-reached]');
  await page.getByRole('radio', { name: 'dark' }).check();
  await puzzle.locator('.frame.dark').waitFor();
  await assertReached(puzzle, 'InHand', books.find(({ name }) => name === 'mackerel').states.InHand);
  await page.getByRole('tab', { name: /Actions/ }).click();
  await puzzle.locator('[data-twin=spool-4]').click();
  await page.getByText('puzzle-move').first().waitFor();
});

test('a story fails on the wrong state, an axe violation or a blank canvas', async () => {
  const { page, puzzle } = await openStory(storyOf('mackerel', 'FirstScreen'));
  await assert.rejects(assertReached(puzzle, 'Refused', {}), /shows .status.refused/);
  await puzzle.evaluate((el) => el.after(document.createElement('button')));
  await assert.rejects(assertAccessible(page, '#storybook-root'), /button-name/);
  await puzzle.evaluate((el) => {
    el.shadowRoot.querySelector('canvas').replaceWith(Object.assign(document.createElement('canvas'), { width: 8 }));
    HTMLCanvasElement.prototype.getContext = () => new OffscreenCanvas(8, 8).getContext('2d');
    // The wait for a picture runs out at once.
    globalThis.requestAnimationFrame = (run) => (queueMicrotask(run), 1);
  });
  await assert.rejects(painted(puzzle), /blank/);
});

const USES = {
  'guides-controls--docs': async (page) => {
    await page.locator('#buttons').getByRole('button', { name: 'Drop' }).click();
    await page.locator('#seconds', { hasText: /^5\d$/ }).waitFor();
    assert.ok(await page.locator('#board').evaluate((el) => el.record.moves.some(({ type }) => type === 'drop')));
  },
  'guides-events--docs': async (page) => {
    await page.locator('.twin.target').first().click();
    await page.locator('#last', { hasText: /^\d+ for perfect-row/ }).waitFor();
    assert.equal(
      Number(await page.locator('#score').textContent()),
      await page.locator('#game').evaluate((el) => el.score),
    );
  },
  'guides-forms--docs': async (page) => {
    await page.locator('[part=spool]').first().click();
    await page.getByRole('button', { name: 'Submit the game so far' }).click();
    assert.deepEqual(JSON.parse(await page.locator('#entry output').textContent()).moves, [
      { type: 'weave', spool: 0 },
    ]);
  },
  'guides-theming--docs': async (page) => {
    const puzzle = page.locator(PUZZLE).nth(1);
    await shown(puzzle);
    const canvas = await puzzle.locator('canvas').first().elementHandle();
    const before = await canvas.evaluate((each) => each.toDataURL());
    await page.getByLabel('Woodwork').fill('#aa0000');
    await page.waitForFunction(([each, old]) => each.width && each.toDataURL() !== old, [canvas, before]);
  },
};

test('the guides are there', () => {
  const ids = entriesOf('guides', 'docs').map(({ id }) => id);
  assert.deepEqual(ids.sort(), [...Object.keys(USES), 'guides-introduction--docs'].sort());
});

const guides = [...entriesOf('guides', 'docs'), ...entriesOf('guides', 'story')];
for (const entry of guides) {
  test(entry.id, async () => {
    const page = await openEntry(entry);
    await page.locator(PUZZLE).first().waitFor();
    for (const puzzle of await page.locator(PUZZLE).all()) await shown(puzzle);
    await USES[entry.id]?.(page);
    await assertAccessible(page, entry.type === 'docs' ? '#storybook-docs' : '#storybook-root');
  });
}
