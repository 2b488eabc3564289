/** The maker's page and the editors have every word in every language. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../gallery/locales/en.js';
import { locales } from '../../scripts/project.mjs';
import { EDITORS } from '../../src/puzzles/all/editors.js';

const placeholders = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();
const outline = (table) => Object.entries(table).map(([key, message]) => [key, placeholders(message)]);

for (const lang of locales) {
  test(`${lang}: the maker and the editors have the English keys and placeholders`, async () => {
    const table = (await import(`../../gallery/locales/${lang}.js`))[lang];
    assert.deepEqual(outline(table), outline(en));
    for (const { words } of Object.values(EDITORS)) assert.deepEqual(outline(words[lang]), outline(words.en));
  });
}
