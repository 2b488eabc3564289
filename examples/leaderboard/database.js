/**
 * Reading and writing SQLite so that what is acknowledged is on disk. Every write is in a transaction, and its promise
 * resolves only after the commit. Writes that wait at the same time share one commit, which is what makes them quick.
 */
import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import { createClient } from '@libsql/client';

/** @typedef {import('@libsql/client').Transaction} Transaction */
/** @typedef {(sql: string, args?: import('@libsql/client').InArgs) => Promise<import('@libsql/client').Row[]>} Query */
/** @typedef {Awaited<ReturnType<typeof openDatabase>>} Database */
/** @typedef {{ work(query: Query): Promise<unknown>, resolve(value: unknown): void, reject(error: unknown): void }} Write */

/** How long to wait for a lock that another process holds. The server answers other requests meanwhile. */
const PATIENCE_MS = 5000;
const RETRY_MS = 5;

/** @type {(error: unknown) => boolean} */
export const isBusy = (error) =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');

/** @type {<T>(attempt: () => Promise<T>) => Promise<T>} */
async function patiently(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await wait(RETRY_MS);
    }
  }
}

/**
 * @param {string} url A `file:` URL, or a libSQL server's.
 * @param {string} [authToken]
 */
export async function openDatabase(url, authToken) {
  const reader = createClient({ url, authToken, timeout: PATIENCE_MS });
  const writer = createClient({ url, authToken });
  // With a write-ahead log, a reader never waits for a writer.
  if (writer.protocol === 'file') await patiently(() => writer.executeMultiple('PRAGMA journal_mode = WAL'));
  await patiently(() => writer.executeMultiple('CREATE TABLE IF NOT EXISTS write_lock (unused)'));

  /** @type {Write[]} */
  const waiting = [];
  let writing = false;

  /**
   * Takes the write lock by `executeMultiple`. When `execute` or `BEGIN IMMEDIATE` finds the database busy, the client
   * leaves that statement open, and the connection commits nothing after it.
   */
  async function begin() {
    const transaction = await writer.transaction('deferred');
    try {
      await transaction.executeMultiple('DELETE FROM write_lock');
      return transaction;
    } catch (error) {
      transaction.close();
      throw error;
    }
  }

  /** @param {Write[]} writes */
  async function commit(writes) {
    const transaction = await patiently(begin);
    /** @type {Query} */
    const query = async (sql, args = []) => (await transaction.execute({ sql, args })).rows;
    try {
      const results = [];
      for (const { work } of writes) results.push(await work(query));
      await transaction.commit();
      return results;
    } catch (error) {
      transaction.close();
      // A new connection has no half-run statement on it.
      writer.reconnect();
      throw error;
    }
  }

  async function writeAll() {
    writing = true;
    while (waiting.length) {
      await nextTurn();
      const writes = waiting.splice(0);
      await commit(writes).then(
        (results) => writes.forEach(({ resolve }, index) => resolve(results[index])),
        (error) => writes.forEach(({ reject }) => reject(error)),
      );
    }
    writing = false;
  }

  return {
    /** @type {Query} */
    async read(sql, args = []) {
      try {
        return (await reader.execute(sql, args)).rows;
      } catch (error) {
        reader.reconnect();
        throw error;
      }
    },

    /**
     * Runs `work` while nothing else can write, in any copy of the server. All of it is kept, or none.
     * @template T
     * @param {(query: Query) => Promise<T>} work
     * @returns {Promise<T>}
     */
    write: (work) =>
      new Promise((resolve, reject) => {
        waiting.push({ work, resolve, reject });
        if (!writing) void writeAll();
      }),

    close() {
      reader.close();
      writer.close();
    },
  };
}
