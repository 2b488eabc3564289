/** `shoal-puzzles create NAME`: writes a new puzzle's project, from the starter among the examples. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { causeOf, quote } from '../core/shape.js';
import { PUZZLES } from '../puzzles/all/list.js';
import { WrongCall } from './usage.js';

/** The fields of a `package.json` that are read or changed here. */
interface Manifest {
  name: string;
  version: string;
  files: string[];
  exports?: Record<string, string>;
  scripts?: object;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const MAX_NAME = 40;
/** What installing or building the starter leaves in its folder. */
const MADE = ['node_modules', 'dist', 'package-lock.json'];
/** The starter cannot bring these, since a package may have `exports` only at its root. */
const EXPORTS = { '.': './dist/lib/index.js', './rules': './dist/lib/rules.js', './dist/*': './dist/*' };

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

const writeManifest = (folder: string, manifest: Manifest): void =>
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

function checkName(name: string): void {
  if (!NAME.test(name) || name.length > MAX_NAME) {
    throw new WrongCall(
      `${quote(name)} cannot name a puzzle. Use up to ${MAX_NAME} lowercase letters and digits, ` +
        'with a letter first and single hyphens between words, such as pike or tide-pool.',
    );
  }
  if (PUZZLES.some((rules) => rules.name === name)) throw new WrongCall(`There is a puzzle named ${name} already.`);
  if (existsSync(name)) throw new WrongCall(`${name} exists already, and was left as it is. Choose another name.`);
}

/** The starter's puzzle is named Sprat. */
function renamed(text: string, name: string): string {
  const words = name.split('-').map((word) => word[0].toUpperCase() + word.slice(1));
  const names: Record<string, string> = { PuzzleSprat: `Puzzle${words.join('')}`, Sprat: words.join(' '), sprat: name };
  return text.replace(/PuzzleSprat|Sprat|sprat/g, (old) => names[old]);
}

function copyRenamed(from: string, to: string, name: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (MADE.includes(entry.name)) continue;
    const source = join(from, entry.name);
    const target = join(to, entry.name);
    mkdirSync(to, { recursive: true });
    if (entry.isDirectory()) copyRenamed(source, target, name);
    else writeFileSync(target, renamed(readFileSync(source, 'utf8'), name));
  }
}

/**
 * Packs this very copy of the package into a folder, and returns the file's name. A link would not do, since `npx` may
 * have put the copy in a cache that it clears.
 */
function packSelf(root: string, into: string): string {
  const manifest = { ...readManifest(root), scripts: undefined, devDependencies: undefined };
  const copy = mkdtempSync(join(tmpdir(), 'shoal-puzzles-'));
  try {
    const filter = (path: string): boolean => basename(path) !== 'node_modules';
    for (const path of [...manifest.files, 'LICENSE', 'README.md']) {
      if (existsSync(join(root, path))) cpSync(join(root, path), join(copy, path), { recursive: true, filter });
    }
    writeManifest(copy, manifest);
    const { status, stderr } = spawnSync('npm pack --loglevel=error', { cwd: copy, shell: true, encoding: 'utf8' });
    if (status !== 0) throw new Error(`"npm pack" failed. ${stderr}`);
    const file = `${manifest.name}-${manifest.version}.tgz`;
    cpSync(join(copy, file), join(into, file));
    return file;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function writeProject(name: string): void {
  const root = dirname(createRequire(import.meta.url).resolve('shoal-puzzles/package.json'));
  copyRenamed(join(root, 'examples/starter'), name, name);
  // npm leaves this file out of a package, so the starter cannot bring it.
  writeFileSync(join(name, '.gitignore'), 'node_modules/\ndist/\n');
  const file = packSelf(root, join(name, 'vendor'));
  const manifest = readManifest(name);
  writeManifest(name, {
    ...manifest,
    exports: EXPORTS,
    peerDependencies: { 'shoal-puzzles': `^${readManifest(root).version}` },
    devDependencies: { ...manifest.devDependencies, 'shoal-puzzles': `file:vendor/${file}` },
  });
}

/** Writes the folder `name`, whole or not at all, and returns what to tell the author. */
export function create(name: string): string {
  checkName(name);
  let isOurs = false;
  try {
    mkdirSync(name);
    isOurs = true;
    writeProject(name);
  } catch (error) {
    if (isOurs) rmSync(name, { recursive: true, force: true });
    throw new WrongCall(`${name} could not be written: ${causeOf(error)}`);
  }
  return `The folder ${name} holds a small, whole puzzle. To play it:

  cd ${name}
  npm install
  npm start

Its README.md says what to change first.`;
}
