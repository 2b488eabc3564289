/** The properties that every puzzle's rules and bot have. Each puzzle's tests call these with their own extras. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { times } from '../../src/core/lists.js';
import { botContract, rulesContract } from '../../src/testing/index.js';
import { sweep } from './sweep.js';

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

export function itPasses(checks) {
  for (const { name, run } of checks) it(name, run);
}

/** The public contract, with its options, and what the five promise beyond it. */
export function describeRules(rules, options) {
  describe(`${rules.name}: the contract of all rules`, () => {
    itPasses(rulesContract(rules, { ...options, keyOf: moveKey, games: sweep(1, 10) }));

    it('deals another game for another seed', () => {
      for (const difficulty of levelsOf(rules)) {
        const deal = (seed) => options.fields.map((field) => rules.start({ difficulty, seed })[field]);
        assert.notDeepEqual(deal('harbor'), deal('Harbor'));
      }
    });

    it('refuses a move with junk in any field, without throwing', () => {
      const state = rules.start({ seed: 'harbor' });
      const legal = rules.moves(state);
      const hostile = new Proxy({}, { get: () => assert.fail('a getter that throws') });
      assert.equal(rules.play(state, hostile).code, 'bad-move');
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
    });
  });
}

/** `test/package/bot-strength.test.ts` holds each bot to more, over many games. */
export function describeBot(rules, bot) {
  describe(`${rules.name}: the contract of all bots`, () => itPasses(botContract(rules, bot, { games: 3 })));
}
