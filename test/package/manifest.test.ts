import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot, puzzles } from '../../scripts/project.mjs';
import { readJson } from './consumer.js';

const { modules } = readJson(fromRoot('custom-elements.json'));
const names = (list) => list.map(({ name }) => name).sort();
const EVENTS = 'actions begin change end error move open restart score share start tick tutorial-end'
  .split(' ')
  .map((name) => `puzzle-${name}`);
const READ_ONLY = ['actions', 'record', 'score', 'state', 'stats'];
const METHODS =
  'play perform restart undo redo showHint load replay startClock pauseClock resumeClock focus exportProgress importProgress'.split(
    ' ',
  );
const MEMBERS = [...READ_ONLY, ...METHODS, 'saved', 'registerLocale'];

describe('custom-elements.json', () => {
  for (const puzzle of puzzles) {
    it(`gives the whole public surface of <puzzle-${puzzle}>, and no more`, async () => {
      const { path, declarations } = modules.find((module) => module.declarations[0].tagName === `puzzle-${puzzle}`);
      const [tag] = declarations;
      const { [tag.name]: element } = await import(pathToFileURL(fromRoot(path)).href);
      assert.deepEqual(names(tag.attributes), [...element.observedAttributes].sort());
      assert.deepEqual(names(tag.members), [...MEMBERS, ...tag.attributes.map(({ fieldName }) => fieldName)].sort());
      assert.deepEqual(names(tag.members.filter(({ readonly }) => readonly)), READ_ONLY);
      assert.deepEqual(names(tag.events), EVENTS);
      assert.deepEqual(names(tag.slots), ['end', 'header']);
      assert.ok(names(tag.cssParts).includes('board'));
      assert.ok(names(tag.cssProperties).includes('--puzzle-accent'));
      for (const entry of [tag, ...Object.values(tag).filter(Array.isArray).flat()])
        assert.ok(entry.description, entry.name);
      for (const entry of [...tag.attributes, ...tag.events]) assert.ok(entry.type.text, entry.name);
    });
  }
});
