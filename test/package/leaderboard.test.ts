/** The leaderboard example, on the packed package and a real database file. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/project.mjs';
import { dailySeed, mackerel } from '../../src/entries/core.js';
import { playedRecord } from '../cli/records.js';
import { pageOpener } from '../support/pages.js';
import { FULL } from '../support/sweep.js';
import { copyExample, install, lend, pack, run, scratch } from './consumer.js';

const open = pageOpener();
const folder = scratch();
const project = install(join(folder, 'project'), pack(folder));
lend(project, '@libsql/client', '@types/node');
const copy = copyExample(project, 'leaderboard');
const load = (file) => import(pathToFileURL(join(copy, file)).href);
const newDatabase = () => pathToFileURL(join(folder, `${randomUUID()}.db`)).href;
const recordOf = (day, start = {}, moves) => playedRecord(mackerel, { seed: dailySeed(day), ...start }, moves).record;

/** The requests that the page makes, to the server at `url`. */
function clientOf(url) {
  async function ask(method, path, query, body) {
    const response = await fetch(`${url}${path}?${new URLSearchParams(query)}`, { method, body });
    return { status: response.status, ...(await response.json()) };
  }
  const ticketFor = async (seed) => (await ask('POST', 'tickets', { seed })).ticket;
  const send = async (record, name = 'bot', ticket) =>
    ask('POST', 'scores', { name, ticket: ticket ?? (await ticketFor(record.seed)) }, JSON.stringify(record));
  return { url, ticketFor, send, tables: (day) => ask('GET', 'scores', { day }) };
}

/** A server in this process, whose clock stands at `clock.time`. */
async function start(t, clock) {
  const scores = await (await load('scores.js')).openScores(newDatabase());
  const server = (await load('server.js')).leaderboard(scores, () => Date.parse(clock.time));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.close().closeAllConnections(), scores.close()));
  return clientOf(`http://127.0.0.1:${server.address().port}/`);
}

