/** The properties that every puzzle's rules and bot have. Each puzzle's tests call these with their own extras. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { playGame, quantile, randomPlayer, seeds } from '../../scripts/ratings/players.js';
import { playMany, scoresOf } from '../../scripts/ratings/study.js';
import { sum, times } from '../../src/core/lists.js';
import { seedState } from '../../src/core/random.js';
import { RATINGS } from '../../src/core/rating.js';
import { FULL, sweep } from './sweep.js';

export function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const levelsOf = (rules) => times(rules.maxDifficulty, (index) => index + 1);

/** Plays moves that must all be legal, and returns the last state, all events, and the points that they made. */
export function playAll(rules, from, ...moves) {
  let state = from;
  const events = [];
  for (const move of moves) {
    const result = rules.play(deepFreeze(state), move);
    assert.ok(result.ok, `${JSON.stringify(move)}: ${result.reason}`);
    state = result.state;
    events.push(...result.events);
  }
  return { state, events, points: state.score - from.score };
}

/** The same for a move whose lists are in any order. */
const moveKey = (move) =>
  JSON.stringify(
    Object.entries(move)
      .sort()
      .map(([key, value]) => [key, Array.isArray(value) && Array.isArray(value[0]) ? value.map(String).sort() : value]),
  );

/**
 * `fields` lists the public fields. `invariant(before, move, after, events)` asserts the puzzle's own laws at each step.
 * `variants` are further settings (options, dense setups) to play from. `steps` bounds a walk.
 */
export function describeRules(rules, { fields, invariant = () => {}, variants = [], steps = 150 }) {
  const starts = [...levelsOf(rules).map((difficulty) => ({ difficulty })), ...variants];

  function walk(visit) {
    for (const [index, settings] of starts.entries()) {
      for (const seed of seeds(sweep(1, 10))) {
        const player = randomPlayer(rules, seed + index);
        let state = deepFreeze(rules.start({ ...settings, seed }));
        for (let step = 0; step < steps && !state.over; step++) {
          const [move] = rules.timed && step % 4 === 3 ? [{ type: 'wait', ms: 37 * step }] : player(state);
          const result = rules.play(state, deepFreeze(move));
          assert.ok(result.ok, `${JSON.stringify(move)} is listed but refused: ${result.reason}`);
          visit(state, move, deepFreeze(result), step);
          state = result.state;
        }
      }
    }
  }

  describe(`${rules.name}: the contract of all rules`, () => {
    it('deals one game for one seed, and another for another', () => {
      for (const difficulty of levelsOf(rules)) {
        const deal = (seed) => fields.map((field) => rules.start({ difficulty, seed })[field]);
        assert.deepEqual(deal('harbor'), deal('harbor'));
        assert.notDeepEqual(deal('harbor'), deal('Harbor'));
      }
    });

    it('keeps its laws at every step, with score events that add up, in plain JSON', () => {
      walk((before, move, { state, events }) => {
        assert.equal(sum(events.filter((e) => e.type === 'score').map((e) => e.points)), state.score - before.score);
        assert.ok(Number.isSafeInteger(state.score));
        assert.deepEqual(rules.play(viaJson(before), viaJson(move)), viaJson({ ok: true, state, events }));
        assert.ok(RATINGS.includes(rules.rate(state)));
        invariant(before, move, state, events);
      });
    });

    it('accepts the moves that it lists, and refuses those of earlier positions that it does not', () => {
      let earlier = [];
      walk((before, _move, _result, step) => {
        if (step % 10 !== 2) return;
        const moves = rules.moves(before);
        const listed = new Set(moves.map(moveKey));
        assert.equal(listed.size, moves.length, 'a move is listed twice');
        const sample = moves.filter((_, i) => (i + step) % Math.ceil(moves.length / 40) === 0);
        for (const move of [...sample, ...earlier]) {
          const result = rules.play(before, move);
          assert.equal(result.ok, listed.has(moveKey(move)), JSON.stringify(move));
          if (!result.ok) assert.ok(result.code && result.reason);
        }
        earlier = sample;
      });
    });

    it('takes any position of play as a setup', () => {
      walk((_before, _move, { state }, step) => {
        if (step % 10 !== 5 || state.over) return;
        const setup = Object.fromEntries(fields.map((field) => [field, state[field]]));
        const again = rules.start({ difficulty: state.difficulty, options: state.options, seed: 'other', setup });
        for (const field of fields) assert.deepEqual(again[field], state[field], field);
      });
    });

    it('refuses whatever is not a move, without throwing', () => {
      const state = rules.start({ seed: 'harbor' });
      const legal = rules.moves(state);
      const hostile = new Proxy({}, { get: () => assert.fail('a getter that throws') });
      for (const move of [
        undefined,
        null,
        3,
        'go',
        [],
        {},
        { type: 'constructor' },
        { type: 'wait', ms: 0.5 },
        hostile,
      ]) {
        assert.equal(rules.play(state, move).code, 'bad-move');
      }
      const bent = fc.tuple(fc.constantFrom(...legal), fc.nat(), fc.anything()).map(([move, nth, junk]) => {
        const keys = Object.keys(move);
        return { ...move, [keys[nth % keys.length]]: junk };
      });
      const listed = new Set(legal.map(moveKey));
      fc.assert(
        fc.property(bent, (move) => !rules.play(state, move).ok || listed.has(moveKey(move))),
        { seed: 1, numRuns: sweep(300, 5000) },
      );
    });

    it('names the bad field of its settings', () => {
      const bad = {
        difficulty: rules.maxDifficulty + 1,
        seed: 7,
        rules: 99,
        options: { nope: 1 },
        setup: { score: 5 },
      };
      for (const [field, value] of Object.entries(bad)) {
        assert.throws(() => rules.start({ seed: 'a', [field]: value }), { name: 'RangeError', message: RegExp(field) });
      }
      for (const field of fields) {
        const settings = { seed: 'a', setup: { [field]: 'nonsense' } };
        assert.throws(() => rules.start(settings), { name: 'RangeError', message: RegExp(`setup.${field}`) });
      }
    });

    if (rules.timed) {
      it('plays two waits as one wait of their sum', () => {
        walk((before, _move, _result, step) => {
          if (step % 10 !== 1) return;
          const [a, b] = [step * 331, 40_000 - step * 97].map((ms) => ({ type: 'wait', ms: Math.abs(ms) }));
          const first = playAll(rules, before, a).state;
          const second = first.over ? first : playAll(rules, first, b).state;
          assert.deepEqual(second, playAll(rules, before, { type: 'wait', ms: a.ms + b.ms }).state);
        });
      });

      it('comes to rest in the longest wait', () => {
        for (const difficulty of levelsOf(rules)) {
          const { state } = playAll(rules, rules.start({ difficulty, seed: 'a' }), { type: 'wait', ms: 2 ** 53 - 1 });
          if (!state.over) assert.deepEqual(playAll(rules, state, { type: 'wait', ms: 1e6 }).state, state);
        }
      });
    }
  });
}

