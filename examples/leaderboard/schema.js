/** The database's tables. A new database goes through the same steps as one from an earlier release. */
import { enterInTables } from './rankings.js';
import { compact, fingerprintOf } from './records.js';

/** @typedef {import('./database.js').Query} Query */

const FIRST_TABLES = [
  'CREATE TABLE IF NOT EXISTS tickets (id TEXT PRIMARY KEY, day TEXT NOT NULL, expires INTEGER NOT NULL)',
  'CREATE INDEX IF NOT EXISTS tickets_by_expiry ON tickets (expires)',
  `CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    rules INTEGER NOT NULL,
    day TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    score INTEGER NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
  )`,
];

/** At first there was only Mackerel's whole game. */
const BOARDS = [
  'DROP INDEX IF EXISTS scores_by_day',
  "ALTER TABLE scores ADD COLUMN board TEXT NOT NULL DEFAULT ''",
  "UPDATE scores SET board = 'mackerel/game/' || rules",
  "ALTER TABLE tickets ADD COLUMN board TEXT NOT NULL DEFAULT 'mackerel/game/1'",
  'ALTER TABLE tickets ADD COLUMN spent INTEGER NOT NULL DEFAULT 0',
  `CREATE TABLE standings (
    board TEXT, list TEXT, day TEXT, name_key TEXT, name TEXT NOT NULL, score INTEGER NOT NULL, reached INTEGER NOT NULL,
    PRIMARY KEY (board, list, day, name_key)
  ) WITHOUT ROWID`,
  'CREATE INDEX standings_by_score ON standings (board, list, day, score DESC, reached)',
  `CREATE TABLE spread (
    board TEXT, day TEXT, score INTEGER, players INTEGER NOT NULL, PRIMARY KEY (board, day, score)
  ) WITHOUT ROWID`,
  'CREATE TABLE contests (board TEXT, day TEXT, seed TEXT NOT NULL, PRIMARY KEY (board, day))',
  'CREATE TABLE attempts (board TEXT, day TEXT, player TEXT, record TEXT NOT NULL, PRIMARY KEY (board, day, player))',
];

/**
 * Ranks the scores that are older than the standings. It reads one at a time, since each may be padded to 4 MB.
 * @param {Query} query
 */
async function rankEarlierScores(query) {
  for (const { id } of await query('SELECT id FROM scores ORDER BY id')) {
    const [row] = await query('SELECT * FROM scores WHERE id = ?', [id]);
    const record = compact(String(row.record));
    const update = 'UPDATE OR IGNORE scores SET record = ?, fingerprint = ? WHERE id = ?';
    await query(update, [JSON.stringify(record), fingerprintOf(record), id]);
    await enterInTables(query, Number(id), {
      board: String(row.board),
      day: String(row.day),
      name: String(row.name),
      key: String(row.name_key),
      score: Number(row.score),
      assisted: Boolean(row.assisted),
      late: false,
    });
  }
}

/** @param {Query} query */
export async function migrate(query) {
  if ((await query("SELECT 1 FROM sqlite_master WHERE name = 'standings'")).length) return;
  for (const sql of [...FIRST_TABLES, ...BOARDS]) await query(sql);
  await rankEarlierScores(query);
}
