/** A game keeps the place that it was dealt in, and nothing overwrites a further game with a lesser one. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { statsOf } from '../../src/engine/stats.js';
import { DAY, Device, ENDING, SNIP, WEAVE } from '../support/engine.js';

const CLUB = { persist: 'club', seed: 'harbor' };
const count = (tab) => tab.record.moves.length;

describe('saves', () => {
  it('resumes the game under a new key, and leaves the old one under its own', () => {
    const device = new Device();
    device.open({ ...CLUB, persist: 'bob' }).playOn(15);
    const tab = device.open({ ...CLUB, persist: 'alice' }).playOn(1);
    const counts = ['bob', 'carol', 'alice'].map((persist) => tab.set({ persist }) && count(tab));
    assert.deepEqual(counts, [15, 0, 1]);
  });

  it('takes an unsaved game along when `persist` is turned on', () => {
    const device = new Device();
    device.open({ seed: 'harbor' }).playOn(3).set({ persist: 'club' });
    assert.equal(count(device.open(CLUB)), 3);
  });

  it('deals anew after a loaded record with no seed set, and resumes that deal', () => {
    const device = new Device();
    const { record } = device.open({ seed: 'old' }).playOn();
    const tab = device.open({ persist: 'club' });
    tab.send({ type: 'load', record });
    tab.restart();
    tab.play(WEAVE);
    assert.notEqual(tab.state.seed, 'old');
    assert.deepEqual(device.open({ persist: 'club' }).record, tab.record);
  });

  it('keeps a random game that a loaded one displaces, and a further game than a stale `saved`', () => {
    const device = new Device();
    const tab = device.open({ persist: 'club' }).playOn(2);
    const stale = tab.record;
    tab.playOn(3);
    tab.send({ type: 'load', record: stale, unlessFurther: true });
    assert.equal(count(tab), 5);
    tab.send({ type: 'load', record: device.open({ seed: 'other' }).record });
    assert.equal(count(device.open({ persist: 'club', seed: stale.seed })), 5);
  });

  for (const command of [{ type: 'play', moves: [WEAVE] }, { type: 'hint' }, { type: 'restart', by: 'player' }]) {
    it(`lets a stale tab catch up at a ${command.type}`, () => {
      const device = new Device();
      const [first, stale] = [device.open(CLUB), device.open({ ...CLUB, practice: true })];
      first.playOn();
      stale.send(command);
      assert.deepEqual([stale.record, device.open(CLUB).record], [first.record, first.record]);
      assert.equal(stale.heard('notice').at(-1).notice, 'caught-up');
    });
  }

  it('keeps a bare `persist` under the path that the game was dealt at', () => {
    const device = new Device();
    const tab = device.open({ ...CLUB, persist: '' }).playOn(1);
    tab.page = { key: '/elsewhere' };
    tab.playOn(1);
    const counts = ['/games', '/elsewhere'].map((key) =>
      count(device.open({ ...CLUB, persist: '' }, { page: { key } })),
    );
    assert.deepEqual(counts, [2, 0]);
  });

  it('lets the first page that frames a puzzle take over the frame’s old save', () => {
    const device = new Device();
    const open = (page) => device.open({ ...CLUB, persist: '' }, { page });
    open({ key: '/embed.html' }).playOn(4);
    const framedIn = (host) => open({ key: `/embed.html in ${host}`, formerKey: '/embed.html' });
    framedIn('/a').playOn(1);
    assert.deepEqual([count(framedIn('/a')), count(framedIn('/b'))], [5, 0]);
  });

  it('keeps today’s daily game through any number of others, whatever the clock does', () => {
    const device = new Device();
    const daily = { persist: 'club', seed: 'daily' };
    const { record } = device.open(daily).playOn();
    device.moment -= 30 * DAY;
    for (let game = 0; game < 25; game++) device.open({ ...CLUB, seed: `${game}` }).playOn(1);
    device.moment += 30 * DAY;
    assert.deepEqual(device.open(daily).record, record);
    assert.deepEqual(
      [0, 5, 6, 24].map((seed) => count(device.open({ ...CLUB, seed: `${seed}` }))),
      [0, 0, 1, 1],
    );
  });

  it('gives up the oldest save when storage is full, but none if that would not help, and then tells the player', () => {
    const device = new Device();
    for (const seed of ['a', 'b']) device.open({ ...CLUB, seed }).playOn(20);
    device.room = device.used;
    const tab = device.open(CLUB).playOn(1);
    assert.deepEqual(
      ['a', 'b', 'harbor'].map((seed) => count(device.open({ ...CLUB, seed }))),
      [0, 20, 1],
    );
    assert.deepEqual(tab.heard('error'), []);

    const { set } = device.storage;
    const refused = device.open({ ...CLUB, seed: 'c' });
    device.storage.set = (key, text) => (text.includes('"seed":"c"') ? assert.fail('Full') : set(key, text));
    refused.playOn(2);
    assert.deepEqual([refused.heard('error').map(({ code }) => code), refused.snapshot.unsaved], [['storage'], true]);
    assert.ok(refused.heard('notice').some(({ notice }) => notice === 'unsaved'));
    assert.equal(count(device.open({ ...CLUB, seed: 'b' })), 20);
  });

  it('counts a game once, though it is finished again after an undo and a reload', () => {
    const device = new Device();
    const open = () => device.open({ ...CLUB, setup: ENDING, practice: true });
    const tab = open();
    tab.play(SNIP);
    tab.send('undo');
    const again = open();
    again.play(SNIP);
    assert.equal(statsOf(again.snapshot).played, 1);
    again.restart();
    again.play(SNIP);
    assert.equal(statsOf(again.snapshot).played, 2);
  });

  it('keeps the assists of a deal through a new game, but not into another deal', () => {
    for (const [seed, assists] of [
      ['harbor', ['hint']],
      [null, []],
    ]) {
      const tab = new Device().open({ seed, practice: true });
      tab.send('hint');
      tab.restart();
      assert.deepEqual(tab.record.assists, assists);
    }
  });

  it('opens the `tutorial` only until it has been seen, and never over a game in progress', () => {
    const device = new Device();
    const modeAfterReload = (persist) => device.open({ ...CLUB, persist, tutorial: true }).snapshot.mode.is;
    assert.deepEqual([modeAfterReload('club'), modeAfterReload('club')], ['lesson', 'lesson']);
    device.open({ ...CLUB, tutorial: true }).send('back-to-game');
    device.open({ ...CLUB, persist: 'other' }).playOn(1);
    assert.deepEqual([modeAfterReload('club'), modeAfterReload('other')], ['game', 'game']);
  });

  it('keeps games of record format 2 out of the entries that a script for format 1 reads', () => {
    const device = new Device();
    device.open({ ...CLUB, target: 500 }).playOn(2);
    const games = [...device.entries.keys()].filter((key) => key.includes('game:'));
    assert.deepEqual(
      games.map((key) => key.split(':')[3]),
      ['goal-game'],
    );
    assert.deepEqual([count(device.open(CLUB)), count(device.open({ ...CLUB, target: 500 }))], [0, 2]);
  });

  it('opens a sample of each kind of entry', () => {
    const device = new Device();
    device.entries = new Map(
      Object.entries(JSON.parse(readFileSync(fromRoot('test/fixtures/storage-1-series.json'), 'utf8'))),
    );
    const daily = device.open({ persist: 'fixture', seed: 'daily', setup: ENDING, attempts: 1 });
    assert.deepEqual(statsOf(daily.snapshot), {
      ...{ best: 8, played: 2, streak: 2, longestStreak: 2 },
      days: { '2027-03-09': { score: 8, rating: 'poor' }, '2027-03-10': { score: 8, rating: 'poor' } },
    });
    assert.deepEqual([daily.snapshot.game.attemptsLeft, daily.snapshot.preferences.guidance], [0, 'wants']);
    const challenge = device.open({ persist: 'fixture', challenge: 1 });
    assert.deepEqual([challenge.state.outcome, challenge.snapshot.results.scores.stars()], ['won', { 1: 3 }]);
    assert.deepEqual(
      [daily, challenge].flatMap((tab) => tab.heard('error')),
      [],
    );
  });
});
