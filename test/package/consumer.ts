/** An empty project outside the checkout, with the package installed in it. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** A folder that is removed when the file's tests end. Call it at the top level. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program that must succeed, and returns what it printed. */
export function run(cwd, program, ...args) {
  // What npm tells its scripts about this checkout would mislead an npm that runs elsewhere.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
    ),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs the present build. It runs no script, since `prepack` would rebuild `dist/` under the other tests. */
export function pack(into) {
  return join(into, run(fromRoot(), 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', into).trim());
}

/** Makes a project in `folder`, and installs the package from a tarball or a URL. */
export function install(folder, from) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'host', private: true, type: 'module' }));
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', from);
  return folder;
}

/** Lends the project some of the checkout's own packages, such as a framework. */
export function lend(project, ...names) {
  for (const name of names) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(fromRoot('node_modules', name), link, 'junction');
  }
}

/** A copy of an example, under a project that has the packed package. */
export function copyExample(project, name) {
  const copy = join(project, name);
  const filter = (path) => !/(node_modules|dist|\.db)$/.test(path);
  cpSync(fromRoot('examples', name), copy, { recursive: true, filter });
  return copy;
}

/** Runs a module's text in the project, and returns the JSON that it printed. */
export const evaluate = (project, source) =>
  JSON.parse(run(project, process.execPath, '--input-type=module', '--eval', source));
