/** Holds every translation to the English: the same keys, the same placeholders, and plurals that `Intl` can pick. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { englishMessages } from '../../scripts/build/english.js';
import { filesUnder, fromRoot, locales, puzzles, ROOT } from '../../scripts/project.mjs';
import { Translator } from '../../src/kit/text/translator.js';
import { findLocale, registerLocale } from '../../src/element/locales.js';

const english = await englishMessages();

/** Figures, borrowed names and the like, which may read the same in any language. */
const isShort = (text) =>
  text
    .replace(/\{\w+\}/g, '')
    .split(/\P{L}+/u)
    .filter(Boolean).length < 3;
const formOf = (message, category) => (typeof message === 'string' ? message : (message[category] ?? message.other));
const placeholders = (text) => [...new Set(text.match(/\{[^}]*\}|[{}]/g))].sort();
const figures = (text) => (text.match(/\d+/g) ?? []).sort();

test('the six translations are there', () => {
  for (const lang of ['ar', 'de', 'es', 'fr', 'ja', 'pt']) assert.ok(locales.includes(lang), lang);
});

for (const lang of locales) {
  const { default: table } = await import(`../../src/puzzles/all/locales/${lang}.js`);

  test(`${lang}: importing it registers it, and brings neither Lit nor the English`, async () => {
    assert.deepEqual(findLocale(`${lang}-XX`, 'mako'), [table.mako, table.shared]);
    const options = { absWorkingDir: ROOT, bundle: true, write: false, metafile: true };
    const { metafile } = await build({ ...options, entryPoints: [`src/puzzles/all/locales/${lang}.ts`] });
    const others = Object.keys(metafile.inputs).filter((file) => !file.endsWith(`/locales/${lang}.ts`));
    assert.deepEqual(others, ['src/element/locales.ts']);
  });

  test(`${lang}: has the English keys, placeholders and figures`, () => {
    const categories = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
    assert.deepEqual(Object.keys(table).sort(), Object.keys(english).sort());
    for (const [name, messages] of Object.entries(english)) {
      assert.deepEqual(Object.keys(table[name]).sort(), Object.keys(messages).sort(), name);
      for (const [key, message] of Object.entries(table[name])) {
        const where = `${name} ${key}`;
        for (const category of typeof message === 'string' ? [] : Object.keys(message)) {
          assert.ok(categories.includes(category), `${where} has the plural ${category}`);
          assert.ok(typeof messages[key] === 'object' || messages[key].includes('{count}'), `${where} has a count`);
        }
        for (const category of categories) {
          const text = formOf(message, category);
          const source = formOf(messages[key], category);
          // Arabic says “one” and “two” by the noun alone.
          const spelled = lang === 'ar' && typeof message === 'object' && ['zero', 'one', 'two'].includes(category);
          const needed = (each) => placeholders(each).filter((name) => !spelled || name !== '{count}');
          assert.deepEqual(needed(text), needed(source), where);
          // Japanese writes with a figure what English spells out, so a translation may have more of them.
          for (const figure of figures(source)) assert.ok(figures(text).includes(figure), `${where} has ${figure}`);
          assert.ok(text.trim() && (text !== source || isShort(source)), `${where} is translated`);
        }
      }
    }
    for (const name of puzzles) assert.equal(table[name].name, english[name].name);
  });

  test(`${lang}: the controls name the same letter keys`, () => {
    const letters = (text) => [...new Set(text.match(/(?<![\p{sc=Latin}’])[A-Z](?![\p{sc=Latin}’])/gu))].sort();
    for (const [name, messages] of Object.entries(english)) {
      for (const key of Object.keys(messages).filter((each) => /-keys$|^in-hand$/.test(each))) {
        assert.deepEqual(letters(table[name][key]), letters(messages[key]), `${name} ${key}`);
      }
    }
  });
}

test('plurals and numbers follow each language', () => {
  const points = (lang) =>
    [0, 1, 12345].map((count) => new Translator(lang, findLocale(lang, 'mako')).t('points', { count }));
  assert.deepEqual(points('de'), ['0 Punkte', '1 Punkt', '12.345 Punkte']);
  assert.deepEqual(points('es'), ['0 puntos', '1 punto', '12.345 puntos']);
  assert.equal(
    new Set(
      [1, 2, 3, 11].map((count) =>
        new Translator('ar', findLocale('ar', 'mako')).t('points', { count }).replace(/\d/g, ''),
      ),
    ).size,
    4,
  );
  assert.deepEqual(points('fr'), ['0 point', '1 point', '12\u202f345 points']);
});

test('in Arabic, a loss of one or two points keeps its sign', () => {
  const arabic = new Translator('ar', findLocale('ar', 'mako'));
  assert.equal(arabic.t('points', { count: 1 }), 'نقطة واحدة');
  assert.equal(arabic.t('points', { count: 2 }), 'نقطتان');
  assert.match(arabic.t('points', { count: -1 }), /−[1١]\u2069 نقطة$/);
  assert.match(arabic.t('points', { count: -2 }), /−[2٢]\u2069 نقطة$/);
});

test('the tables of two packages add up, and neither wipes the other', () => {
  registerLocale('it', { shared: { score: 'Punteggio', undo: 'Indietro' }, mako: { name: 'Mako' } });
  registerLocale('it', { shared: { undo: 'Annulla' }, pike: { name: 'Luccio' } });
  const shared = { score: 'Punteggio', undo: 'Annulla' };
  assert.deepEqual(findLocale('it', 'mako'), [{ name: 'Mako' }, shared]);
  assert.deepEqual(findLocale('it-CH', 'pike'), [{ name: 'Luccio' }, shared]);
});

test('every translation says that no native speaker has read it', () => {
  const isTranslation = (file) =>
    !file.includes('/all/') && locales.some((lang) => file.endsWith(`/locales/${lang}.ts`));
  const files = filesUnder('src').filter(isTranslation);
  assert.equal(files.length, locales.length * (puzzles.length + 1));
  for (const file of files) assert.match(readFileSync(fromRoot(file), 'utf8'), /no native speaker has read it/, file);
});
