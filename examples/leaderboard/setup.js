/** Installs the example's dependencies on its first start. The puzzles come from the repository, packed as for a release. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import manifest from './package.json' with { type: 'json' };

/** @param {string} name */
function isInstalled(name) {
  try {
    return Boolean(import.meta.resolve(name));
  } catch {
    return false;
  }
}

if (!Object.keys(manifest.dependencies).every(isInstalled)) {
  const tarball = new URL(manifest.dependencies['shoal-puzzles'].replace('file:', ''), import.meta.url);
  if (!existsSync(tarball)) execSync('npm pack --silent', { cwd: new URL('.', tarball), stdio: 'inherit' });
  execSync('npm install --no-package-lock', { cwd: new URL('.', import.meta.url), stdio: 'inherit' });
}
