/** Seeded random commands, held against a plain model of what must never be lost. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { verify } from '../../src/entries/core.js';
import { Random, seedState } from '../../src/core/random.js';
import { statsOf } from '../../src/engine/stats.js';
import { DAY, Device, MACKEREL, MAKO } from '../support/engine.js';
import { sweep } from '../support/sweep.js';

describe('any order of commands', () => {
  for (const puzzle of [MACKEREL, MAKO]) {
    it(`keeps ${puzzle.rules.name}’s record true, and tells of every change to what is on show`, () => {
      for (let run = 0; run < sweep(4, 40); run++) {
        const random = new Random(seedState(`commands ${run}`));
        const tab = new Device().open({ seed: 'harbor', practice: true, persist: 'club' }, { puzzle });
        const flag = () => random.below(3) > 0;
        const commands = [
          () => tab.play(random.pick([{ type: 'nonsense' }, ...puzzle.rules.moves(tab.snapshot.state)])),
          () => tab.play(random.pick([{ type: 'nonsense' }, ...puzzle.rules.moves(tab.snapshot.state)])),
          () => tab.wait(random.below(20_000)),
          () =>
            tab.send(
              random.pick([
                'undo',
                'redo',
                'hint',
                'start-clock',
                'pause-clock',
                'close-card',
                'back-to-game',
                'prepare',
              ]),
            ),
          () => tab.send(random.pick(['close-card', 'back-to-game'])),
          () => tab.send({ type: 'attend', seen: flag(), focused: flag() }),
          () =>
            tab.send(
              random.pick([
                { type: 'open-card', card: { is: 'menu' } },
                { type: 'open-lesson', name: 'lesson', step: random.below(4) },
                { type: 'open-replay', record: tab.record, play: flag() },
                { type: 'replay', do: random.pick(['play', 'pause', 'step', 'speed']) },
                { type: 'seek', position: random.below(9) - 2 },
                { type: 'load', record: flag() ? tab.record : '{' },
                { type: 'restart', by: 'player' },
                { type: 'choose', choice: flag() ? {} : { challenge: 1 + random.below(12) }, afresh: flag() },
                { type: 'prefer', preferences: { untimed: !flag() } },
              ]),
            ),
          () =>
            tab.set(
              random.pick([
                { paused: !flag() },
                { difficulty: 1 + random.below(2) },
                { timeLimit: flag() ? null : 30 },
                { persist: flag() ? 'club' : null },
              ]),
            ),
        ];
        for (let step = 0; step < 150; step++) {
          let shown = tab.snapshot.state;
          const from = tab.changes.length;
          random.pick(commands)();
          for (const change of tab.changes.slice(from)) {
            if (change.type === 'moved') assert.equal(change.before, shown);
            shown = change.type === 'moved' ? change.after : change.type === 'replaced' ? change.state : shown;
          }
          const { state, clock, live, cover, mode } = tab.snapshot;
          assert.equal(state, shown);
          assert.ok(!clock.running || (live && mode.is === 'game'), 'time passes only while the player can play');
          assert.ok(!(live && cover));
          if (step % 10 === 0) assert.deepEqual(verify(tab.record).state, tab.state);
        }
      }
    });
  }
});

describe('tabs that share a storage', () => {
  const SHORT = { cut: 22 };
  const KEYS = [
    ['a', '/'],
    ['b', '/'],
    ['', '/one'],
    ['', '/two'],
  ];

  for (let run = 0; run < sweep(6, 60); run++) {
    it(`lose no move, best score or streak, or else say so (${run})`, () => {
      const random = new Random(seedState(`tabs ${run}`));
      const device = new Device();
      /** By key: the record that each place must hold, the best score, and the days that were finished. */
      const model = new Map(KEYS.map((key) => [String(key), { records: new Map(), best: -Infinity, days: new Set() }]));
      const open = ([persist, path], seed) =>
        device.open({ persist, seed, setup: SHORT, practice: true }, { page: { key: path } });
      const start = () => {
        const [key, seed] = [random.pick(KEYS), random.pick(['x', 'daily', 'daily', null])];
        return Object.assign(open(key, seed), { key, seed });
      };
      const tabs = [start(), start(), start()];
      /** Full storage may cost the oldest saves, so from then on only the one just written is certain. */
      let wasFull = false;

      for (let step = 0; step < 200; step++) {
        const index = random.below(tabs.length);
        const tab = tabs[index];
        const from = tab.changes.length;
        random.pick([
          ...Array(10).fill(() => tab.playOn(1 + random.below(3))),
          () =>
            tab.send(
              random.pick(
                ['undo', 'hint', 'finish-yesterday'].slice(0, tab.snapshot.cover?.is === 'yesterday' ? 3 : 2),
              ),
            ),
          () => tab.restart(),
          () => tab.seed === null && tab.send({ type: 'load', record: tab.record, unlessFurther: true }),
          () => !tab.snapshot.unsaved && (tabs[index] = start()),
          () => (device.moment += random.pick([1, 1, 1, 1, -1, -40, 40]) * DAY),
          () => run % 2 && (device.room = random.below(2) ? Infinity : device.used),
        ])();
        wasFull ||= device.room < Infinity;

        const kept = model.get(String(tab.key));
        const changes = tab.changes.slice(from);
        const place = tab.seed === null ? null : tab.state.seed;
        const wrote = changes.some(({ type, cause }) => type === 'moved' || cause === 'undo' || cause === 'assist');
        if (changes.some(({ type }) => type === 'began') && !tab.record.moves.length) kept.records.delete(place);
        if (wasFull) kept.records.clear();
        if (tab.snapshot.unsaved) {
          assert.ok(
            tab.heard('notice').some(({ notice }) => notice === 'unsaved'),
            'the player is told',
          );
          kept.records.delete(place);
        } else if (wrote) {
          kept.records.set(place, tab.record);
          kept.best = Math.max(
            kept.best,
            ...tab
              .heard('moved')
              .filter(({ after }) => after.over)
              .map(({ after }) => after.score),
          );
          if (tab.state.over && tab.seed === 'daily' && Date.parse(place.slice(6)) <= device.moment)
            kept.days.add(place.slice(6));
        }

        // The check opens a copy of the device, so that looking changes nothing.
        const copy = Object.assign(new Device(), {
          entries: new Map(device.entries),
          moment: Date.parse('2040-01-01'),
        });
        const look = (seed) => copy.open({ persist: tab.key[0], seed, setup: SHORT }, { page: { key: tab.key[1] } });
        for (const [seed, record] of [...kept.records].slice(-5))
          assert.deepEqual(look(seed).record, record, `step ${step}`);
        const { best, days, longestStreak } = statsOf(look('x').snapshot);
        assert.ok((best ?? -Infinity) >= kept.best, `step ${step}: the best score is kept`);
        for (const day of kept.days) {
          assert.ok(days[day], `step ${step}: ${day} is kept`);
          let streak = 1;
          while (kept.days.has(new Date(Date.parse(day) + streak * DAY).toISOString().slice(0, 10))) streak++;
          assert.ok(longestStreak >= streak);
        }
      }
    });
  }
});
