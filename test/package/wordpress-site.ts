/** A real WordPress on loopback, with a MariaDB of its own that listens only on a socket in the test's folder. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { run } from './consumer.js';
import { fetchWordPress, findDatabase } from './wordpress-programs.js';

export const PASSWORD = 'harbor-lights';

const configuration = (url, socket, log) => `<?php
define( 'DB_NAME', 'shoal' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_HOST', 'localhost:${socket}' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${url}' );
define( 'WP_SITEURL', '${url}' );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
define( 'AUTOMATIC_UPDATER_DISABLED', true );
define( 'FS_METHOD', 'direct' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', '${log}' );
$table_prefix = 'wp_';
function wp_mail() { return true; }
defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `
  define( 'WP_INSTALLING', true );
  require 'wp-load.php';
  require 'wp-admin/includes/upgrade.php';
  wp_install( 'Harbor Times', 'admin', 'admin@example.com', false, '', '${PASSWORD}' );
  update_option( 'show_avatars', 0 );
  update_option( 'permalink_structure', '' );
  wp_insert_user( array( 'user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author' ) );`;

/** Starts a server in a process group of its own, waits until it prints `ready`, and returns the way to stop it. */
async function start(program, args, ready, env = {}) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let printed = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => ready.test((printed = printed.slice(-2000) + chunk)) && resolve());
    exited.then(() => reject(new Error(`${program} stopped:\n${printed}`)), reject);
  });
  return async () => {
    process.kill(-child.pid, 'SIGKILL');
    await exited;
  };
}

export async function startWordPress(folder) {
  const root = fetchWordPress(folder);
  const socket = join(folder, 'db.sock');
  const log = join(folder, 'php.log');
  const host = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const url = `http://${host}`;
  const stops = [];
  const stop = () => Promise.all(stops.map((each) => each()));
  const database = ['--no-defaults', `--datadir=${join(folder, 'db')}`, `--user=${userInfo().username}`];
  try {
    run(folder, 'mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db');
    stops.push(
      await start(findDatabase(), [...database, `--socket=${socket}`, '--skip-networking'], /ready for connections/),
    );
    run(
      root,
      'php',
      '-r',
      `( new mysqli( 'localhost', 'root', '', '', 0, '${socket}' ) )->query( 'CREATE DATABASE shoal' );`,
    );
    writeFileSync(log, '');
    writeFileSync(join(root, 'wp-config.php'), configuration(url, socket, log));
    const server = ['-d', 'opcache.enable_cli=1', '-S', host, '-t', root];
    run(root, 'php', '-r', INSTALL);
    stops.push(await start('php', server, /started/, { PHP_CLI_SERVER_WORKERS: '3' }));
  } catch (error) {
    await stop();
    throw error;
  }
  /** Runs PHP inside the site, with values in `$argv`, and returns what it printed. */
  const php = (code, ...values) => run(root, 'php', '-r', `require 'wp-load.php'; ${code}`, '--', ...values);
  return { url, log, php, stop };
}
