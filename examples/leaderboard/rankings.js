/**
 * The tables and the spread. Both are brought up to date as each score comes in, so that reading them costs the same
 * however many scores there are.
 */
import { mondayOf } from './calendar.js';

/** @typedef {import('./database.js').Query} Query */
/** @typedef {{ name: string, score: number }} Row */
/** @typedef {{ from: number, to: number, players: number }} Bar */
/** @typedef {{ players: number, bars: Bar[], betterThan?: number }} Spread */
/** @typedef {Awaited<ReturnType<typeof tablesOf>>} Tables */

/**
 * @typedef {object} Result
 * @property {string} board
 * @property {string} day
 * @property {string} name
 * @property {string} key The same for all the results of one player.
 * @property {number} score
 * @property {boolean} assisted
 * @property {boolean} late Whether its day was over when it came in. It then adds nothing to the week.
 */

const ROWS = 100;
const MOST_BARS = 10;

const BEST = 'SELECT score FROM standings WHERE board = ? AND list = ? AND day = ? AND name_key = ?';
const ADD_POINTS = `
  INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET name = excluded.name, score = score + excluded.score, reached = excluded.reached`;
const ADD_PLAYERS =
  'INSERT INTO spread VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET players = players + excluded.players';

/** Of equal scores, the one that was reached first ranks higher. */
const TOP = `
  SELECT name, score FROM standings WHERE board = ? AND list = ? AND day = ?
  ORDER BY score DESC, reached LIMIT ${ROWS}`;

const BARS = `
  WITH counts AS (SELECT score, players FROM spread WHERE board = :board AND day = :day AND players > 0),
    scale AS (SELECT MIN(score) AS low, (MAX(score) - MIN(score)) / ${MOST_BARS} + 1 AS width FROM counts)
  SELECT low + (score - low) / width * width AS start, width, SUM(players) AS players,
    TOTAL(players * (score < :score)) AS below
  FROM scale, counts GROUP BY start ORDER BY start`;

/**
 * Counts a result, if it is its player's best of that day.
 * @param {Query} query
 * @param {number} id The result's row in `scores`.
 * @param {Result} result
 */
export async function enterInTables(query, id, { board, day, name, key, score, assisted, late }) {
  const list = assisted ? 'assisted' : 'unassisted';
  const [earlier] = await query(BEST, [board, list, day, key]);
  if (earlier && Number(earlier.score) >= score) return;
  const gain = score - Number(earlier?.score ?? 0);
  await query(ADD_POINTS, [board, list, day, key, name, gain, id]);
  if (assisted) return;
  if (!late) await query(ADD_POINTS, [board, 'week', mondayOf(day), key, name, gain, id]);
  if (earlier) await query(ADD_PLAYERS, [board, day, earlier.score, -1]);
  await query(ADD_PLAYERS, [board, day, score, 1]);
}

/**
 * How the players' unassisted bests lie, in bars of equal width. An empty bar is left out.
 * @type {(query: Query, board: string, day: string, score?: number) => Promise<Spread>}
 */
async function spreadOf(query, board, day, score) {
  /** @type {Bar[]} */
  const bars = [];
  let players = 0;
  let below = 0;
  for (const row of await query(BARS, { board, day, score: score ?? null })) {
    const from = Number(row.start);
    bars.push({ from, to: from + Number(row.width) - 1, players: Number(row.players) });
    players += Number(row.players);
    below += Number(row.below);
  }
  if (score === undefined || !players) return { players, bars };
  return { players, bars, betterThan: Math.floor((100 * below) / players) };
}

/**
 * @param {Query} query
 * @param {string} board
 * @param {string} day
 * @param {number} [score] A score to compare with the day's.
 */
export async function tablesOf(query, board, day, score) {
  /** @type {(list: string, from: string) => Promise<Row[]>} */
  async function top(list, from) {
    const rows = await query(TOP, [board, list, from]);
    return rows.map((row) => ({ name: String(row.name), score: Number(row.score) }));
  }
  return {
    unassisted: await top('unassisted', day),
    assisted: await top('assisted', day),
    week: await top('week', mondayOf(day)),
    spread: await spreadOf(query, board, day, score),
  };
}
