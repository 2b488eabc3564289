/** A lint rule whose pattern is wrong passes everything, so each direction is tried with an import that breaks it. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { fromRoot, ROOT } from '../../scripts/project.mjs';
import { scratch } from './consumer.js';

const folder = scratch();

const eslint = new ESLint({ cwd: ROOT });
const broken = async (file, code) =>
  (await eslint.lintText(code, { filePath: `src/${file}` }))[0].messages.map(({ ruleId }) => ruleId);

const IMPORTS = {
  'core/a.ts': {
    allowed: ['./rules.js'],
    refused: ['lit', 'node:fs', '../kit/view.js', '../puzzles/mako/rules/rules.js'],
  },
  'engine/a.ts': {
    allowed: ['../core/rules.js'],
    refused: ['lit', '../kit/view.js', '../element/context.js', '../features/list.js', '../storage/diary.js'],
  },
  'kit/paint/a.ts': {
    allowed: ['lit', '../view.js', '../../core/grid.js'],
    refused: ['../../engine/game.js', '../../element/context.js', '../../puzzles/mako/index.js'],
  },
  'element/ui/a.ts': {
    allowed: ['lit', '../../engine/game.js', '../../kit/view.js', '../../features/list.js'],
    refused: ['../../features/daily/entry.js', '../../puzzles/mako/index.js'],
  },
  'features/daily/a.ts': {
    allowed: ['./days.js', '../common/dates.js', '../../element/screen.js', '../../storage/diary.js'],
    refused: ['../links/token.js', '../list.js', '../../puzzles/mako/index.js'],
  },
  'puzzles/mako/index.ts': {
    allowed: ['../../kit/index.js', '../../core/index.js', './view/view.js'],
    refused: [
      '../../kit/view.js',
      '../../core/replay.js',
      '../../element/define.js',
      '../snook/index.js',
      '../all/list.js',
    ],
  },
  'puzzles/mako/rules/a.ts': {
    allowed: ['../../../core/index.js', './state.js'],
    refused: ['lit', '../../../kit/index.js', '../view/view.js', '../../snook/rules/rules.js'],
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

  it('refuse a circle of imports, even of types', async () => {
    mkdirSync(join(folder, 'src'));
    writeFileSync(join(folder, 'src/b.ts'), "export type { C as B } from './c.js';");
    writeFileSync(join(folder, 'src/c.ts'), "import type { A } from './a.js'; export type C = A[];");
    const elsewhere = new ESLint({ cwd: folder, overrideConfigFile: fromRoot('eslint.config.mjs') });
    const lint = async (filePath) => {
      const [{ messages }] = await elsewhere.lintText("export type { B as A } from './b.js';", { filePath });
      return messages.map(({ message }) => message);
    };
    assert.deepEqual(await lint('src/a.ts'), ['This import closes a circle: src/b.ts → src/c.ts → src/a.ts.']);
    assert.deepEqual(await lint('src/d.ts'), []);
  });

  it('refuse an export that can change', async () => {
    assert.deepEqual(await broken('kit/a.ts', 'export let a = 1; a++;'), ['no-restricted-syntax']);
  });

  it('keep the DOM, the clock and Math.random out of the core, the bots and the engine', async () => {
    for (const file of ['puzzles/mako/rules/a.ts', 'puzzles/mako/bot/a.ts', 'engine/a.ts']) {
      for (const code of ['document.title', 'Date.now()', 'setTimeout(String)', 'Math.random()']) {
        assert.match(String(await broken(file, `export const a = ${code};`)), /^no-restricted-/, code);
      }
    }
  });
});
