/** Serves the two pages, the puzzles' scripts, and the requests of `api.js` and `contest.js`. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { scoreRoutes } from './api.js';
import { contestRoutes } from './contest.js';
import { isBusy } from './database.js';
import { PUZZLES } from './games.js';
import { createJudge } from './judge.js';

const PUBLIC = ['contest.html', 'contest.js', 'page.js', 'results.js', 'style.css'];

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** @param {string} path */
function fileAt(path) {
  const name = path.slice(1);
  if (!name) return new URL('public/index.html', import.meta.url);
  if (PUBLIC.includes(name)) return new URL(`public/${name}`, import.meta.url);
  const isScript = PUZZLES.some((puzzle) => name === `puzzle-${puzzle}.js`);
  return isScript ? new URL(import.meta.resolve(`shoal-puzzles/dist/${name}`)) : undefined;
}

/**
 * @param {import('./scores.js').Scores} scores
 * @param {() => number} now The clock, which a test replaces.
 */
export function leaderboard(scores, now = Date.now) {
  const context = { scores, judge: createJudge(), now };
  const routes = { ...scoreRoutes(context), ...contestRoutes(context) };
  return createServer(async (request, response) => {
    /** @type {(status: number, body: object) => void} */
    function send(status, body) {
      response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify(body));
    }
    try {
      const [path, query] = (request.url ?? '/').split(/\?(.*)/);
      const file = fileAt(path);
      const route = routes[`${request.method} ${path}`];
      if (file) {
        const content = await readFile(file);
        response.writeHead(200, { 'content-type': `${TYPES[extname(file.pathname)]}; charset=utf-8` }).end(content);
      } else if (route) send(...(await route(new URLSearchParams(query), request)));
      else send(404, { reason: 'Not found.' });
    } catch (error) {
      if (isBusy(error)) return send(503, { reason: 'The database is busy. Try again in a moment.' });
      console.error(error);
      send(500, { reason: 'The server has a fault. Try again in a moment.' });
    }
  });
}
