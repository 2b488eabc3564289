/** A game keeps the place that it was dealt in, and nothing overwrites a further game with a lesser one. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/project.mjs';
import { DAY, Device, ENDING, MAKO, MARLIN, SNIP, WEAVE } from '../support/engine.js';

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
      assert.equal(stale.warnings.at(-1), 'caught-up');
    });
  }

  it('does not save a stale game from behind a lesson', async () => {
    const device = new Device();
    const first = (await device.load(CLUB)).playOn(1);
    const stale = await device.load(CLUB);
    for (const id of ['menu', 'lesson']) await stale.press(id).ready();
    assert.equal(stale.snapshot.scene.name, 'lesson');
    first.playOn(2);
    stale.send({ type: 'attend', seen: false, focused: false });
    assert.equal(count(device.open(CLUB)), 3);
  });

  it('keeps a bare `persist` under the path that the game was dealt at', () => {
    const device = new Device();
    const tab = device.open({ ...CLUB, persist: '' }).playOn(1);
    tab.page.location.pathname = '/elsewhere';
    tab.playOn(1);
    const counts = ['/games', '/elsewhere'].map((key) =>
      count(device.open({ ...CLUB, persist: '' }, { address: `https://paper.example${key}` })),
    );
    assert.deepEqual(counts, [2, 0]);
  });

  it('gives two elements on one page a save each under a bare `persist`', () => {
    const device = new Device();
    const both = () => {
      const page = device.page();
      return [1, 2].map(() => device.open({ ...CLUB, persist: '' }, { page }));
    };
    both().forEach((tab, index) => tab.playOn(2 + index));
    assert.deepEqual(both().map(count), [2, 3]);
  });

  it('keeps a frame’s saves apart by the site that frames it', () => {
    const device = new Device();
    const framedBy = (foreignParent) => device.open(CLUB, { dataset: { foreignParent } });
    framedBy('https://a.example').playOn(4);
    framedBy('https://b.example').restart();
    assert.deepEqual(
      [count(framedBy('https://a.example')), count(framedBy('https://b.example')), count(device.open(CLUB))],
      [4, 0, 0],
    );
  });

  it('keeps every unfinished game, and the newest 20 that are finished', () => {
    const device = new Device();
    const ended = (seed) => device.open({ ...CLUB, setup: ENDING, seed: `ended ${seed}` });
    for (let seed = 0; seed < 25; seed++) device.open({ ...CLUB, seed }).playOn(1);
    // A clock that is set back does not make the newest games seem the oldest.
    device.moment -= 30 * DAY;
    for (let seed = 0; seed < 25; seed++) ended(seed).play(SNIP);
    assert.deepEqual(
      [0, 24].map((seed) => count(device.open({ ...CLUB, seed }))),
      [1, 1],
    );
    assert.deepEqual(
      [4, 5, 24].map((seed) => count(ended(seed))),
      [0, 1, 1],
    );
    assert.equal(ended(0).stats.played, 25);
  });

  it('gives up finished games first when storage is full, and an unfinished one last, with its attempt', () => {
    const device = new Device();
    const once = (seed) => device.open({ ...CLUB, seed, attempts: 1 });
    once('unfinished').playOn(20);
    once('finished').playOn();
    device.room = device.used;
    const tab = device.open(CLUB).playOn(1);
    assert.deepEqual(
      [count(once('unfinished')), once('finished').card, tab.errors, tab.warnings],
      [20, 'spent', [], []],
    );

    device.room = device.used;
    tab.playOn(1);
    const again = once('unfinished');
    assert.deepEqual([count(device.open(CLUB)), count(again), tab.warnings], [2, 0, ['made-room']]);
    assert.equal(again.play(WEAVE), undefined);
  });

  it('gives up nothing if that would not help, and tells the player', () => {
    const device = new Device();
    device.open({ ...CLUB, seed: 'b' }).playOn(20);
    const { setItem } = device.storage;
    const refused = device.open({ ...CLUB, seed: 'c' });
    device.storage.setItem = (key, text) => (text.includes('"seed":"c"') ? assert.fail('Full') : setItem(key, text));
    refused.playOn(2);
    assert.deepEqual([refused.errors, refused.snapshot.unsaved, refused.warnings], [['storage'], true, ['unsaved']]);
    assert.equal(count(device.open({ ...CLUB, seed: 'b' })), 20);
  });

  it('saves a game that ended while storage was full, once there is room, with no further move', () => {
    const device = new Device();
    const daily = { persist: 'club', seed: 'daily', setup: ENDING };
    device.room = 0;
    const tab = device.open(daily);
    tab.play(SNIP);
    device.room = Infinity;
    const later = tab.wait(5000) && device.open(daily);
    assert.deepEqual(
      [later.record, later.stats.played, later.stats.streak, tab.snapshot.unsaved],
      [tab.record, 1, 1, false],
    );
  });

  it('comes back to a game that was picked, unless the host has set another', () => {
    const device = new Device();
    const tab = device
      .open({ ...CLUB, picker: true })
      .press('picker', 'challenge-4')
      .playOn(1);
    assert.deepEqual(tab.reload().record, tab.record);
    assert.equal(device.open({ ...CLUB, picker: true, seed: 'reef' }).state.seed, 'reef');
    assert.equal(tab.reload().press('menu', 'own-game').reload().state.seed, 'harbor');
  });

  it('counts a game once, though it is finished again after an undo and a reload', () => {
    const device = new Device();
    const open = () => device.open({ ...CLUB, setup: ENDING, practice: true });
    const tab = open();
    tab.play(SNIP);
    tab.send('undo');
    const again = open();
    again.play(SNIP);
    assert.equal(again.stats.played, 1);
    again.restart();
    again.play(SNIP);
    assert.equal(again.stats.played, 2);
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
    const modeAfterReload = (persist) =>
      device.open({ ...CLUB, persist, tutorial: true }).snapshot.scene?.name ?? 'game';
    assert.deepEqual([modeAfterReload('club'), modeAfterReload('club')], ['lesson', 'lesson']);
    device.open({ ...CLUB, tutorial: true }).send('back-to-game');
    device.open({ ...CLUB, persist: 'other' }).playOn(1);
    assert.deepEqual([modeAfterReload('club'), modeAfterReload('other')], ['game', 'game']);
  });
});

describe('what the releases stored', () => {
  const fixture = (name) => JSON.parse(readFileSync(fromRoot(`test/fixtures/${name}.json`), 'utf8'));
  const SERIES = { persist: 'fixture', seed: 'daily', setup: ENDING, attempts: 1 };

  it('opens whole', () => {
    const device = new Device().holding(fixture('storage-1-series'));
    const daily = device.open(SERIES);
    const days = { '2027-03-09': { score: 8, rating: 'poor' }, '2027-03-10': { score: 8, rating: 'poor' } };
    assert.deepEqual(daily.stats, { best: 8, played: 2, streak: 2, longestStreak: 2, days });
    assert.deepEqual(
      [daily.state.over, daily.snapshot.game.last, daily.snapshot.preferred.guidance],
      [true, true, 'wants'],
    );
    const challenge = device.open({ persist: 'fixture', challenge: 1, picker: true }).press('picker');
    assert.equal(challenge.state.outcome, 'won');
    assert.match(challenge.buttons.find('challenge-1').label, /3 of 3 stars/);
    assert.deepEqual([...daily.errors, ...challenge.errors], []);
  });

  it('goes on from there', () => {
    const device = new Device('2027-03-11T09:00:00Z').holding(fixture('storage-1-series'));
    device.open(SERIES).play(SNIP);
    const { streak, played, days } = device.open(SERIES).stats;
    assert.deepEqual([streak, played, Object.keys(days).length], [3, 3, 3]);
  });

  it('keeps the one choice of untimed play in every puzzle, until it is changed there', () => {
    const device = new Device().holding({
      'shoal-puzzles:"club":settings': '{"version":1,"untimed":true,"palette":"bold"}',
    });
    const open = (puzzle) => device.open(CLUB, { puzzle });
    open(MAKO).send({ type: 'prefer', preferred: { untimed: false } });
    open(MAKO).send({ type: 'prefer', preferred: { muted: true } });
    const { untimed, palette } = open(MARLIN).snapshot.preferred;
    assert.deepEqual([open(MAKO).snapshot.preferred.untimed, untimed, palette], [false, true, 'bold']);
  });

  it('opens in a frame, where no site that frames it can wipe it', () => {
    const device = new Device().holding(fixture('storage-1-series'));
    const framedBy = (foreignParent) =>
      device.open({ persist: 'fixture', challenge: 1 }, { dataset: { foreignParent } });
    framedBy('https://b.example').restart();
    assert.deepEqual([framedBy('https://a.example').state.outcome, count(framedBy('https://b.example'))], ['won', 0]);
  });

  it('sets aside an entry of a later release, and writes nothing over it', () => {
    const device = new Device();
    device.open(CLUB).playOn(1);
    const key = [...device.entries.keys()].find((each) => each.includes(':game:'));
    device.entries.set(key, '{"version":3}');
    assert.deepEqual(device.open(CLUB).playOn(1).errors, ['unreadable-save']);
    assert.equal(
      [...device.entries].find(([each]) => each.startsWith('shoal-puzzles-unreadable:'))[1],
      '{"version":3}',
    );
  });
});
