/** All that the server remembers. Nothing is kept in memory, so any number of copies can share a database. */
import { randomUUID } from 'node:crypto';
import { DAY } from './calendar.js';
import { openDatabase } from './database.js';
import { partsOf } from './games.js';
import { enterInTables, tablesOf } from './rankings.js';
import { migrate } from './schema.js';

/** @typedef {import('./database.js').Query} Query */
/** @typedef {import('./rankings.js').Result & { fingerprint: string, record: string }} Entry */
/** @typedef {Awaited<ReturnType<typeof openScores>>} Scores */

const ATTEMPT = 'SELECT record FROM attempts WHERE board = ? AND day = ? AND player = ?';
const SEED = 'SELECT seed FROM contests WHERE board = ? AND day = ?';

/**
 * A whole game is ranked once, so that nobody can hand in a copy of another's. In a puzzle of a few moves, many players
 * find the very same line, so there a game is ranked once for each player.
 * @type {(entry: Entry) => string}
 */
const uniqueNameOf = ({ board, fingerprint, key }) =>
  partsOf(board).series === 'game' ? fingerprint : `${fingerprint}/${key}`;

/** @type {(query: Query, entry: Entry) => Promise<string | undefined>} */
async function ownerOf(query, entry) {
  const [row] = await query('SELECT name_key FROM scores WHERE fingerprint = ?', [uniqueNameOf(entry)]);
  return row?.name_key?.toString();
}

/** @type {(query: Query, entry: Entry) => Promise<void>} */
async function insert(query, entry) {
  const { board, day, assisted, name, key, score, record } = entry;
  const values = [partsOf(board).rules, day, assisted, name, key, score, uniqueNameOf(entry), record, board];
  const [{ id }] = await query('INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id', values);
  await enterInTables(query, Number(id), entry);
}

/**
 * Opens the database, and brings its tables up to date.
 * @param {string} url A `file:` URL, or a libSQL server's.
 * @param {string} [authToken]
 */
export async function openScores(url, authToken) {
  const { read, write, close } = await openDatabase(url, authToken);
  await write(migrate);

  return {
    /** @type {(board: string, day: string, now: number) => Promise<string>} */
    issueTicket: (board, day, now) =>
      write(async (query) => {
        const ticket = randomUUID();
        await query('DELETE FROM tickets WHERE expires <= ?', [now]);
        await query('INSERT INTO tickets VALUES (?, ?, ?, ?, 0)', [ticket, day, now + DAY, board]);
        return ticket;
      }),

    /** @type {(ticket: string, now: number) => Promise<{ board: string, day: string } | undefined>} */
    async gameOfTicket(ticket, now) {
      const [row] = await read('SELECT board, day FROM tickets WHERE id = ? AND expires > ?', [ticket, now]);
      return row && { board: String(row.board), day: String(row.day) };
    },

    /**
     * Spends the ticket and ranks the entry, both or neither. So a score that got no answer can always be sent again.
     * @type {(ticket: string, entry: Entry) => Promise<'ranked' | 'repeated' | 'spent' | 'copied'>}
     */
    add: (ticket, entry) =>
      write(async (query) => {
        const owner = await ownerOf(query, entry);
        if (owner === entry.key) return 'repeated';
        const [unspent] = await query('SELECT 1 FROM tickets WHERE id = ? AND NOT spent', [ticket]);
        if (!unspent) return 'spent';
        if (owner !== undefined) return 'copied';
        await query('UPDATE tickets SET spent = 1 WHERE id = ?', [ticket]);
        await insert(query, entry);
        return 'ranked';
      }),

    /** @type {(board: string, day: string, score?: number) => Promise<import('./rankings.js').Tables>} */
    tables: (board, day, score) => tablesOf(read, board, day, score),

    /**
     * A contest's seed is drawn when it is first asked for, so nobody can know it before its day.
     * @type {(board: string, day: string) => Promise<string>}
     */
    async contestSeed(board, day) {
      const [known] = await read(SEED, [board, day]);
      if (known) return String(known.seed);
      return write(async (query) => {
        await query('INSERT OR IGNORE INTO contests VALUES (?, ?, ?)', [board, day, randomUUID()]);
        return String((await query(SEED, [board, day]))[0].seed);
      });
    },

    /** @type {(board: string, day: string, player: string) => Promise<string | undefined>} */
    attempt: async (board, day, player) => (await read(ATTEMPT, [board, day, player]))[0]?.record?.toString(),

    /**
     * Replaces the attempt `earlier`, and ranks the new one if it is over. Returns false if `earlier` is no longer the
     * one that is kept, because another request came first.
     * @type {(entry: Entry, over: boolean, earlier?: string) => Promise<boolean>}
     */
    keepAttempt: (entry, over, earlier) =>
      write(async (query) => {
        const { board, day, key, record } = entry;
        const [kept] = await query(ATTEMPT, [board, day, key]);
        if (kept?.record !== earlier) return false;
        await query('REPLACE INTO attempts VALUES (?, ?, ?, ?)', [board, day, key, record]);
        if (over && (await ownerOf(query, entry)) === undefined) await insert(query, entry);
        return true;
      }),

    close,
  };
}
