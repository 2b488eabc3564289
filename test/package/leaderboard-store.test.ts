/** The leaderboard as a store of record: whatever it has acknowledged is in the database afterward. */
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { it } from 'node:test';
import { createClient } from '@libsql/client';
import { fromRoot } from '../../scripts/project.mjs';
import { times } from '../../src/core/lists.js';
import { mackerel, mako, verify } from '../../src/entries/core.js';
import { playedRecord } from '../cli/records.js';
import { gameOf, launch, newDatabase, start } from './leaderboard-copy.js';

/** A server in a process of its own reads the real clock, so these games are of a day that is long past. */
const PAST = '2024-01-01';
const entries = times(200, (index) => ({ name: `bot ${index}`, record: gameOf(PAST, `player-${index}`) }));
const names = entries.map(({ name }) => name).sort();

async function query(database, sql) {
  const client = createClient({ url: database.href });
  const { rows } = await client.execute(sql);
  client.close();
  return rows;
}

const storedNames = async (database) =>
  (await query(database, 'SELECT name FROM scores')).map(({ name }) => name).sort();

/** Does a job for each item, twenty at a time. */
async function inCrowds(items, job) {
  const queue = items.entries();
  const results = [];
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await job(item, index);
  };
  await Promise.all(times(20, worker));
  return results;
}

it('ranks all of 200 scores that a crowd sends to two copies, and keeps them over a restart', async (t) => {
  const database = newDatabase();
  const copies = await Promise.all([launch(t, database), launch(t, database)]);
  const statuses = await inCrowds(entries, async ({ name, record }, index) => {
    const ticket = await copies[index % 2].ticketFor(record);
    return (await copies[(index + 1) % 2].send(record, name, ticket)).status;
  });
  assert.deepEqual(statuses, Array(200).fill(201));
  await Promise.all(copies.map(({ kill }) => kill()));

  const { tables, send } = await launch(t, database);
  const { unassisted, spread } = await tables(PAST);
  const scores = entries.map(({ record }) => record.score).sort((a, b) => b - a);
  assert.deepEqual([unassisted.map(({ score }) => score), spread.players], [scores.slice(0, 100), 200]);
  assert.deepEqual(await storedNames(database), names);
  assert.equal((await send(entries[0].record, 'another')).status, 409);
});

it('lets one ticket buy one score, even from two copies at once', async (t) => {
  const database = newDatabase();
  const copies = await Promise.all([launch(t, database), launch(t, database)]);
  const ticket = await copies[0].ticketFor(entries[0].record);
  const answers = await Promise.all(copies.map(({ send }, i) => send(entries[i].record, entries[i].name, ticket)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 403]);
  assert.equal((await storedNames(database)).length, 1);
});

it('refuses a score while another process holds the lock, and loses none after it', async (t) => {
  const database = newDatabase();
  const { send, ticketFor, tables, kill } = await launch(t, database);
  const [first, second] = entries;
  const ticket = await ticketFor(first.record);
  const holder = createClient({ url: database.href });
  const lock = await holder.transaction('write');

  const refused = send(first.record, first.name, ticket);
  const answeredFirst = await Promise.race([refused, tables(PAST)]);
  assert.deepEqual([answeredFirst.status, (await refused).status], [200, 503]);
  await lock.rollback();
  holder.close();

  assert.equal((await send(first.record, first.name, ticket)).status, 201);
  assert.equal((await send(second.record, second.name)).status, 201);
  await kill();
  assert.deepEqual(await storedNames(database), [first.name, second.name]);
});

it('keeps every acknowledged score when it is killed under load, and takes the others again', async (t) => {
  const database = newDatabase();
  const doomed = await launch(t, database);
  const tickets = await inCrowds(entries, ({ record }) => doomed.ticketFor(record));
  const acknowledged = [];
  await inCrowds(entries, async ({ name, record }, index) => {
    const answer = await doomed.send(record, name, tickets[index]).catch(() => undefined);
    if (answer?.status === 201 && acknowledged.push(name) === 70) await doomed.kill();
  });
  const survivors = await storedNames(database);
  assert.deepEqual(
    acknowledged.filter((name) => !survivors.includes(name)),
    [],
  );
  assert.ok(survivors.length >= 70 && survivors.length <= 110, `${survivors.length} were stored`);

  const { send, tables } = await launch(t, database);
  const statuses = await inCrowds(
    entries,
    async ({ name, record }, i) => (await send(record, name, tickets[i])).status,
  );
  assert.deepEqual(
    statuses,
    entries.map(({ name }) => (survivors.includes(name) ? 200 : 201)),
  );
  assert.deepEqual([await storedNames(database), (await tables(PAST)).spread.players], [names, 200]);
});

it('opens a database of release 0.1.0 whole, with two copies starting at once', async (t) => {
  const database = newDatabase();
  copyFileSync(fromRoot('test/fixtures/leaderboard-0.1.0.sqlite'), database);
  const records = async () => (await query(database, 'SELECT record FROM scores')).map((row) => JSON.parse(row.record));
  const before = await records();
  await Promise.all([launch(t, database), launch(t, database)]);
  assert.deepEqual([before.length, await records()], [6, before]);

  const { tables, send } = await start(t, { time: '2027-01-31T13:00:00Z' }, database);
  const rowsOf = (table) => table.map(({ name, score }) => `${name} ${score}`);
  const { unassisted, assisted, week, spread } = await tables('2027-01-31');
  // These are the tables that the release gave.
  assert.deepEqual(rowsOf((await tables('2027-01-30')).unassisted), ['Bo bot -23', 'ada bot -76']);
  assert.deepEqual(rowsOf(unassisted), ['Ada bot -8', 'Zoë bot -151']);
  assert.deepEqual(rowsOf(assisted), ['Bo bot -39']);
  assert.deepEqual(rowsOf(week), ['Bo bot -23', 'Ada bot -84', 'Zoë bot -151']);
  assert.equal(spread.players, 2);

  assert.equal((await send(before[5], 'copier')).status, 409);
  const [{ id: unspentTicket }] = await query(database, 'SELECT id FROM tickets ORDER BY rowid');
  assert.equal((await send(gameOf('2027-01-31'), 'late bot', unspentTicket)).status, 201);
});

it('stores a padded record without its padding', async (t) => {
  const database = newDatabase();
  const { send, ticketFor } = await start(t, { time: `${PAST}T12:00:00Z` }, database);
  const { record } = playedRecord(mako, { seed: `daily-${PAST}` });
  const waits = times(5000, (index) => ({ type: 'wait', ms: Number(index < 7) }));
  const padded = JSON.stringify({ ...record, moves: [...waits, ...record.moves] }).padEnd(3e6);
  assert.equal((await send(padded, 'bot', await ticketFor(record))).status, 201);
  const [stored] = await query(database, 'SELECT record FROM scores');
  assert.equal(stored.record, JSON.stringify({ ...record, moves: [{ type: 'wait', ms: 7 }, ...record.moves] }));
  assert.equal(verify(stored.record).score, record.score);

  const honest = gameOf(PAST);
  const { width } = mackerel.start(honest);
  const widths = [width === 4 ? 5 : 4, width];
  const idle = times(40_000, (index) => ({ type: 'resize', width: widths[index % 2] }));
  const drawnOut = { ...honest, moves: [...idle, ...honest.moves] };
  assert.match((await send(drawnOut)).reason, /too many moves to keep/);
});
