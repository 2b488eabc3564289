/** Seeded mutations of real records and setups. Nothing may throw, and nothing may pass that the rules do not bear out. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playGame, randomPlayer } from '../../scripts/ratings/players.js';
import { inspect } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { Random, seedState } from '../../src/core/random.js';
import { playedRecord, setupOf } from '../cli/records.js';
import { deepFreeze, levelsOf, viaJson } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

const JUNK = [null, true, 0, -1, 0.5, 999, 2 ** 31, 2 ** 53 - 1, 1e308, '', '1', 'constructor', '\ud800', [], [[]], {}];

/** Every place in a JSON value, as its holder and key. */
const places = (value) =>
  Object.entries(value).flatMap(([key, each]) => [
    [value, key],
    ...(each && typeof each === 'object' ? places(each) : []),
  ]);

/** A copy with up to three changes. Most are near misses, which reach further into the rules than junk does. */
function mutate(original, random) {
  const copy = viaJson(original);
  for (let left = random.between(1, 3); left > 0; left--) {
    const all = places(copy);
    if (!all.length) break;
    const [holder, key] = random.pick(random.chance(1, 6) ? all.filter(([each]) => each === copy) : all);
    const value = holder[key];
    const alike = () =>
      viaJson(random.pick(all.map(([each, at]) => each[at]).filter((each) => typeof each === typeof value)));
    const nudged = () => {
      if (typeof value === 'number') return value + random.pick([-2, -1, 1, 2]);
      return typeof value === 'string' ? random.shuffle([...value]).join('') : alike();
    };
    random.pick([
      () => (holder[key] = viaJson(random.pick(JUNK))),
      () => (holder[key] = alike()),
      () => (holder[key] = nudged()),
      () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key)),
      () => (Array.isArray(holder) ? holder.push(viaJson(value)) : (holder[key] = nudged())),
    ])();
  }
  return copy;
}

function mutateText(text, random) {
  const at = random.below(text.length);
  const insert = random.pick(['', '"', '\\', '[', '}', ',', '-', '0', '9', 'e9', '\0', '"__proto__":{},']);
  return text.slice(0, at) + insert + text.slice(at + random.pick([0, 1, 1, 20, text.length]));
}

/** The score of a record's moves, worked out apart from `inspect`. */
function replayedScore(record) {
  const rules = PUZZLES.find(({ name }) => name === record.puzzle);
  let state = rules.start(record);
  for (const move of record.moves) state = rules.play(state, move).state;
  return state.score;
}

for (const rules of PUZZLES) {
  describe(`${rules.name}, fuzzed`, () => {
    it('inspect refuses a mutated record, or else its moves do give its score', () => {
      const outcomes = new Set();
      for (const difficulty of levelsOf(rules)) {
        const random = new Random(seedState(`records/${difficulty}`));
        const { record } = playedRecord(rules, { difficulty }, sweep(15, 60));
        for (let round = 0; round < sweep(60, 1000); round++) {
          const text = round % 3 ? JSON.stringify(mutate(record, random)) : mutateText(JSON.stringify(record), random);
          const result = inspect(text);
          outcomes.add(result.code ?? 'ok');
          if (result.ok) {
            const passed = JSON.parse(text);
            assert.deepEqual([result.score, passed.score], Array(2).fill(replayedScore(passed)), text);
          } else assert.ok(result.code && result.reason.length < 300, text);
        }
      }
      for (const outcome of ['ok', 'bad-json', 'bad-record', 'illegal-move']) assert.ok(outcomes.has(outcome), outcome);
    });

    it('a mutated setup is refused by name, or else deals a game that can be played', () => {
      const outcomes = new Set();
      for (const difficulty of levelsOf(rules)) {
        const random = new Random(seedState(`setups/${difficulty}`));
        const real = [0, 6].map((moves) => setupOf(rules, playedRecord(rules, { difficulty }, moves).state));
        for (let round = 0; round < sweep(60, 1500); round++) {
          const settings = deepFreeze({ difficulty, seed: 'fuzz', setup: mutate(random.pick(real), random) });
          const shown = JSON.stringify(settings);
          try {
            rules.start(settings);
          } catch (error) {
            assert.match(String(error), /^RangeError: setup\b.* must /, `${error.stack} in ${shown}`);
            outcomes.add('refused');
            continue;
          }
          const { state } = playGame(rules, settings, randomPlayer(rules, shown), 5);
          const later = rules.timed && !state.over ? rules.play(state, { type: 'wait', ms: 2 ** 53 - 1 }).state : state;
          assert.deepEqual(viaJson(later), later, shown);
          assert.ok(Number.isSafeInteger(later.score), shown);
          outcomes.add('played');
        }
      }
      assert.equal(outcomes.size, 2);
    });
  });
}
