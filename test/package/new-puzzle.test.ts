/** Follows `docs/adding-a-puzzle.md` in a copy of the project. */
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { fromRoot, ROOT } from '../../scripts/project.mjs';
import { snippets } from '../support/snippets.js';
import { FULL } from '../support/sweep.js';
import { run, scratch } from './consumer.js';

const copy = scratch();

function edit(file, change) {
  writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
}

it('a sixth puzzle needs only what the manual says', { skip: !FULL }, () => {
  for (const file of run(ROOT, 'git', 'ls-files').trim().split('\n')) {
    if (existsSync(fromRoot(file))) cpSync(fromRoot(file), join(copy, file));
  }
  symlinkSync(fromRoot('node_modules'), join(copy, 'node_modules'), 'junction');
  const files = snippets('docs/adding-a-puzzle.md', 'ts').map((code) => {
    const [, file] = /^\/\/ (\S+)/.exec(code);
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
    return file;
  });
  edit(
    'src/core/puzzles.ts',
    (text) => `import { sprat } from './sprat/rules.js';\n${text.replace('snook]', 'snook, sprat]')}`,
  );
  edit(
    'src/bots/index.ts',
    (text) => `import { spratBot } from './sprat.js';\n${text.replace('BOTS = {', '$& sprat: spratBot,')}`,
  );
  appendFileSync(join(copy, 'src/core/index.ts'), "export { sprat } from './sprat/rules.js';\n");
  appendFileSync(join(copy, 'src/index.ts'), "export { PuzzleSprat } from './puzzles/sprat/index.js';\n");

  const node = (...args) => run(copy, process.execPath, ...args);
  node('node_modules/eslint/bin/eslint.js', ...files);
  node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noEmit', '--noCheck', 'false');
  node('--import', 'tsx', 'scripts/build/main.ts');
  assert.ok(existsSync(join(copy, 'dist/puzzle-sprat.js')));
  node('--import', 'tsx', '--test', 'test/core/sprat.test.ts');
  node('node_modules/.bin/wtr', '--files', 'test/puzzles/sprat.test.ts');
});
