/** Installs the dependencies unless they are there already. It runs first on a fresh clone, so it imports only Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

/** Whether every locked package is at its version. An optional one may be absent, as most are for other platforms. */
const upToDate = () =>
  Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    if (!folder) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(new URL(manifest, root)) ? readJson(manifest).version.replace(/^v/, '') === version : optional;
  });

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Shoal Puzzles needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (!upToDate()) {
  console.error('Installing the dependencies…');
  // No dependency needs its install script: the native programs come as optional packages.
  const command = 'npm ci --ignore-scripts --include=dev --include=optional --loglevel=error';
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
