/** The requests that the page makes. Each gives a status and a body for JSON, and a refusal has a `reason` to show. */
import { dayAt, openDay } from './game.js';
import { judge } from './judge.js';
import { readName } from './names.js';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {(query: URLSearchParams, request: Request) => Promise<[status: number, body: object]>} Route */

/** `verify` refuses a larger record anyway, so no more is kept. */
const MAX_BYTES = 4 * 1024 * 1024;

/** How many records may be verified at once. Each takes a thread. */
const MAX_JUDGES = 8;

/** @type {(request: Request) => Promise<string | undefined>} */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BYTES) chunks.push(chunk);
  return size > MAX_BYTES ? undefined : new TextDecoder().decode(Buffer.concat(chunks));
}

/**
 * @param {Awaited<ReturnType<typeof import('./scores.js').openScores>>} scores
 * @param {() => number} now
 * @returns {Map<string, Route>}
 */
export function routes(scores, now) {
  let judges = 0;

  /** @type {Route} */
  async function listScores(query) {
    const day = query.get('day') ?? dayAt(now());
    const time = Date.parse(day);
    if (Number.isNaN(time) || dayAt(time) !== day) return [400, { reason: 'Give the day as YYYY-MM-DD.' }];
    return [200, { day, ...(await scores.tables(day)) }];
  }

  /** @type {Route} */
  async function issueTicket(query) {
    const day = openDay(query.get('seed'), now());
    if (!day) return [422, { reason: 'This is not today’s game. Reload the page, and check your device’s date.' }];
    return [201, { ticket: await scores.issueTicket(day, now()) }];
  }

  /**
   * The ticket is spent before the record is verified, so one ticket never buys two verifications.
   * @type {(ticket: string, player: { name: string, key: string }, record: string) => ReturnType<Route>}
   */
  async function rank(ticket, player, record) {
    const day = await scores.spendTicket(ticket, now());
    if (!day) return [403, { reason: 'This attempt’s ticket is unknown, used or out of date.' }];
    const verdict = await judge(record, day);
    if (!verdict.ok) return [422, verdict];
    const isNew = await scores.add({ ...verdict, ...player, day, record });
    return isNew ? [201, { day, score: verdict.score }] : [409, { reason: 'This very game is ranked already.' }];
  }

  /** @type {Route} */
  async function takeScore(query, request) {
    const record = await readBody(request);
    if (record === undefined) return [413, { reason: 'A record is limited to 4 MB.' }];
    const player = readName(query.get('name') ?? '');
    if ('reason' in player) return [400, player];
    if (judges >= MAX_JUDGES) return [503, { reason: 'The server is busy. Send your score again in a moment.' }];
    judges++;
    return rank(query.get('ticket') ?? '', player, record).finally(() => judges--);
  }

  return new Map([
    ['GET /scores', listScores],
    ['POST /tickets', issueTicket],
    ['POST /scores', takeScore],
  ]);
}
