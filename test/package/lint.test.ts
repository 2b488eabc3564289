/** A lint rule whose pattern is wrong passes everything, so each direction is tried with an import that breaks it. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../scripts/project.mjs';

const eslint = new ESLint({ cwd: ROOT });
const broken = async (file, code) =>
  (await eslint.lintText(code, { filePath: `src/${file}` }))[0].messages.map(({ ruleId }) => ruleId);

const IMPORTS = {
  'core/a.ts': {
    allowed: ['./rules.js'],
    refused: ['lit', 'node:fs', '../element/view.js', '../bots/bot.js', './mako/rules.js', './puzzles.js'],
  },
  'core/mako/a.ts': { allowed: ['../random.js'], refused: ['../mullet/cut.js', '../index.js', '../../bots/mako.js'] },
  'bots/mako.ts': {
    allowed: ['../core/mako/rules.js'],
    refused: ['lit', './snook.js', './index.js', '../core/snook/rules.js', '../element/view.js'],
  },
  'element/ui/a.ts': {
    allowed: ['lit', '../../core/verify.js'],
    refused: ['../../core/mako/rules.js', '../../core/index.js', '../../bots/bot.js', '../../puzzles/common.js'],
  },
  'puzzles/mako/a.ts': {
    allowed: ['../../core/mako/rules.js', '../../bots/mako.js', '../../element/view.js'],
    refused: [
      '../snook/view.js',
      '../../core/snook/rules.js',
      '../../bots/index.js',
      '../../index.js',
      '../../locales/de.js',
    ],
  },
};

describe('the lint rules', () => {
  for (const [file, { allowed, refused }] of Object.entries(IMPORTS)) {
    it(`hold the imports of ${file} to one direction`, async () => {
      const lint = (path) => broken(file, `import '${path}';`);
      for (const path of allowed) assert.deepEqual(await lint(path), [], path);
      for (const path of refused) assert.ok((await lint(path)).includes('no-restricted-imports'), path);
    });
  }

  it('keep the DOM, the clock and Math.random out of the core and the bots', async () => {
    for (const file of ['core/mako/a.ts', 'bots/a.ts']) {
      for (const code of ['document.title', 'Date.now()', 'Math.random()']) {
        assert.match(String(await broken(file, `export const a = ${code};`)), /^no-restricted-/, code);
      }
    }
  });
});
