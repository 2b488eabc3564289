/** Reads what a build offers to hosts, as plain lists of names that can be compared with a release's. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { fromRoot } from '../../scripts/project.mjs';

const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));

/** The file of types behind an entry such as `./core`. As in Node, an exact key wins over a pattern. */
function typesOf(entry) {
  const { exports } = readJson('package.json');
  if (exports[entry]) return fromRoot(exports[entry].types);
  const [, folder, name] = /^(.*\/)(.*)$/.exec(entry);
  return fromRoot(exports[`${folder}*`].types.replace('*', name));
}

/** For each entry, the names that it exports as values, and those that it exports as types. A class is both. */
export function exportsOf(entries) {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(entries.map(typesOf), options);
  const checker = program.getTypeChecker();
  const flagsOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags;
  return Promise.all(
    entries.map(async (entry) => {
      const file = typesOf(entry);
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
      const types = symbols.filter((symbol) => flagsOf(symbol) & ts.SymbolFlags.Type).map(({ name }) => name);
      const values = Object.keys(await import(pathToFileURL(file.replace(/\.d\.ts$/, '.js')).href));
      return [entry, { values, types: types.sort() }];
    }),
  ).then(Object.fromEntries);
}

/** For each tag, the names in each of the manifest's lists. */
export function tags() {
  const lists = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
  const declarations = readJson('custom-elements.json').modules.flatMap((module) => module.declarations);
  return Object.fromEntries(
    declarations.map((tag) => [
      tag.tagName,
      Object.fromEntries(lists.map((list) => [list, (tag[list] ?? []).map(({ name }) => name).sort()])),
    ]),
  );
}

/** The placeholders of a message, over all of its plural forms. */
export function placeholdersOf(message) {
  const texts = typeof message === 'string' ? [message] : Object.values(message);
  return [...new Set(texts.join().match(/(?<=\{)\w+(?=\})/g))].sort();
}
