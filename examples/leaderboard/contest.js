/** The requests of the contest. Each player who is signed in has one attempt a day, which is kept as it is played. */
import { dayAt, isClosed, isDay } from './calendar.js';
import { boardOf, CONTEST } from './games.js';
import { readBody, refusalOf, TOO_LARGE } from './route.js';
import { playerOf } from './sign-in.js';

/** @typedef {import('./route.js').Answer} Answer */
/** @typedef {import('./route.js').Route} Route */

const board = boardOf(CONTEST.puzzle, 'contest');

/** @type {Answer} */
const SIGNED_OUT = [401, { reason: 'Sign in to play.' }];

/** @type {(context: import('./route.js').Context) => Record<string, Route>} */
export function contestRoutes({ scores, judge, now }) {
  /** @param {string} day */
  const gameOf = async (day) => ({ ...CONTEST, seed: await scores.contestSeed(board, day) });

  /** @type {(day: string, player: string) => Promise<import('shoal-puzzles/core').GameRecord | null>} */
  const keptRecord = async (day, player) => JSON.parse((await scores.attempt(board, day, player)) ?? 'null');

  /** @type {Route} */
  async function giveAttempt(_query, request) {
    const player = await playerOf(request);
    if (!player) return [200, { player: null }];
    const day = dayAt(now());
    return [200, { player, day, game: await gameOf(day), record: await keptRecord(day, player.id) }];
  }

  /** @type {Route} */
  async function takeAttempt(query, request) {
    const text = await readBody(request);
    if (text === undefined) return TOO_LARGE;
    const player = await playerOf(request);
    if (!player) return SIGNED_OUT;
    // A tab that was left open on a shared computer sends the last user's game with the next user's cookie.
    if (query.get('player') !== player.id) return [403, { reason: 'Someone else is signed in now.' }];
    const day = query.get('day') ?? '';
    if (!isDay(day) || day > dayAt(now()) || isClosed(day, now()))
      return [422, { reason: 'That contest is not open.' }];

    const earlier = await scores.attempt(board, day, player.id);
    const verdict = await judge({ text, expect: await gameOf(day), unfinished: true, earlier });
    if (!verdict.ok && verdict.code !== 'not-continued') return refusalOf(verdict);
    const place = { board, day, name: player.name, key: player.id, late: false };
    if (verdict.ok && (await scores.keepAttempt({ ...verdict, ...place }, verdict.over, earlier))) {
      return [200, { score: verdict.score, over: verdict.over }];
    }
    return [409, { reason: 'Your attempt goes on from where it was kept.', record: await keptRecord(day, player.id) }];
  }

  return { 'GET /attempt': giveAttempt, 'PUT /attempt': takeAttempt };
}
