/** Programs written against the release keep working, so no name that it offers may go. */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { englishMessages } from '../../scripts/build/english.js';
import { fromRoot } from '../../scripts/project.mjs';
import { hostOpener, tagOf } from '../support/host.js';
import { exportsOf, placeholdersOf, tags } from '../support/surface.js';
import { readJson } from './consumer.js';

const released = readJson(fromRoot('test/fixtures/release-0.1.0/surface.json'));
const translation = fromRoot('test/fixtures/release-0.1.0/translation.ts');
const host = hostOpener();

/** The path of each name in the lists of `before` that `now` lacks. */
function lost(before, now, path = '') {
  if (Array.isArray(before)) return before.filter((name) => !now?.includes(name)).map((name) => `${path}${name}`);
  return Object.keys(before).flatMap((key) => lost(before[key], now?.[key], `${path}${key} › `));
}

describe('release 0.1.0', () => {
  it('keeps its files', () => {
    const gone = released.files.filter((file) => !existsSync(fromRoot(file)));
    assert.deepEqual(gone, []);
  });

  it('keeps the values and types of each entry', async () => {
    assert.deepEqual(lost(released.exports, await exportsOf(Object.keys(released.exports))), []);
  });

  it('keeps the attributes, members, events, slots, parts and custom properties of each tag', () => {
    assert.deepEqual(lost(released.tags, tags()), []);
  });

  it('keeps the placeholders of each message that is still in English', async () => {
    const english = await englishMessages();
    for (const [owner, table] of Object.entries(released.messages)) {
      const kept = Object.keys(table).filter((key) => key in english[owner]);
      assert.ok(kept.length, `the English of ${owner} is found`);
      for (const key of kept) assert.deepEqual(placeholdersOf(english[owner][key]), table[key], `${owner} › ${key}`);
    }
  });

  it('still compiles a translation that was written for it', () => {
    const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: [] };
    const program = ts.createProgram([translation], options);
    const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(translation));
    assert.deepEqual(
      faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
      [],
    );
  });

  it('still speaks that translation', async () => {
    const [{ text }] = buildSync({ entryPoints: [translation], bundle: true, write: false }).outputFiles;
    const body = `${tagOf('mackerel', 'lang="it"')}<script src="host.js"></script>`;
    const { page } = await host(null, body, { pages: { '/host.js': text } });
    assert.match(await page.locator('[data-id=menu]').ariaSnapshot(), /«menu»/);
  });
});
