/** Gets WordPress, PHP and MariaDB from Debian's packages, where they are not there already. */
import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/browsers/find.mjs';
import { run } from './consumer.js';

/** The core packages of MariaDB set up no service. */
const PROGRAMS = ['php-cli', 'php-mysql', 'mariadb-server-core', 'mariadb-client-core'];
/** WordPress, a theme, and the packages that its links lead to. Installing these would bring a web server with them. */
const FILES = ['wordpress', 'wordpress-theme-twentytwentythree', 'libjs-cropper', 'libjs-underscore', 'php-getid3'];

const canInstall = process.getuid?.() === 0 && findProgram('apt-get');

export const findDatabase = () => findProgram('mariadbd', '/usr/sbin/mariadbd');

const hasPrograms = () => findDatabase() && findProgram('php') && run('.', 'php', '-m').includes('mysqli');

const apt = (folder, ...args) => run(folder, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);

function unpackWordPress(folder) {
  assert.ok(findProgram('apt-get'), 'Set WORDPRESS_PATH to an unpacked WordPress, 6.1 or later.');
  apt(folder, 'download', ...FILES);
  const packages = readdirSync(folder).filter((name) => name.endsWith('.deb'));
  for (const name of packages) run(folder, 'dpkg-deb', '--extract', name, '.');
  return join(folder, 'usr/share/wordpress');
}

/** Puts a WordPress with no configuration under a folder, and returns its path. */
export function fetchWordPress(folder) {
  const given = process.env.WORDPRESS_PATH;
  if (canInstall) apt(folder, 'update');
  if (canInstall && !hasPrograms()) apt(folder, 'install', '--yes', '--no-install-recommends', ...PROGRAMS);
  assert.ok(hasPrograms(), `The test of the WordPress plugin needs these programs: ${PROGRAMS.join(' ')}`);
  const root = given ? join(folder, 'wordpress') : unpackWordPress(folder);
  if (given) cpSync(given, root, { recursive: true, filter: (path) => !path.endsWith('wp-config.php') });
  rmSync(join(root, 'wp-config.php'), { force: true });
  return root;
}
