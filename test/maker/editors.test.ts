/** Every editor, through its puzzle's real view and rules. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random, seedState } from '../../src/core/random.js';
import { defineEditor } from '../../src/kit/editor.js';
import { stillStage } from '../../src/kit/stage.js';
import { SHARED } from '../../src/kit/text/messages.js';
import { Translator } from '../../src/kit/text/translator.js';
import { toSetup } from '../../src/entries/core.js';
import * as elements from '../../src/puzzles/all/elements.js';
import { EDITORS } from '../../src/puzzles/all/editors.js';

function placesIn(name, state, random) {
  const editor = EDITORS[name];
  const { puzzle } = Object.values(elements).find((each) => each.puzzle.rules.name === name);
  const words = new Translator('en', [editor.words.en, puzzle.messages, SHARED]);
  function t(key, params) {
    assert.ok(words.has(key), `${name} has the word ${key}`);
    return words.t(key, params);
  }
  const view = puzzle.view(stillStage({ state, t }));
  view.resize(374, 440);
  const layout = editor.arrange({ state, layout: view.layout, t }, 374, 440);
  return editor
    .tools({ state, layout, t })
    .map(({ choices = [], places }) => places(choices.map(({ variants }) => random.below(variants.length))));
}

for (const [name, { rules, starter }] of Object.entries(EDITORS)) {
  test(`${name}: 400 random presses stay on the board, and the rules take every position that they make`, () => {
    const random = new Random(seedState(name));
    const start = (setup) =>
      rules.start({ ...starter, seed: '', options: { ...starter.options, dealing: 'closed' }, setup });
    let state = start(starter.setup);
    for (let press = 0; press < 400; press++) {
      const places = random.pick(placesIn(name, state, random));
      assert.equal(new Set(places.map((place) => place.name)).size, places.length);
      for (const { name: where, box } of places) {
        assert.ok(
          box.w > 12 && box.h > 12 && box.x > -1 && box.y > -1 && box.x + box.w < 375 && box.y + box.h < 441,
          `${where}: ${JSON.stringify(box)}`,
        );
      }
      const erases = random.chance(2, 5);
      const acts = places.map(({ put, erase }) => (erases ? erase : put)).filter(Boolean);
      if (!acts.length) continue;
      const setup = { ...toSetup(state), ...random.pick(acts)() };
      const isCrowded = setup.blocks?.length > 8 || setup.scissors?.length > 8 || setup.obstacles?.length > 16;
      if (isCrowded) assert.throws(() => start(setup), /must be a list of 0 to/);
      else state = start(setup);
    }
  });
}

test('a mistake in an editor is named', () => {
  const { rules, starter, tools } = EDITORS.mako;
  assert.throws(() => defineEditor({ rules: {}, starter, tools }), /rules must come from defineRules/);
  assert.throws(() => defineEditor({ rules, tools }), /mako's editor: starter must have a setup/);
  assert.throws(() => defineEditor({ rules, starter }), /mako's editor: tools must be a function/);
});
