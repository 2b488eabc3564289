/** An engine with all its features in Node, with a storage, two clocks and a page that a test controls. */
import { ButtonBoard } from '../../src/element/button-board.js';
import { translatorFor } from '../../src/element/language.js';
import { HostSettings } from '../../src/element/settings/host-settings.js';
import { Engine } from '../../src/engine/engine.js';
import { suggest } from '../../src/entries/bots.js';
import { FEATURES } from '../../src/features/list.js';
import * as elements from '../../src/puzzles/all/elements.js';

process.env.TZ = 'UTC';
for (const element of Object.values(elements)) await element.preload();

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEAVE = { type: 'weave', spool: 0 };
/** A position that one cut ends. */
export const ENDING = { rows: ['red', 'red'], cut: 23 };
export const SNIP = { type: 'snip', row: 0 };

export const ALL = Object.values(elements).map(({ puzzle }) => puzzle);
export const MACKEREL = elements.PuzzleMackerel.puzzle;
export const MAKO = elements.PuzzleMako.puzzle;
export const MARLIN = elements.PuzzleMarlin.puzzle;
export const SNOOK = elements.PuzzleSnook.puzzle;

/** One device: what its tabs share. `room` is the most characters that its storage holds. */
export class Device {
  entries = new Map();
  room = Infinity;
  now = 1000;
  seeds = 0;

  constructor(time = '2027-03-10T12:00:00Z') {
    const { entries } = this;
    this.moment = Date.parse(time);
    this.storage = {
      getItem: (key) => entries.get(key) ?? null,
      setItem: (key, text) => {
        const old = entries.get(key);
        const growth = old === undefined ? key.length + text.length : text.length - old.length;
        if (growth > 0 && this.used + growth > this.room) throw new Error('The quota is used up.');
        entries.set(key, text);
      },
      removeItem: (key) => void entries.delete(key),
      key: (index) => [...entries.keys()][index],
      get length() {
        return entries.size;
      },
    };
  }

  get used() {
    return [...this.entries].reduce((total, [key, text]) => total + key.length + text.length, 0);
  }

  /** Fills the storage from an object, or from another device's entries. */
  holding(entries) {
    for (const [key, text] of entries instanceof Map ? entries : Object.entries(entries)) this.entries.set(key, text);
    return this;
  }

  /** A window on this device. */
  page(address = 'https://paper.example/games', canonical = undefined) {
    const page = {
      localStorage: this.storage,
      location: new URL(address),
      history: { replaceState: (_state, _title, href) => (page.location = new URL(href)) },
      document: {
        baseURI: address,
        querySelector: () => canonical && { href: canonical },
        getElementsByTagName: () => [],
      },
    };
    return page;
  }

  open(attributes = {}, options = {}) {
    return new Tab(this, attributes, options);
  }

  /** The same, for a game that has to be fetched, as a day's puzzle is. */
  load(attributes, options) {
    return this.open(attributes, options).ready();
  }
}

/** One element's engine. `changes` lists all that it has reported. */
export class Tab {
  changes = [];
  faults = [];

  constructor(device, attributes, options) {
    const { puzzle = MACKEREL, address, page = device.page(address), dataset = {}, features = FEATURES } = options;
    const ports = {
      element: { isConnected: true, dataset },
      window: () => this.page,
      screen: () => this.screen,
      send: (command) => this.send(command),
      randomSeed: () => `random-${++device.seeds}`,
    };
    Object.assign(this, { device, attributes: {}, options, page, puzzle, settings: new HostSettings(puzzle) });
    this.engine = new Engine(puzzle, ports, features);
    this.buttons = new ButtonBoard({ entries: features, screen: ports.screen });
    this.set(attributes);
    this.send({ type: 'attend', seen: true, focused: true });
  }

  /** Waits until nothing is on its way. */
  async ready() {
    while (this.engine.features.busy) await this.engine.features.nextArrival();
    return this;
  }

  /** The same tag, at the address that this page now has. */
  reload() {
    this.send({ type: 'attend', seen: false, focused: false });
    return this.device.open(this.attributes, { ...this.options, page: undefined, address: this.page.location.href });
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

  get card() {
    return this.snapshot.card?.name;
  }

  get stats() {
    const { best = null, played = 0 } = this.snapshot.history.tally(this.snapshot.game.identity) ?? {};
    return Object.assign({ best, played }, ...this.engine.features.all.map((feature) => feature.stats?.()));
  }

  /** As the element's, with no view. */
  get screen() {
    const { engine, puzzle } = this;
    const features = engine.features.all;
    const translator = translatorFor('en', puzzle, [...features, ...FEATURES]);
    const screen = {
      snapshot: this.snapshot,
      puzzle,
      features,
      host: this.settings.values,
      view: { actions: () => [] },
      lang: 'en',
      t: (key, params) => translator.t(key, params),
      buttons: () => this.buttons.list(screen),
      lines: (place) => features.flatMap((feature) => feature.lines?.(place, screen) ?? []).filter(Boolean),
      send: (command) => this.send(command),
      offers: (request) => engine.features.offers(request),
      lacks: (request) => engine.features.lacks(request),
      ask: (request, value) => void this.ask(request, value),
      restart: () => this.restart(),
      update: () => this.ready(),
    };
    return screen;
  }

  /** The link that the end card would share. */
  get link() {
    return this.screen.lines('link')[0];
  }

  get errors() {
    return [...this.faults, ...this.heard('error')].map(({ code }) => code);
  }

  get warnings() {
    return this.heard('warning').map(({ warning }) => warning);
  }

  /** The ids of the buttons that can be pressed. */
  get offered() {
    return this.screen.buttons().flatMap(({ id, disabled }) => (disabled ? [] : id));
  }

  /** Presses buttons in turn. It throws for one that is not on offer. */
  press(...ids) {
    for (const id of ids) if (!this.buttons.press(id, 'scripted')) throw new Error(`No ${id} among ${this.offered}.`);
    return this;
  }

  ask(request, value) {
    return this.engine.features.ask(request, value);
  }

  set(attributes) {
    Object.assign(this.attributes, attributes);
    for (const [name, value] of Object.entries(attributes)) this.settings.set(name, value);
    const update = this.settings.take(this.engine.configured ? this.snapshot.chosen : {}, this.device.moment);
    this.faults.push(...update.errors);
    return this.send({ type: 'configure', ...update });
  }

  send(command) {
    const { now, moment } = this.device;
    const changes = this.engine.dispatch(typeof command === 'string' ? { type: command } : command, { now, moment });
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

  /** Plays the best line of a day's puzzle. */
  solve() {
    this.play(...this.snapshot.game.identity.challenge.best);
    return this;
  }

  /** Ends a day's puzzle with no star, by always making the move that scores least. */
  fail() {
    const { rules } = this.puzzle;
    const scoreAfter = (move) => rules.play(this.state, move).state.score;
    while (!this.state.over) this.play(rules.moves(this.state).sort((a, b) => scoreAfter(a) - scoreAfter(b))[0]);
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
    return this;
  }

  heard(type) {
    return this.changes.filter((change) => change.type === type);
  }
}
