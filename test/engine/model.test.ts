/** Seeded random commands, held against a plain model of what must never be lost. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect } from '../../src/entries/core.js';
import { Random, seedState } from '../../src/core/random.js';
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
              random.pick(['undo', 'redo', 'start-clock', 'pause-clock', 'close-card', 'back-to-game', 'prepare']),
            ),
          () => tab.send(random.pick(['close-card', 'back-to-game'])),
          () => tab.ask(random.pick(['hint', 'lesson'])),
          () => tab.ask('replay', { record: tab.record, play: flag() }),
          () => tab.send({ type: 'attend', seen: flag(), focused: flag() }),
          () =>
            tab.send(
              random.pick([
                { type: 'open-card', card: { name: 'menu' } },
                { type: 'steer-scene', action: random.pick(['play', 'rest', 'step', 'speed']) },
                { type: 'steer-scene', action: 'seek', value: random.below(9) - 2 },
                { type: 'load', record: flag() ? tab.record : '{' },
                { type: 'restart', by: 'player' },
                { type: 'choose', choice: flag() ? {} : { challenge: 1 + random.below(12) }, afresh: flag() },
                { type: 'prefer', preferred: { untimed: !flag() } },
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
          const { state, clock, live, card, scene } = tab.snapshot;
          assert.equal(state, shown);
          assert.ok(!clock.running || (live && !scene), 'time passes only while the player can play');
          assert.ok(!(live && card));
          if (step % 10 === 0) assert.deepEqual(inspect(tab.record).state, tab.state);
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
        device.open({ persist, seed, setup: SHORT, practice: true }, { address: `https://paper.example${path}` });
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
          () => tab.send(random.pick(['undo', 'hint'])),
          () => tab.card === 'yesterday' && tab.press('finish-yesterday'),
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
        if (changes.some(({ type }) => type === 'started') && !tab.record.moves.length) kept.records.delete(place);
        if (wasFull) kept.records.clear();
        if (tab.snapshot.unsaved) {
          assert.ok(tab.warnings.includes('unsaved'), 'the player is told');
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
          const ended = changes.some(({ type, after }) => type === 'moved' && after.over);
          const isToday = place === `daily-${tab.snapshot.today}` && tab.engine.attempt.note.on === tab.snapshot.today;
          if (ended && isToday) kept.days.add(tab.snapshot.today);
        }

        // The check opens a copy of the device, so that looking changes nothing.
        const copy = new Device('2040-01-01').holding(device.entries);
        const look = (seed) =>
          copy.open({ persist: tab.key[0], seed, setup: SHORT }, { address: `https://paper.example${tab.key[1]}` });
        for (const [seed, record] of [...kept.records].slice(-5))
          assert.deepEqual(look(seed).record, record, `step ${step}`);
        const { best, days, longestStreak } = look('x').stats;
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
