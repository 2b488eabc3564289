import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { plainSearch } from '../../scripts/daily/plain.js';
import { settingsOf } from '../../src/core/days/bank.js';
import { defineRules, modelOfRules, Random, sum } from '../../src/core/index.js';
import { seedState } from '../../src/core/random.js';
import { mackerel, mako, marlin, mullet, snook } from '../../src/entries/core.js';
import { generate, solve, solving } from '../../src/entries/solver.js';
import { RECIPES } from '../../src/puzzles/all/recipes.js';
import { playAll } from '../support/contract.js';
import { sweep } from '../support/sweep.js';
import { pike, pikeDefinition } from './pike.js';

/** A seeded draft of the generator, which has passed no filter. */
function drafted({ name }, index) {
  const { draft, format } = RECIPES[name];
  const random = new Random(seedState(`small-${index}`));
  let fields;
  while (!fields) fields = draft(random, 1 + (index % 7));
  return settingsOf(format, fields);
}

const scoreOf = (rules, settings, moves) => playAll(rules, rules.start(settings), ...moves).state.score;

describe('solve agrees with a plain search through moves and play', () => {
  const withMoves = (moves) => (settings) => ({ ...settings, goal: { moves } });
  const smallMako = (settings) => {
    // The plain search tries each hammer all along the blade, so it can afford only two.
    const setup = { ...settings.setup, slots: settings.setup.slots.slice(-2) };
    return { ...settings, setup, goal: { moves: 2 } };
  };
  const cases = [
    [mackerel, withMoves(4), sweep(7, 42)],
    [mullet, withMoves(2), sweep(2, 14)],
    [mako, smallMako, sweep(1, 3)],
    [marlin, withMoves(3), sweep(1, 4)],
  ];
  for (const [rules, shrink, count] of cases) {
    it(rules.name, () => {
      for (let index = 0; index < count; index++) {
        const settings = shrink(drafted(rules, index));
        const { score, moves, proven } = solve(rules, settings);
        assert.deepEqual([score, proven], [plainSearch(rules, rules.start(settings)).score, true], `draft ${index}`);
        assert.equal(scoreOf(rules, settings, moves), score);
      }
    });
  }
});

describe('solve, on a puzzle from outside', () => {
  const game = (stones, goal) => ({ seed: '', rules: 1, setup: { stones }, goal });

  it('finds the best within the goal’s moves', () => {
    const { score, moves, proven } = solve(pike, game([1, 7, -2, 5], { moves: 2 }));
    assert.deepEqual([score, proven, scoreOf(pike, game([1, 7, -2, 5]), moves)], [12, true, 12]);
  });

  it('stops before a move that would cost points, and may make none', () => {
    assert.deepEqual(solve(pike, game([-1, 4])).moves, [{ type: 'take', index: 1 }]);
    assert.deepEqual(solve(pike, game([-1, -4])), { score: 0, moves: [], proven: true, ways: 1, positions: 4 });
  });

  it('counts the best lines', () => {
    const waysOf = (stones) => solve(pike, game(stones, { moves: 1 })).ways;
    assert.deepEqual([waysOf([1, 5, 2]), waysOf([5, 1, 5]), waysOf([5, 5, 5])], [1, 2, 3]);
  });

  it('searches past the target, and says whether it can be reached', () => {
    const answers = [3, 12, 13].map((score) => solve(pike, game([1, 7, 5], { score, moves: 2 })));
    assert.deepEqual(
      answers.map(({ score, winnable }) => `${score} ${winnable}`),
      ['12 true', '12 true', '12 false'],
    );
  });

  it('takes a bound of the puzzle’s own, and looks at less', () => {
    const settings = game([1, 2, 3, 4, 5, 6, -7, -8]);
    const bound = ({ state }) => state.score + sum(state.stones.filter((stone) => stone > 0));
    const guided = solve(pike, settings, { guide: (start) => ({ ...modelOfRules(pike, start), bound }) });
    const plain = solve(pike, settings);
    assert.deepEqual([guided.score, guided.proven, plain.score], [21, true, 21]);
    assert.ok(guided.positions * 2 < plain.positions, `${guided.positions} against ${plain.positions}`);
  });

  it('ends in a game that has no end, and proves nothing', () => {
    const endless = defineRules({
      ...pikeDefinition,
      moves: () => [{ type: 'take', index: 0 }],
      apply: ({ emit }) => emit({ type: 'score', points: 1, reason: 'stone' }),
    });
    const { score, moves, proven } = solve(endless, { seed: '' });
    assert.deepEqual([score, moves.length, proven], [500, 500, false]);
  });
});

describe('the budget', () => {
  const settings = drafted(mackerel, 6);

  it('is never passed, and a search that outruns it is not proven', () => {
    const { proven, positions, winnable } = solve(
      mackerel,
      { ...settings, goal: { moves: 6, score: 999 } },
      { budget: 50 },
    );
    assert.deepEqual([proven, positions, winnable], [false, 50, undefined]);
  });

  it('is reported on the way, and the last report is the answer', () => {
    const reports = [...solving(mackerel, settings, { budget: 5000 })];
    assert.deepEqual(
      reports.map(({ positions }) => positions),
      [2000, 4000, 5000],
    );
    assert.deepEqual(reports.at(-1), solve(mackerel, settings, { budget: 5000 }));
  });

  it('gives Snook the same line each time, which plays, and no proof', () => {
    const shop = drafted(snook, 3);
    const solution = solve(snook, shop, { budget: 5000 });
    assert.deepEqual(solve(snook, shop, { budget: 5000 }), solution);
    assert.deepEqual([solution.proven, scoreOf(snook, shop, solution.moves)], [false, solution.score]);
  });
});

it('a wrong call names its fault', () => {
  assert.throws(() => solve('mackerel', { seed: '' }), /^RangeError: rules must be the rules of a puzzle/);
  assert.throws(() => solve(mackerel), /^RangeError: settings must/);
  assert.throws(() => solve(mackerel, { seed: '' }, { budget: 0 }), /^RangeError: budget must/);
  assert.throws(() => solve(mako, { seed: '', options: { dealing: 'closed' } }), /setup must give the position/);
  assert.throws(() => generate('chess', 'a', 1), /^RangeError: puzzle must be one of mackerel/);
  assert.throws(() => generate('mako', 'a', 8), /^RangeError: grade must be a whole number from 1 to 7/);
});

it('generate makes the same puzzle for the same seed, and its best line earns three stars', () => {
  for (const rules of sweep([mackerel, mullet, mako], [mackerel, mullet, mako, marlin, snook])) {
    const puzzle = generate(rules.name, 'harbor', 2);
    assert.deepEqual(generate(rules.name, 'harbor', 2), puzzle);
    assert.equal(scoreOf(rules, puzzle, puzzle.best), puzzle.marks[2]);
  }
});
