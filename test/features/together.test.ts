/**
 * Seeded visits with any mix of settings, reloads, links, tabs and midnights. No game is lost, no attempt is gained, and
 * no day is entered by another game than that day's.
 */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Random, seedState } from '../../src/core/random.js';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { continues, inspect, verify } from '../../src/entries/core.js';
import { DAY, Device, HOUR } from '../support/engine.js';
import { sweep } from '../support/sweep.js';

const SHORT = { setup: { cut: 22 }, moveLimit: 4 };
const HOST_GAMES = [{ seed: 'daily', ...SHORT }, { challenge: 'daily' }, { seed: 'harbor', ...SHORT }, SHORT];
const FRIEND_GAMES = [...HOST_GAMES, { seed: 'daily', ...SHORT, moveLimit: 1 }, { challenge: 2 }];
const ANY_ASSIST = ['undo', 'hint', 'untimed'];

class Visitor {
  /** By game: the last record that a tab showed of it, while it is unfinished. */
  unfinished = new Map();
  /** By game: how often a first move has been made in it. */
  begun = new Map();
  /** The records that have ended, and all that were ever seen, for a host to hand back. */
  ended = [];
  records = [];
  seen = new WeakMap();

  constructor(run) {
    const random = new Random(seedState(`together ${run}`));
    this.random = random;
    this.device = new Device(`2027-03-10T${10 + random.below(13)}:55:00Z`);
    this.host = {
      ...HOST_GAMES[run % HOST_GAMES.length],
      persist: 'paper',
      shareUrl: '',
      attempts: random.pick([null, 1, 2]),
      picker: random.below(3) > 0,
      practice: random.below(2) > 0,
      timeZone: random.pick([null, 'America/Los_Angeles']),
    };
  }

  async friendsLink() {
    const device = new Device(new Date(this.device.moment - this.random.below(2) * DAY).toISOString());
    const game = this.random.pick(FRIEND_GAMES);
    return (await device.load({ ...game, shareUrl: '', timeZone: this.host.timeZone })).playOn().link;
  }

  /** Does one thing, and returns the tab that is then in this one's place. */
  async act(tab) {
    const { random, device, host } = this;
    const pressAny = () => tab.press(random.pick(tab.offered.filter((id) => !/share|copy|save|load|month/.test(id))));
    const after = await random.pick([
      ...Array(6).fill(() => tab.snapshot.live && tab.playOn(1)),
      ...Array(6).fill(pressAny),
      () => tab.restart('host'),
      () => tab.reload(),
      () => tab.reload(),
      async () => device.open(host, { address: await this.friendsLink() }),
      () => this.records.length && tab.send({ type: 'load', record: random.pick(this.records), unlessFurther: true }),
      () => (device.moment += random.pick([HOUR / 6, 5 * HOUR, DAY])) && tab.send('tick'),
    ])();
    return (after?.ready ? after : tab).ready();
  }

  /** Takes note of what a tab has reported since it was last looked at. */
  follow(tab) {
    const changes = tab.changes.slice(this.seen.get(tab) ?? 0);
    const { identity, begun, state } = tab.snapshot.game;
    this.seen.set(tab, tab.changes.length);
    if (changes.some(({ type }) => type === 'begun'))
      this.begun.set(identity.id, (this.begun.get(identity.id) ?? 0) + 1);
    if (changes.some(({ type, game }) => type === 'moved' && game?.state.over)) this.ended.push(tab.record);
    if (!changes.some(({ type }) => ['moved', 'started', 'changed'].includes(type))) return;
    this.records.push(tab.record);
    // A random game has one place, which the next takes over if the player gives this one up.
    const place = identity.random ? identity.kind : identity.id;
    if (begun && !state.over) this.unfinished.set(place, { identity, record: tab.record });
    else this.unfinished.delete(place);
  }

  isHostsGame(record, date) {
    const { challenge, seed } = this.host;
    const short = { setup: SHORT.setup, goal: { moves: SHORT.moveLimit } };
    const day = challenge
      ? dailyChallenge('mackerel', date)
      : { ...short, seed: seed === 'daily' ? `daily-${date}` : seed };
    return !!(challenge ?? seed) && verify(record, { ...day, allowAssists: ANY_ASSIST }).ok;
  }

  check(tab) {
    const { store } = tab.engine.attempt;
    for (const { identity, record } of this.unfinished.values()) {
      const text = this.device.entries.get(
        `shoal-puzzles:"paper":mackerel:game:${identity.random ? identity.kind : identity.id}`,
      );
      assert.ok(continues(record, JSON.parse(text).record), `the game of ${record.seed} is kept`);
    }

    const { identity } = tab.snapshot.game;
    const isLimited =
      this.host.attempts && tab.state.over && this.isHostsGame(tab.record, identity.day?.date ?? tab.snapshot.today);
    if (isLimited) assert.ok((this.begun.get(identity.id) ?? 0) <= this.host.attempts, 'no attempt is gained');

    const isTheDays = {
      days: (record, date) => this.host.seed === 'daily' && this.isHostsGame(record, date),
      puzzles: (record, date) => verify(record, { ...dailyChallenge('mackerel', date), allowAssists: ANY_ASSIST }).ok,
    };
    for (const [diary, holds] of Object.entries(isTheDays)) {
      for (const [date, { score }] of Object.entries(store.read(`mackerel:${diary}:`)?.days ?? {})) {
        assert.ok(
          this.ended.some((record) => record.score === score && holds(record, date)),
          `${date} was entered by its own game`,
        );
      }
    }
    assert.equal(inspect(tab.record).score, tab.state.score);
    assert.deepEqual(
      tab.errors.filter((code) => code !== 'no-attempts'),
      [],
    );
  }
}

for (let run = 0; run < sweep(8, 120); run++) {
  it(`the features hold together (${run})`, async () => {
    const visitor = new Visitor(run);
    const tabs = [await visitor.device.load(visitor.host), await visitor.device.load(visitor.host)];
    for (let step = 0; step < 150; step++) {
      const index = Number(visitor.random.below(5) === 0);
      // A tab that the player comes back to looks at its save before it takes any input.
      tabs[index].send({ type: 'attend', seen: true, focused: true });
      visitor.follow(await tabs[index].ready());
      tabs[index] = await visitor.act(tabs[index]);
      visitor.follow(tabs[index]);
      visitor.check(tabs[index]);
    }
    assert.ok(visitor.begun.size > 1, 'more than one game was played');
  });
}
