/** The leaderboard example's requests and pages, on the packed package and a real database file. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { dailySeed, mackerel } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { playedRecord } from '../cli/records.js';
import { playAll } from '../support/contract.js';
import { pageOpener } from '../support/pages.js';
import { run } from './consumer.js';
import { copy, gameOf, start } from './leaderboard-copy.js';

const open = pageOpener();
const DAY = '2027-01-31';
const NOON = { time: `${DAY}T12:00:00Z` };

function recordOf(rules, settings, moves) {
  const { score } = playAll(rules, rules.start(settings), ...moves).state;
  return { ...playedRecord(rules, settings, 0).record, moves, score };
}

function bestOf(rules, date) {
  const day = dailyChallenge(rules.name, date);
  return recordOf(rules, day, day.best);
}

it('has sound types', () => void run(copy, process.execPath, fromRoot('node_modules/.bin/tsc')));

describe('scores', () => {
  it('refuses false records, a used ticket and a disguised copy, and ranks assisted games apart', async (t) => {
    const { send, ticketFor, tables } = await start(t, NOON);
    const record = gameOf(DAY);
    const forged = [
      { ...record, score: 9999 },
      { ...record, rules: 2 },
      { ...record, assists: ['untimed'] },
      playedRecord(mackerel, record, 3).record,
      playedRecord(mackerel, { ...record, setup: { chain: 50 } }).record,
    ];
    for (const bad of forged) assert.equal((await send(bad)).status, 422);
    assert.equal((await send({ ...record, padding: 'x'.repeat(5e6) })).status, 413);
    const ticket = await ticketFor(record);
    assert.equal((await send({ ...record, assists: ['undo'] }, 'first', ticket)).status, 201);
    assert.equal((await send(record, 'First', ticket)).status, 200);
    for (const bad of [ticket, 'made-up']) assert.equal((await send(record, 'second', bad)).status, 403);
    const reordered = record.moves.map((move) => Object.fromEntries(Object.entries(move).reverse()));
    assert.equal((await send({ ...record, moves: reordered }, 'second')).status, 409);
    const { unassisted, assisted, week } = await tables(DAY);
    assert.deepEqual([unassisted, assisted, week], [[], [{ name: 'first', score: record.score }], []]);
    for (const query of [{ day: '2027-02-30' }, { puzzle: 'chess' }, { series: 'all' }, { score: '1.5' }]) {
      assert.equal((await tables(DAY, query)).status, 400);
    }
  });

  it('ranks both series of all five apart, on past days too', async (t) => {
    const { send, ticketFor, tables } = await start(t, NOON);
    const past = '2026-11-03';
    for (const rules of PUZZLES) {
      const puzzle = rules.name;
      const best = bestOf(rules, past);
      const whole = playedRecord(rules, { seed: dailySeed(past) }).record;
      assert.equal((await send(whole, 'bot', await ticketFor(best))).status, 422);
      // Two players may well find the same best line.
      for (const name of ['one', 'two']) assert.equal((await send(best, name)).status, 201);
      assert.equal((await send(whole)).status, 201);
      const ranked = await Promise.all(['puzzle', 'game'].map((series) => tables(past, { puzzle, series })));
      assert.deepEqual(
        ranked.map(({ unassisted }) => unassisted.map(({ name, score }) => `${name} ${score}`)),
        [[`one ${best.score}`, `two ${best.score}`], [`bot ${whole.score}`]],
      );
    }
    for (const seed of ['daily-2027-02-01', 'puzzle-2027-02-30', 'harbor']) {
      assert.equal(await ticketFor({ puzzle: 'mako', seed }), undefined);
    }
  });

  it('gives the spread of each player’s best, and the share that a score beats', async (t) => {
    const { send, tables } = await start(t, NOON);
    const games = [...'abcde'].map((player) => gameOf(DAY, player)).sort((a, b) => a.score - b.score);
    for (const [index, name] of ['ada', 'bo', 'cy', 'di', 'ada'].entries()) await send(games[index], name);
    const scores = games.map(({ score }) => score);
    const shares = await Promise.all([...scores, 9999].map((score) => tables(DAY, { score })));
    assert.deepEqual(
      shares.map(({ spread }) => spread.betterThan),
      [0, 0, 25, 50, 75, 100],
    );
    const { players, bars } = shares[0].spread;
    const within = ({ from, to }) => scores.slice(1).filter((score) => score >= from && score <= to).length;
    assert.deepEqual([players, bars[0].from, bars.map((bar) => bar.players)], [4, scores[1], bars.map(within)]);
    assert.deepEqual((await tables('2027-01-01', { score: 5 })).spread, { players: 0, bars: [] });
  });

  it('takes names as they are spelled, and refuses a bad one with its reason', async (t) => {
    const { send, ticketFor, tables } = await start(t, NOON);
    const record = bestOf(mackerel, DAY);
    const ticket = await ticketFor(record);
    const reasons = {
      'a\u200bb': /U\+200B/,
      '\u202eab': /U\+202E/,
      'a\n': /U\+000A/,
      '\u3164': /U\+3164/,
      '\u200c': /U\+200C/,
      '\ufe0f\ufe0f': /U\+FE0F/,
      ' ': /1 to 24/,
    };
    for (const [name, reason] of Object.entries(reasons))
      assert.match((await send(record, name, ticket)).reason, reason);
    await send(record, ' Ｚoe\u0308 \u00a0B ', ticket);
    const spelled = ['علی\u200cرضا', 'Ann ❤\ufe0f', '🏳\ufe0f\u200d🌈', '👩🏽\u200d🔧', '1\ufe0f\u20e3'];
    for (const name of [...spelled, 'Zo\u200cë b']) await send(record, name);
    const { unassisted } = await tables(DAY, { series: 'puzzle' });
    assert.deepEqual(
      unassisted.map(({ name }) => name),
      ['Zoë B', ...spelled],
    );
  });

  it('adds up a week from Monday to Sunday, in which yesterday’s game counts for an hour', async (t) => {
    const clock = { time: '2027-01-30T12:00:00Z' };
    const { send, ticketFor, tables } = await start(t, clock);
    const [saturday, sunday, monday] = ['2027-01-30', DAY, '2027-02-01'].map((day) => gameOf(day));
    await send(saturday, 'ada');
    const stale = await ticketFor(saturday);
    clock.time = '2027-02-01T00:59:59Z';
    for (const record of [sunday, monday]) await send(record, 'Ada');
    clock.time = '2027-02-01T01:00:00Z';
    assert.equal((await send(gameOf('2027-01-30', 'bo'), 'Bo', stale)).status, 403);
    assert.equal((await send(gameOf(DAY, 'bo'), 'Bo')).status, 201);
    const { unassisted, week } = await tables(DAY);
    assert.deepEqual([unassisted.length, week], [2, [{ name: 'Ada', score: saturday.score + sunday.score }]]);
    assert.deepEqual((await tables('2027-02-01')).week, [{ name: 'Ada', score: monday.score }]);
  });

  it('ranks one record while another is still being verified', async (t) => {
    // This copy's verifier stands in for a costly record: for one that says so, it holds its thread until told.
    const worker = join(copy, 'judge-worker.js');
    const source = readFileSync(worker, 'utf8');
    const channel = new BroadcastChannel('costly');
    t.after(() => {
      writeFileSync(worker, source);
      channel.close();
    });
    const stall = `parentPort.on('message', ({ text }) => {
      if (!text.includes('costly')) return;
      const gate = new Int32Array(new SharedArrayBuffer(4));
      new BroadcastChannel('costly').unref().postMessage(gate);
      Atomics.wait(gate, 0, 0);
    });`;
    writeFileSync(worker, stall + source);
    const { send } = await start(t, NOON);
    const costly = send({ ...gameOf(DAY), costly: true });
    const [{ data: gate }] = await once(channel, 'message');
    assert.equal((await send(gameOf(DAY))).status, 201);
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    assert.equal((await costly).code, 'bad-record');
  });
});

describe('the contest', () => {
  function signedIn({ ask }, name) {
    const headers = { cookie: `theme=dark; player=${name}` };
    return {
      attempt: () => ask('GET', 'attempt', {}, undefined, headers),
      keep: (record, query) => ask('PUT', 'attempt', { day: DAY, player: name, ...query }, record, headers),
    };
  }

  it('keeps an attempt as it is played, refuses any other, and ranks it at its end', async (t) => {
    const client = await start(t, NOON);
    const ada = signedIn(client, 'ada');
    const { game, record: none } = await ada.attempt();
    const after = (moves) => playedRecord(mackerel, game, moves).record;
    assert.deepEqual([none, (await ada.keep(after(3))).status, (await ada.keep(after(3))).status], [null, 200, 200]);

    const otherMove = mackerel.moves(mackerel.start(game)).find(({ type }) => type !== after(1).moves[0].type);
    for (const other of [after(0), after(2), recordOf(mackerel, game, [otherMove])]) {
      const { status, record } = await ada.keep(other);
      assert.deepEqual([status, record], [409, after(3)]);
    }
    for (const bad of [gameOf(DAY), { ...after(4), assists: ['hint'] }, { ...after(4), score: 999 }]) {
      assert.equal((await ada.keep(bad)).status, 422);
    }
    assert.deepEqual((await ada.attempt()).record, after(3));
    assert.deepEqual((await client.tables(DAY, { series: 'contest' })).unassisted, []);

    const { score } = after();
    for (let sent = 0; sent < 2; sent++) assert.deepEqual(await ada.keep(after()), { status: 200, score, over: true });
    assert.equal((await ada.keep(after(1))).status, 409);
    assert.deepEqual((await client.tables(DAY, { series: 'contest' })).unassisted, [{ name: 'ada', score }]);
  });

  it('keeps only one of several first moves that are sent at once', async (t) => {
    const ada = signedIn(await start(t, NOON), 'ada');
    const { game } = await ada.attempt();
    const records = [0, 1, 2, 3].map((spool) => recordOf(mackerel, game, [{ type: 'weave', spool }]));
    const statuses = (await Promise.all(records.map((record) => ada.keep(record)))).map(({ status }) => status);
    assert.deepEqual(statuses.toSorted(), [200, 409, 409, 409]);
    assert.deepEqual((await ada.attempt()).record, records[statuses.indexOf(200)]);
  });

  it('keeps players and days apart', async (t) => {
    const clock = { ...NOON };
    const client = await start(t, clock);
    const [ada, bo, nobody] = ['ada', 'bo', ''].map((name) => signedIn(client, name));
    const { game } = await ada.attempt();
    const { record } = playedRecord(mackerel, game, 2);
    await ada.keep(record);
    assert.deepEqual(await nobody.attempt(), { status: 200, player: null });
    assert.deepEqual(
      [(await nobody.keep(record)).status, (await bo.keep(record, { player: 'ada' })).status],
      [401, 403],
    );
    assert.deepEqual(await bo.attempt(), {
      status: 200,
      player: { id: 'bo', name: 'bo' },
      day: DAY,
      game,
      record: null,
    });

    clock.time = '2027-02-01T01:00:00Z';
    const next = await ada.attempt();
    assert.deepEqual([next.record, next.game.seed === game.seed], [null, false]);
    for (const day of [DAY, '2027-02-02']) assert.match((await ada.keep(record, { day })).reason, /not open/);
  });
});

describe('the pages', () => {
  const prepare = (page) => page.clock.setFixedTime(NOON.time);
  const puzzleOn = (page) => page.locator('#game > *');
  const cellsOf = (page, table) => page.locator(`${table} td`).allTextContents();
  const started = (page) => page.waitForFunction(() => document.querySelector('#game > *')?.state);

  async function play(page, moves) {
    await started(page);
    const refusals = await puzzleOn(page).evaluate((el, all) => all.flatMap((move) => el.play(move).code ?? []), moves);
    assert.deepEqual(refusals, []);
  }

  async function sendAs(page, name) {
    await page.getByLabel('Name').pressSequentially(name);
    await page.getByRole('button', { name: 'Send score' }).click();
    await page.getByText('Your score is in.').waitFor();
  }

  it('take a whole game to the tables, and say what they cannot stop', async (t) => {
    const { url } = await start(t, NOON);
    const page = await open(`${url}?series=game`, { prepare, timezoneId: 'Pacific/Kiritimati' });
    const { moves, score } = gameOf(DAY);
    await play(page, moves);
    await sendAs(page, '<b>rh?');
    for (const table of ['#unassisted', '#week'])
      assert.deepEqual(await cellsOf(page, table), ['1', '<b>rh?', `${score}`]);
    assert.match(await page.locator('main').innerText(), /whether a bot played, or whether a player looked ahead/);
  });

  it('show the spread on the end card of a past day’s puzzle, also after a reload', async (t) => {
    const { url, send } = await start(t, NOON);
    const day = dailyChallenge('mako', '2027-01-12');
    const rules = PUZZLES.find(({ name }) => name === 'mako');
    for (const name of ['a', 'b', 'c']) await send(recordOf(rules, day, [{ type: 'shift' }]), name);
    const page = await open(`${url}?puzzle=mako&day=${day.date}`, { prepare });
    await play(page, day.best);
    await sendAs(page, 'ada');
    await page.getByText('Better than 75% of players').waitFor();
    await page.reload();
    await page.getByText('Better than 75% of players').waitFor();
    assert.deepEqual((await cellsOf(page, '#unassisted')).slice(0, 3), ['1', 'ada', `${day.goal.score}`]);
  });

  it('resume an attempt in another browser, and show the next user of a computer none of it', async (t) => {
    const { url, ask } = await start(t, NOON);
    const { game } = await ask('GET', 'attempt', {}, undefined, { cookie: 'player=ada' });
    const { moves, score } = playedRecord(mackerel, game).record;
    async function signIn(page, name) {
      await page.getByLabel('Name').fill(name);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await started(page);
      return puzzleOn(page).evaluate(async (el) => (await el.updateComplete, el.record.moves));
    }

    const shared = await open(`${url}contest.html`);
    assert.deepEqual(await signIn(shared, 'Ada'), []);
    const kept = shared.waitForResponse((answer) => answer.request().postDataJSON()?.moves.length === 3);
    await play(shared, moves.slice(0, 3));
    await kept;
    await shared.getByRole('button', { name: 'Sign out' }).click();
    assert.deepEqual(await signIn(shared, 'Bo'), []);

    const other = await open(`${url}contest.html`);
    assert.deepEqual(await signIn(other, 'Ada'), moves.slice(0, 3));
    await play(other, moves.slice(3));
    await other.locator('#unassisted td').first().waitFor();
    assert.deepEqual(await cellsOf(other, '#unassisted'), ['1', 'Ada', `${score}`]);
  });

  it('go back to the kept attempt in a tab that has fallen behind', async (t) => {
    const { url, ask } = await start(t, NOON);
    const headers = { cookie: 'player=ada' };
    const { game } = await ask('GET', 'attempt', {}, undefined, headers);
    async function asAda(page) {
      // The browser logs the refusal as an error.
      page.removeAllListeners('console');
      await page.context().addCookies([{ name: 'player', value: 'ada', url }]);
    }
    const page = await open(`${url}contest.html`, { prepare: asAda });
    await started(page);
    const elsewhere = recordOf(mackerel, game, [{ type: 'weave', spool: 0 }]);
    await ask('PUT', 'attempt', { day: DAY, player: 'ada' }, elsewhere, headers);
    await play(page, [{ type: 'weave', spool: 1 }]);
    await page.waitForFunction(() => document.querySelector('#game > *')?.record?.moves[0]?.spool === 0);
    assert.deepEqual(await puzzleOn(page).evaluate((el) => el.record.moves), elsewhere.moves);
  });
});
