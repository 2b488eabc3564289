/** Serves the daily page, and the requests of `api.js`. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { routes } from './api.js';

const SCRIPT = 'text/javascript; charset=utf-8';

/** @type {Map<string, [file: string | URL, type: string]>} */
const FILES = new Map([
  ['/', [new URL('public/index.html', import.meta.url), 'text/html; charset=utf-8']],
  ['/page.js', [new URL('public/page.js', import.meta.url), SCRIPT]],
  ['/puzzle.js', [createRequire(import.meta.url).resolve('shoal-puzzles/dist/puzzle-mackerel.js'), SCRIPT]],
]);

/**
 * @param {Parameters<typeof routes>[0]} scores
 * @param {() => number} now The clock, which a test replaces.
 */
export function leaderboard(scores, now = Date.now) {
  const api = routes(scores, now);
  return createServer(async (request, response) => {
    /** @type {(status: number, body: object) => void} */
    const send = (status, body) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      const [path, query] = (request.url ?? '/').split(/\?(.*)/);
      const file = FILES.get(path);
      if (file) return void response.setHeader('content-type', file[1]).end(await readFile(file[0]));
      const route = api.get(`${request.method} ${path}`);
      if (route) send(...(await route(new URLSearchParams(query), request)));
      else send(404, { reason: 'Not found.' });
    } catch (error) {
      console.error(error);
      send(500, { reason: 'The server has a fault. Your game is saved; try again.' });
    }
  });
}
