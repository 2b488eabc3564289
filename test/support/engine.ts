/** An engine in Node, with a storage, two clocks and a page that a test controls. */
import { suggest } from '../../src/entries/bots.js';
import { mackerel, mako } from '../../src/entries/core.js';
import { HostSettings } from '../../src/element/settings/host-settings.js';
import { Engine } from '../../src/engine/engine.js';
import { challenges } from '../../src/puzzles/mackerel/challenges/challenges.js';
import { lesson } from '../../src/puzzles/mackerel/teaching/teaching.js';
import { tips } from '../../src/puzzles/mackerel/view/tips.js';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const WEAVE = { type: 'weave', spool: 0 };
/** A position that one cut ends. */
export const ENDING = { rows: ['red', 'red'], cut: 23 };
export const SNIP = { type: 'snip', row: 0 };

const bot = (state) => (state.over ? [] : [suggest(state)]);

export const MACKEREL = { rules: mackerel, tips, teaching: { bot, lessons: { lesson }, challenges } };
export const MAKO = {
  rules: mako,
  tips: () => [],
  clock: {
    speed: 0.4,
    due: ({ hold, timeLeft }) => hold || timeLeft,
    countdown: ({ hold, timeLeft }) => hold + timeLeft,
  },
  guidance: { levels: ['full', 'wants', 'none'], defaultFor: (level) => (level < 3 ? 'full' : 'none') },
  teaching: { bot, lessons: {}, challenges: [] },
};

/** One device: what its tabs share. `room` is the most characters that its storage holds. */
export class Device {
  entries = new Map();
  room = Infinity;
  now = 1000;
  moment = Date.parse('2027-03-10T12:00:00Z');
  seeds = 0;

  get used() {
    return [...this.entries].reduce((total, [key, text]) => total + key.length + text.length, 0);
  }

  storage = {
    get: (key) => this.entries.get(key) ?? null,
    set: (key, text) => {
      const old = this.entries.get(key);
      const growth = old === undefined ? key.length + text.length : text.length - old.length;
      if (growth > 0 && this.used + growth > this.room) throw new Error('The quota is used up.');
      this.entries.set(key, text);
    },
    remove: (key) => void this.entries.delete(key),
    keys: () => [...this.entries.keys()],
  };

  open(attributes = {}, options = {}) {
    return new Tab(this, attributes, options);
  }
}

/** One element's engine. `changes` lists all that it has reported. */
export class Tab {
  changes = [];

  constructor(device, attributes, { puzzle = MACKEREL, page = { key: '/games' }, seat = 1, equipped = true }) {
    const ports = {
      storage: device.storage,
      randomSeed: () => `random-${++device.seeds}`,
      pageKey: () => this.page,
      seat: () => seat,
    };
    Object.assign(this, { device, page, puzzle, settings: new HostSettings(puzzle) });
    this.engine = new Engine(puzzle, ports, equipped ? puzzle.teaching : undefined);
    this.set(attributes);
    this.send({ type: 'attend', seen: true, focused: true });
  }

  get snapshot() {
    return this.engine.snapshot;
  }

  get record() {
    return JSON.parse(this.snapshot.game.record());
  }

  get state() {
    return this.snapshot.game.state;
  }

  set(attributes) {
    for (const [name, value] of Object.entries(attributes)) this.settings.set(name, value);
    const adopted = this.changes.length ? this.snapshot.adopted : {};
    return this.send({ type: 'configure', ...this.settings.take(adopted, this.device.moment) });
  }

  send(command) {
    const changes = this.engine.dispatch(typeof command === 'string' ? { type: command } : command, this.device);
    this.changes.push(...changes);
    return changes;
  }

  /** Returns the code of a refusal, if there is one. */
  play(...moves) {
    return this.send({ type: 'play', moves }).find(({ type }) => type === 'refused')?.refusal.code;
  }

  playOn(count = Infinity) {
    for (let left = count; left > 0 && !this.state.over; left--) if (this.play(suggest(this.state))) break;
    return this;
  }

  restart(by = 'player') {
    return this.send({ type: 'restart', by });
  }

  /** Lets time pass, with a tick whenever the engine has asked for one. */
  wait(ms) {
    const { device } = this;
    const advanceTo = (now) => Object.assign(device, { now, moment: device.moment + now - device.now });
    const end = device.now + ms;
    while ((this.snapshot.dueAt ?? Infinity) <= end) {
      advanceTo(Math.max(device.now, this.snapshot.dueAt));
      this.send('tick');
    }
    advanceTo(end);
  }

  heard(type) {
    return this.changes.filter((change) => change.type === type);
  }
}