/** A server in a process of its own. */
async function launch(t, DATABASE_URL) {
  const env = { PORT: '0', DATABASE_URL };
  const child = spawn(process.execPath, ['main.js'], { cwd: copy, env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => child.kill());
  const [line] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { ...clientOf(/http\S+/.exec(line)[0]), stop: () => (child.kill(), once(child, 'close')) };
}

const DAY = '2027-01-31';
const NOON = { time: `${DAY}T12:00:00Z` };

it('has sound types', { skip: !FULL }, () => void run(copy, process.execPath, fromRoot('node_modules/.bin/tsc')));

it('takes a game from its first move to the tables, and says what it cannot stop', async (t) => {
  const page = await open((await start(t, NOON)).url, { prepare: (each) => each.clock.setFixedTime(NOON.time) });
  await page.locator('[part=spool]').first().click();
  const score = await page.locator('puzzle-mackerel').evaluate((el) => {
    while (!el.state.over) el.play(el.state.rows.length ? { type: 'snip', row: 0 } : { type: 'weave', spool: 0 });
    return el.score;
  });
  await page.getByLabel('Name').pressSequentially('<b>rh?');
  await page.getByRole('button', { name: 'Send score' }).click();
  await page.getByText('Your score is in.').waitFor();
  for (const table of ['#unassisted', '#week']) {
    assert.deepEqual(await page.locator(`${table} td`).allTextContents(), ['1', '<b>rh?', String(score)]);
  }
  assert.match(await page.locator('main').innerText(), /whether a bot played, or whether a player looked ahead/);
});

it('refuses false records, a used ticket and a disguised copy, and ranks assisted games apart', async (t) => {
  const { send, ticketFor, tables } = await start(t, NOON);
  const record = recordOf(DAY);
  const forged = [{ ...record, score: 9999 }, { ...record, rules: 2 }, recordOf(DAY, {}, 3)];
  for (const bad of [...forged, recordOf(DAY, { setup: { chain: 50 } })]) assert.equal((await send(bad)).status, 422);
  assert.equal((await send({ ...record, padding: 'x'.repeat(5e6) })).status, 413);
  const ticket = await ticketFor(record.seed);
  assert.equal((await send({ ...record, assists: ['undo'] }, 'first', ticket)).status, 201);
  for (const bad of [ticket, 'made-up']) assert.equal((await send(record, 'second', bad)).status, 403);
  const reordered = record.moves.map((move) => Object.fromEntries(Object.entries(move).reverse()));
  assert.equal((await send({ ...record, moves: reordered }, 'second')).status, 409);
  const { unassisted, assisted, week } = await tables(DAY);
  assert.deepEqual([unassisted, assisted, week], [[], [{ name: 'first', score: record.score }], []]);
  assert.equal((await tables('2027-02-30')).status, 400);
});

it('refuses a bad name with its reason, and leaves the ticket unspent', async (t) => {
  const { send, ticketFor, tables } = await start(t, NOON);
  const record = recordOf(DAY);
  const ticket = await ticketFor(record.seed);
  const reasons = {
    'a\u200bb': /U\+200B/,
    '\u202eab': /U\+202E/,
    'a\n': /U\+000A/,
    '\u3164': /U\+3164/,
    ' ': /1 to 24/,
  };
  for (const [name, reason] of Object.entries(reasons)) assert.match((await send(record, name, ticket)).reason, reason);
  await send(record, ' Ｚoe\u0308 \u00a0B ', ticket);
  assert.equal((await tables(DAY)).unassisted[0].name, 'Zoë B');
});

it('adds up a week from Monday to Sunday, and takes yesterday’s game for an hour', async (t) => {
  const clock = { time: '2027-01-30T12:00:00Z' };
  const { send, ticketFor, tables } = await start(t, clock);
  const [saturday, sunday, monday] = ['2027-01-30', DAY, '2027-02-01'].map((day) => recordOf(day));
  await send(saturday, 'ada');
  clock.time = '2027-02-01T00:59:59Z';
  const late = await ticketFor(sunday.seed);
  for (const record of [sunday, monday]) await send(record, 'Ada');
  clock.time = '2027-02-01T01:00:00Z';
  assert.deepEqual([(await send(sunday, 'Bo', late)).status, await ticketFor(sunday.seed)], [403, undefined]);
  assert.deepEqual((await tables(DAY)).week, [{ name: 'Ada', score: saturday.score + sunday.score }]);
  assert.deepEqual((await tables('2027-02-01')).week, [{ name: 'Ada', score: monday.score }]);
});

it('shares its tickets and scores between two copies, and keeps them over a restart', async (t) => {
  const database = newDatabase();
  const copies = await Promise.all([launch(t, database), launch(t, database)]);
  const today = new Date().toISOString().slice(0, 10);
  const record = recordOf(today);
  const ticket = await copies[0].ticketFor(record.seed);
  const answers = await Promise.all(copies.map(({ send }) => send(record, 'bot', ticket)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 403]);
  await Promise.all(copies.map(({ stop }) => stop()));
  const { tables, send } = await launch(t, database);
  assert.deepEqual((await tables(today)).unassisted, [{ name: 'bot', score: record.score }]);
  assert.equal((await send(record, 'another')).status, 409);
});

it('ranks one record while another is still being verified', async (t) => {
  // This copy's verifier stands in for a costly record: for one that says so, it keeps its thread busy until told.
  const [worker, begun, release] = ['judge-worker.js', 'begun', 'release'].map((file) => join(copy, file));
  const source = readFileSync(worker, 'utf8');
  t.after(() => writeFileSync(worker, source));
  const stall = `import * as fs from 'node:fs';
    if (workerData.record.includes('costly')) {
      fs.writeFileSync(${JSON.stringify(begun)}, '');
      while (!fs.existsSync(${JSON.stringify(release)}));
    }`;
  writeFileSync(worker, stall + source);
  const { send } = await start(t, NOON);
  const costly = send({ seed: dailySeed(DAY), costly: true });
  while (!existsSync(begun)) await wait(20);
  assert.equal((await send(recordOf(DAY))).status, 201);
  writeFileSync(release, '');
  assert.equal((await costly).code, 'bad-record');
});
