/** The sixty challenges, and their checked-in solutions. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { playGame, randomPlayer, seeds } from '../../scripts/ratings/players.js';
import { challenges, starsFor } from '../../src/entries/challenges.js';
import { canonical } from '../../src/core/json.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { hash } from '../../src/core/random.js';
import { playAll } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/challenges/${name}.json`, import.meta.url), 'utf8'));

for (const rules of PUZZLES.filter(({ name }) => name in challenges)) {
  const list = challenges[rules.name];
  const solutions = read(rules.name);
  const { challengeMessages } = await import(`../../src/puzzles/${rules.name}/challenges/messages.js`);

  describe(`${rules.name}: the challenges`, () => {
    it('are twelve, each with a title and an idea', () => {
      assert.equal(list.length, 12);
      const keys = list.flatMap(({ name }) => [`challenge-${name}`, `challenge-${name}-idea`]);
      assert.deepEqual(Object.keys(challengeMessages), keys);
    });

    it('are as they were released', () => {
      assert.deepEqual(
        list.map((challenge) => hash(canonical(challenge), 0)),
        read('hashes')[rules.name],
      );
    });

    it('each give three stars for their solution, whatever is drawn on the way', () => {
      for (const challenge of list) {
        for (const seed of [challenge.seed, ...seeds(3)]) {
          const { state } = playAll(rules, rules.start({ ...challenge, seed }), ...solutions[challenge.name]);
          assert.deepEqual([state.outcome, starsFor(challenge, state)], ['won', 3], challenge.name);
        }
      }
    });

    it('are won by random play under one time in ten, from the fourth on', () => {
      const tries = seeds(sweep(30, 300));
      for (const challenge of list.slice(3)) {
        const games = tries.map((seed) => playGame(rules, challenge, randomPlayer(rules, seed)));
        const wins = games.filter(({ state }) => state.outcome === 'won').length;
        assert.ok(wins * 10 < tries.length, `${challenge.name} was won ${wins} times in ${tries.length}`);
      }
    });
  });
}

it('stars go by the moves to spare, and a lost game has none', () => {
  const goal = { score: 9, moves: 5 };
  const stars = (moves, outcome) => starsFor({ goal, par: 3 }, { goal, score: 9, spent: { moves, ms: 0 }, outcome });
  assert.deepEqual(
    [2, 3, 4, 5].map((moves) => stars(moves, 'won')),
    [3, 3, 2, 1],
  );
  assert.deepEqual([stars(5, 'lost'), stars(1, undefined)], [0, 0]);
});
