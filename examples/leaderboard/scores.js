/** All that the server remembers, in SQLite. Each change is one statement, so copies of the server can share a database. */
import { randomUUID } from 'node:crypto';
import { createClient } from '@libsql/client';
import { closingOf, GAME, weekOf } from './game.js';

/** @typedef {{ name: string, score: number }} Row */

const ROWS = 100;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS tickets (id TEXT PRIMARY KEY, day TEXT NOT NULL, expires INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS tickets_by_expiry ON tickets (expires);
  CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    rules INTEGER NOT NULL,
    day TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    score INTEGER NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS scores_by_day ON scores (rules, assisted, day);`;

/** Adds up each name's best of each day. Of equal totals, the one that was reached first ranks higher. */
const RANKING = `
  SELECT name, SUM(score) AS total, MAX(id) AS reached
  FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY day, name_key ORDER BY score DESC, id) AS place
    FROM scores WHERE rules = ? AND assisted = ? AND day BETWEEN ? AND ?
  )
  WHERE place = 1 GROUP BY name_key ORDER BY total DESC, reached LIMIT ${ROWS}`;

/**
 * Opens the database, and makes its tables if it has none.
 * @param {string} url A `file:` URL, or a libSQL server's.
 * @param {string} [authToken]
 */
export async function openScores(url, authToken) {
  // `timeout` is how long to wait for a file that another copy is writing to.
  const database = createClient({ url, authToken, timeout: 5000 });
  await database.executeMultiple(SCHEMA);

  /** @type {(assisted: boolean, from: string, to: string) => Promise<Row[]>} */
  async function ranking(assisted, from, to) {
    const { rows } = await database.execute(RANKING, [GAME.rules, assisted, from, to]);
    return rows.map(({ name, total }) => ({ name: String(name), score: Number(total) }));
  }

  return {
    /** @type {(day: string, now: number) => Promise<string>} */
    async issueTicket(day, now) {
      const ticket = randomUUID();
      await database.execute('DELETE FROM tickets WHERE expires <= ?', [now]);
      await database.execute('INSERT INTO tickets VALUES (?, ?, ?)', [ticket, day, closingOf(day)]);
      return ticket;
    },

    /**
     * Returns the ticket's day. Of several requests with one ticket, only one gets it.
     * @type {(ticket: string, now: number) => Promise<string | undefined>}
     */
    async spendTicket(ticket, now) {
      const sql = 'DELETE FROM tickets WHERE id = ? AND expires > ? RETURNING day';
      return (await database.execute(sql, [ticket, now])).rows[0]?.day?.toString();
    },

    /**
     * Returns false if the same game is ranked already.
     * @param {import('./judge.js').Accepted & { day: string, name: string, key: string, record: string }} entry
     */
    async add({ day, assisted, name, key, score, fingerprint, record }) {
      const { rowsAffected } = await database.execute(
        'INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (fingerprint) DO NOTHING',
        [GAME.rules, day, assisted, name, key, score, fingerprint, record],
      );
      return rowsAffected > 0;
    },

    /** @param {string} day */
    tables: async (day) => ({
      unassisted: await ranking(false, day, day),
      assisted: await ranking(true, day, day),
      week: await ranking(false, ...weekOf(day)),
    }),

    close: () => database.close(),
  };
}