/** `floors` maps a level to the median that the bot must reach over 100 seeds. */
export function describeBot(rules, bot, { floors = {} } = {}) {
  describe(`${rules.name}: the contract of all bots`, () => {
    it('sees only public fields, and keeps to its plan', () => {
      for (const difficulty of [1, rules.maxDifficulty]) {
        let asked = 0;
        const watched = (state) => {
          const action = bot(deepFreeze(state));
          if (asked++ % sweep(4, 1)) return action;
          assert.deepEqual(bot({ ...viaJson(state), seed: 'other', random: seedState('other') }), action);
          const next = rules.play(state, action[0]).state;
          if (action.length > 1) assert.deepEqual(bot(next), action.slice(1));
          return action;
        };
        const { state } = playGame(rules, { difficulty, seed: 'harbor' }, watched);
        assert.ok(state.over);
        assert.deepEqual(bot(state), []);
      }
    });

    for (const difficulty of sweep([1, rules.maxDifficulty], levelsOf(rules))) {
      it(`finishes every game at level ${difficulty}, and beats random play`, () => {
        const games = playMany(rules, { difficulty }, () => bot, sweep(3, 100));
        const random = playMany(rules, { difficulty }, (seed) => randomPlayer(rules, seed), sweep(3, 100));
        assert.ok([...games, ...random].every(({ state }) => state.over));
        const median = quantile(scoresOf(games), 0.5);
        assert.ok(median > quantile(scoresOf(random), 0.95), `the bot's median is ${median}`);
      });

      if (!(difficulty in floors)) continue;
      const skip = !FULL && 'a median needs the 100 games of the full run';
      it(`reaches a median of ${floors[difficulty]} at level ${difficulty}`, { skip }, () => {
        const median = quantile(scoresOf(playMany(rules, { difficulty }, () => bot, 100)), 0.5);
        assert.ok(median >= floors[difficulty], `only ${median}`);
      });
    }
  });
}
