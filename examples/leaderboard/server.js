/** Serves the daily page, takes records at `POST /scores?name=…`, and lists the tables at `GET /scores?seed=…`. */
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { judge, seedAt } from './judge.js';
import { Scores } from './scores.js';

/** `verify` refuses a larger record anyway, so no more is kept. */
const MAX_BYTES = 4 * 1024 * 1024;

const SCRIPT = 'text/javascript; charset=utf-8';

/** @type {Map<string, [file: string | URL, type: string]>} */
const FILES = new Map([
  ['/', [new URL('public/index.html', import.meta.url), 'text/html; charset=utf-8']],
  ['/page.js', [new URL('public/page.js', import.meta.url), SCRIPT]],
  ['/puzzle.js', [createRequire(import.meta.url).resolve('shoal-puzzles/dist/puzzle-mackerel.js'), SCRIPT]],
]);

/** @type {(request: import('node:http').IncomingMessage) => Promise<string | undefined>} */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BYTES) chunks.push(chunk);
  return size > MAX_BYTES ? undefined : Buffer.concat(chunks).toString();
}

/** @param {() => number} now The clock, which a test replaces. */
export function leaderboard(now = Date.now) {
  const scores = new Scores();

  /** @type {(request: import('node:http').IncomingMessage, query: URLSearchParams) => Promise<[number, object]>} */
  async function answer(request, query) {
    if (request.method === 'GET') {
      const seed = query.get('seed') ?? seedAt(now());
      return [200, { seed, unassisted: scores.top(seed, false), assisted: scores.top(seed, true) }];
    }
    if (request.method !== 'POST') return [405, { reason: 'Use GET or POST.' }];
    const record = await readBody(request);
    if (record === undefined) return [413, { reason: 'A record is limited to 4 MB.' }];
    const name = query.get('name')?.trim() ?? '';
    if (!name || name.length > 24) return [400, { reason: 'Give a name of 1 to 24 characters.' }];
    const result = judge(record, now());
    if (!result.ok) return [422, result];
    const { seed, score, rating, assists } = result;
    scores.add(seed, assists.length > 0, { name, score, rating });
    return [201, { seed, score }];
  }

  return createServer(async (request, response) => {
    try {
      const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
      const file = FILES.get(pathname);
      if (file) return void response.setHeader('content-type', file[1]).end(await readFile(file[0]));
      const [status, body] =
        pathname === '/scores' ? await answer(request, searchParams) : [404, { reason: 'Not found.' }];
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    } catch {
      response.writeHead(400).end();
    }
  });
}
