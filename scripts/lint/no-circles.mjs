/** An ESLint rule that refuses any circle of imports. The stock rules overlook imports of types, and this one does not. */
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/**
 * The source files that a text imports or exports from, in any way, and where it names them.
 * @param {string} file
 * @param {string} text
 */
const importsIn = (file, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ pos, path: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')) }));

/**
 * A file is read again only once it has changed, which happens while an editor keeps ESLint running.
 * @type {Map<string, { changed: number, paths: string[] }>}
 */
const known = new Map();

/** @param {string} file */
function importsOf(file) {
  const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  const entry = known.get(file);
  if (entry?.changed === changed) return entry.paths;
  const paths = importsIn(file, readFileSync(file, 'utf8')).map(({ path }) => path);
  known.set(file, { changed, paths });
  return paths;
}

/**
 * A chain of imports that leads from one file to another, if there is one.
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} searched
 * @returns {string[] | undefined}
 */
function chain(from, to, searched) {
  if (from === to) return [to];
  if (searched.has(from)) return undefined;
  searched.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, searched);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noCircles = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{files}}.' } },
  create: (context) => ({
    Program() {
      const { filename, cwd, sourceCode } = context;
      const searched = new Set();
      for (const { path, pos } of importsIn(filename, sourceCode.text)) {
        const files = chain(path, filename, searched)?.map((file) => relative(cwd, file));
        const loc = sourceCode.getLocFromIndex(pos);
        if (files) context.report({ loc, messageId: 'circle', data: { files: files.join(' → ') } });
      }
    },
  }),
};
