import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createVerifier, defineRules, int, object, range, waitShapes } from '../../src/core/index.js';
import { MAX_MOVES } from '../../src/core/limits.js';
import { mackerel } from '../../src/entries/core.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { playedRecord } from '../cli/records.js';
import { pike, pikeDefinition } from './pike.js';

const setup = { stones: [3, 4] };

describe('versions of the rules', () => {
  it('deals the newest unless told another, and plays each game by its own', () => {
    const take = (rules) => pike.play(pike.start({ seed: '', setup, rules }), { type: 'take', index: 0 }).state;
    const facts = [undefined, 1, 2].map(take).map(({ rules, score, options }) => [rules, score, options]);
    assert.deepEqual(facts, [
      [2, 6, { factor: 2 }],
      [1, 3, {}],
      [2, 6, { factor: 2 }],
    ]);
  });

  it("gives one version's own options and levels", () => {
    const first = pike.at(1);
    assert.deepEqual([first.version, first.maxDifficulty, first.options], [1, 1, {}]);
    assert.deepEqual([pike.version, pike.maxDifficulty, first.at(2)], [2, 3, pike]);
    assert.equal(first.start({ seed: '' }).rules, 1);
    assert.throws(() => pike.start({ seed: '', rules: 1, difficulty: 2 }), /difficulty must/);
    assert.throws(() => pike.start({ seed: '', rules: 1, options: { factor: 2 } }), /options must not have "factor"/);
    assert.throws(() => pike.at(3), /rules must be a whole number from 1 to 2/);
  });

  it('verifies an old record under its own version', () => {
    const { verify } = createVerifier(pike, mackerel);
    const { record } = playedRecord(pike, { rules: 1, setup });
    assert.equal(verify(record, { setup }).score, 7);
    assert.equal(verify(record, { setup, rules: 2 }).code, 'unexpected-game');
    assert.equal(verify({ ...record, rules: 2 }, { setup }).code, 'wrong-score');
    assert.equal(verify({ ...record, rules: 3 }, { setup }).code, 'unknown-rules');
  });
});

describe('a tiny definition', () => {
  it('gets a reason for a code with no words, and a rating with no scale', () => {
    const state = pike.start({ seed: '', setup });
    assert.deepEqual(pike.play(state, { type: 'take', index: 5 }), { ok: false, code: 'no-stone', reason: 'no-stone' });
    assert.deepEqual([pike.standing, pike.rate(state), pike.rate({ ...state, score: 9 })], [undefined, 'poor', 'good']);
  });

  it('may have moves that hold objects, and a setup that names every square', () => {
    const square = object({ x: int(0, 9), y: int(0, 9) });
    const dragging = defineRules({
      ...pikeDefinition,
      setupShapes: { squares: (value) => value },
      moveShapes: { drag: { from: square, to: square } },
      apply: () => undefined,
    });
    const squares = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`s${index}`, { kind: 1 }]));
    const moves = Array(MAX_MOVES).fill({ type: 'drag', from: { x: 1, y: 2 }, to: { x: 3, y: 4 } });
    const record = { ...playedRecord(dragging, { setup: { squares } }, 0).record, moves };
    assert.equal(createVerifier(dragging).inspect(JSON.stringify(record)).ok, true);
  });
});

it('the work that a record’s waits may cause is limited', () => {
  const ticking = defineRules({
    ...pikeDefinition,
    moveShapes: { wait: waitShapes },
    apply: ({ emit }, { ms }) => range(ms).forEach(() => emit({ type: 'tick' })),
  });
  const { record } = playedRecord(ticking, {}, 0);
  const codeOf = (...waits) =>
    createVerifier(ticking).inspect({ ...record, moves: waits.map((ms) => ({ type: 'wait', ms })) }).code;
  assert.deepEqual([codeOf(20_000, 10_000), codeOf(20_000, 10_001)], [undefined, 'too-many-moves']);
});

describe('a mistake in a definition', () => {
  const spec = { default: 1, min: 1, max: 2 };
  const taken = 'seed difficulty rules target moves date theme lang title id timeLimit'.split(' ');
  const mistakes = [
    [{ name: 'Pike Two' }, /^name must be lowercase/],
    [{ name: undefined }, /^name must/],
    [{ maxDifficulty: 0 }, /^pike.maxDifficulty must/],
    [{ apply: undefined }, /^pike.apply must be a function/],
    [{ moveShapes: undefined }, /^pike.moveShapes must/],
    [{ options: { 'board-size': spec } }, /board-size must be named in camel case/],
    [{ options: { size: { ...spec, default: 3 } } }, /^pike.options.size.default must be a whole number from 1 to 2/],
    [{ options: { size: { default: 'big', choices: ['small'] } } }, /size.default must be one of small/],
    [{ options: { size: { default: 1 } } }, /size must have choices, or a min and a max/],
    [{ setupShapes: { seed: int(0, 1) } }, /setupShapes.seed must be renamed/],
    ...taken.map((name) => [{ options: { [name]: spec } }, RegExp(`options.${name} must be renamed`)]),
  ];

  it('is named at once, in any version', () => {
    for (const [change, message] of mistakes) {
      assert.throws(() => defineRules({ ...pikeDefinition, ...change }), { name: 'RangeError', message });
      if (!('name' in change)) assert.throws(() => defineRules(pikeDefinition, change), { message });
    }
    assert.throws(() => defineRules(pikeDefinition, { name: 'perch' }), /a later version must/);
  });

  it('is named at the deal, if it is a field that every state has', () => {
    const rules = defineRules({ ...pikeDefinition, deal: () => ({ goal: [1, 2] }) });
    assert.throws(() => rules.start({ seed: '' }), /pike.deal\(\).goal must be renamed/);
  });

  it('is named by createVerifier', () => {
    assert.throws(() => createVerifier(pike, defineRules(pikeDefinition)), /pike must belong to one puzzle only/);
    assert.throws(() => createVerifier([pike]), /must come from defineRules/);
  });
});

it('a standing is five finite steps, with a target too', () => {
  for (const rules of PUZZLES) {
    const state = rules.start({ seed: 'a', goal: { score: 50 } });
    assert.deepEqual(rules.standing(state).steps, [0, 50, 50, 51, 51]);
    assert.equal(rules.rate({ ...state, score: 9999 }), 'good');
  }
});
