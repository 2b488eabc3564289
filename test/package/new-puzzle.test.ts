/** The kit's manual says what is so: of the starter, of every exported name, and of a sixth puzzle in this repository. */
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { fromRoot } from '../../scripts/project.mjs';
import { pageOpener, painted } from '../support/pages.js';
import { snippets } from '../support/snippets.js';
import { readJson, run, scratch } from './consumer.js';

const open = pageOpener();
const copy = scratch();

const read = (path) => readFileSync(fromRoot(path), 'utf8');

it("the guide's files are the starter's own", () => {
  const files = snippets('docs/adding-a-puzzle.md', 'ts').flatMap((code) => {
    const [line, file] = /^\/\/ (src\/\S+)\n/.exec(code) ?? [];
    if (file) assert.equal(code.slice(line.length), read(`examples/starter/${file}`), file);
    return file ?? [];
  });
  assert.deepEqual(files, ['src/rules.ts', 'src/messages.ts', 'src/view.ts', 'src/index.ts']);
});

it('every name of the kit has a doc comment, and is in the reference', () => {
  const entries = ['core', 'kit', 'testing', 'build'].map((name) => fromRoot('src', name, 'index.ts'));
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const symbols = entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  );
  const reference = read('docs/kit-reference.md');
  const isDescribed = (symbol) => {
    const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return declared.getDocumentationComment(checker).length && RegExp(`\`${symbol.name}[\`(<]`).test(reference);
  };
  assert.deepEqual(
    symbols.filter((symbol) => !isDescribed(symbol)).map(({ name }) => name),
    [],
  );
});

/** The starter as a folder of this repository, by the steps of the reference. */
function addSprat() {
  const folder = join(copy, 'src/puzzles/sprat');
  mkdirSync(join(folder, 'rules'), { recursive: true });
  for (const file of ['rules', 'messages', 'view']) {
    const source = read(`examples/starter/src/${file}.ts`)
      .replaceAll('shoal-puzzles/rules', '../../core/index.js')
      .replaceAll('shoal-puzzles/kit', '../../kit/index.js');
    writeFileSync(join(folder, `${file}.ts`), source);
  }
  for (const code of snippets('docs/kit-reference.md', 'ts')) {
    const [, file] = /^\/\/ (src\/puzzles\/\S+)/.exec(code) ?? [];
    if (file) writeFileSync(join(copy, file), code);
  }
  const list = join(copy, 'src/puzzles/list.json');
  writeFileSync(list, JSON.stringify([...readJson(list), 'sprat']));
}

/** The steps of the build that read a puzzle's folder. The rest would only build the five again. */
const BUILD = `
  import { plainScript } from './rollup.config.mjs';
  import { bundle } from './scripts/build/bundle.js';
  import { englishMessages } from './scripts/build/english.js';
  import { analyze, tagsOf } from './scripts/build/manifest.js';
  import { bundles } from './scripts/project.mjs';
  const [file, source] = bundles.find(([name]) => name.includes('sprat'));
  await bundle(plainScript(source, file));
  console.log(tagsOf(analyze()).at(-1).tagName, (await englishMessages()).sprat.name);`;

it('a sixth puzzle in this repository is one folder and one line', async () => {
  for (const path of ['src', 'scripts', 'package.json', 'tsconfig.json', 'rollup.config.mjs']) {
    cpSync(fromRoot(path), join(copy, path), { recursive: true });
  }
  symlinkSync(fromRoot('node_modules'), join(copy, 'node_modules'), 'junction');
  addSprat();
  const node = (...args) => run(copy, process.execPath, '--import', 'tsx', ...args);
  node('scripts/build/lists.mjs');
  writeFileSync(join(copy, 'build.ts'), BUILD);
  assert.equal(node('build.ts'), 'puzzle-sprat Sprat\n');

  writeFileSync(join(copy, 'index.html'), '<script src="puzzle-sprat.js"></script><puzzle-sprat></puzzle-sprat>');
  const puzzle = (await open(pathToFileURL(join(copy, 'index.html')).href)).locator('puzzle-sprat');
  await painted(puzzle);
  await puzzle.locator('[data-twin=fish-0]').click();
  writeFileSync(join(copy, 'game.json'), JSON.stringify(await puzzle.evaluate((el) => el.record)));
  const { score } = JSON.parse(node('src/cli/main.ts', 'inspect', '--json', 'game.json'));
  assert.equal(score, await puzzle.evaluate((el) => el.state.taken[0]));
});
