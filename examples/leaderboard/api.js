/** The requests of the daily page: a ticket, a score, and the tables. */
import { dayAt, isClosed, isDay } from './calendar.js';
import { boardOf, expectOf, PUZZLES, readSeed } from './games.js';
import { readName } from './names.js';
import { readBody, refusalOf, TOO_LARGE } from './route.js';

/** @typedef {import('./route.js').Answer} Answer */
/** @typedef {import('./route.js').Route} Route */

const SERIES = ['puzzle', 'game', 'contest'];

/** @type {Answer} */
const NO_PUZZLE = [400, { reason: `The puzzle is one of ${PUZZLES.join(', ')}.` }];
/** @type {Answer} */
const NO_TICKET = [403, { reason: 'This ticket is unknown, used or out of date.' }];

/** @type {(context: import('./route.js').Context) => Record<string, Route>} */
export function scoreRoutes({ scores, judge, now }) {
  /** @type {Route} */
  async function listScores(query) {
    const puzzle = query.get('puzzle') ?? 'mackerel';
    const series = query.get('series') ?? 'game';
    const day = query.get('day') ?? dayAt(now());
    const score = query.get('score');
    if (!PUZZLES.includes(puzzle)) return NO_PUZZLE;
    if (!SERIES.includes(series)) return [400, { reason: `The series is one of ${SERIES.join(', ')}.` }];
    if (!isDay(day)) return [400, { reason: 'Give the day as YYYY-MM-DD.' }];
    if (score !== null && !/^-?\d{1,9}$/.test(score)) return [400, { reason: 'Give the score as a whole number.' }];
    const tables = await scores.tables(boardOf(puzzle, series), day, score === null ? undefined : Number(score));
    return [200, { day, ...tables }];
  }

  /** @type {Route} */
  async function issueTicket(query) {
    const puzzle = query.get('puzzle') ?? 'mackerel';
    const game = readSeed(query.get('seed') ?? '');
    if (!PUZZLES.includes(puzzle)) return NO_PUZZLE;
    if (!game || !isDay(game.day)) return [422, { reason: 'Only daily games are ranked.' }];
    if (game.day > dayAt(now())) return [422, { reason: 'That day has not begun. Check your device’s date.' }];
    return [201, { ticket: await scores.issueTicket(boardOf(puzzle, game.series), game.day, now()) }];
  }

  /** @type {Route} */
  async function takeScore(query, request) {
    const text = await readBody(request);
    if (text === undefined) return TOO_LARGE;
    const player = readName(query.get('name') ?? '');
    if ('reason' in player) return [400, player];
    const ticket = query.get('ticket') ?? '';
    const game = await scores.gameOfTicket(ticket, now());
    if (!game) return NO_TICKET;
    const verdict = await judge({ text, expect: expectOf(game.board, game.day) });
    if (!verdict.ok) return refusalOf(verdict);

    const outcome = await scores.add(ticket, { ...verdict, ...player, ...game, late: isClosed(game.day, now()) });
    if (outcome === 'spent') return NO_TICKET;
    if (outcome === 'copied') return [409, { reason: 'This very game is ranked already, under another name.' }];
    return [outcome === 'ranked' ? 201 : 200, { day: game.day, score: verdict.score }];
  }

  return { 'GET /scores': listScores, 'POST /tickets': issueTicket, 'POST /scores': takeScore };
}
