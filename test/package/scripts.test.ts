/** The plain scripts in `dist/`. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChrome } from '../../scripts/browsers/playwright.js';
import { bundles, fromRoot, locales, puzzles } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { measureSizes, SIZES_FILE } from '../../scripts/sizes.js';
import { readJson, scratch } from './consumer.js';

const folder = scratch();
const browser = await launchChrome();
const pages = {};
const server = await serve(fromRoot('dist'), { pages });
after(() => Promise.all([browser.close(), server.close()]));

const tags = puzzles.map((name) => `<puzzle-${name} seed="harbor"></puzzle-${name}>`).join('');
const scripts = (files, attributes = '') =>
  files.map((file) => `<script ${attributes} src="${file}"></script>`).join('');
const separate = [...locales.map((lang) => `locales/${lang}.js`), ...puzzles.map((name) => `puzzle-${name}.js`)];
const pageOf = (body) => `<!doctype html><link rel="icon" href="data:,">${body}`;

function hosted(body) {
  pages['/index.html'] = pageOf(body);
  return server.url;
}

/** The page's globals, its complaints, and the puzzles that have drawn their panels. */
async function visit(url) {
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => complaints.push(message.text()));
  await page.goto(url);
  const seen = await page.evaluate(async () => {
    const elements = [...document.querySelectorAll('[seed]')];
    await Promise.all(elements.map((element) => element.updateComplete));
    const shown = elements.filter((element) => element.shadowRoot?.querySelector('[part~=score]'));
    return {
      globals: Object.getOwnPropertyNames(window),
      shown: shown.map(({ state }) => state.puzzle),
    };
  });
  await page.close();
  return { ...seen, complaints };
}

describe('the plain scripts', () => {
  const ways = {
    'one for all': scripts(['puzzles.js']),
    'one for each': scripts(separate),
    'as modules': scripts([...separate, 'puzzles.js'], 'type="module"'),
    'twice over': scripts(['puzzles.js', ...separate, 'puzzles.js', ...separate]),
  };
  for (const [way, html] of Object.entries(ways)) {
    it(`show every puzzle and add no global: ${way}`, async () => {
      const bare = await visit(hosted(tags));
      const { globals, ...seen } = await visit(hosted(html + tags));
      assert.deepEqual(seen, { shown: puzzles, complaints: [] });
      assert.deepEqual(
        globals.filter((name) => !bare.globals.includes(name)),
        [],
      );
    });
  }

  it('work from a file, each defining only its own tag', async () => {
    for (const puzzle of puzzles) {
      const file = join(folder, `${puzzle}.html`);
      writeFileSync(file, pageOf(scripts([pathToFileURL(fromRoot(`dist/puzzle-${puzzle}.js`))]) + tags));
      const { shown, complaints } = await visit(pathToFileURL(file).href);
      assert.deepEqual([shown, complaints], [[puzzle], []]);
    }
  });

  it('are ASCII, and credit Lit once if they hold it', () => {
    for (const [file] of bundles) {
      const code = readFileSync(fromRoot('dist', file), 'utf8');
      assert.equal(Buffer.byteLength(code), code.length, file);
      assert.equal(code.split('BSD-3-Clause').length - 1, file.startsWith('puzzle') ? 1 : 0, file);
    }
  });

  it('are at most 5% past their recorded sizes', () => {
    const recorded = readJson(SIZES_FILE);
    for (const [file, size] of Object.entries(measureSizes())) {
      const advice = `${file} is ${size} bytes gzipped, against ${recorded[file] ?? 'no record'}. If that is meant: npm run sizes`;
      assert.ok(size <= recorded[file] * 1.05, advice);
    }
  });
});
