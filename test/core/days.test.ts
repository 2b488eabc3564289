/** The banks of the puzzle of the day. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { datesOfRound } from '../../scripts/daily/dates.js';
import { botScore } from '../../src/core/days/players.js';
import { canonical } from '../../src/core/json.js';
import { hash } from '../../src/core/random.js';
import { dailyChallenge, starsFor } from '../../src/entries/challenges.js';
import { verify } from '../../src/entries/core.js';
import { solve } from '../../src/entries/solver.js';
import { BOTS } from '../../src/puzzles/all/bots.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { sweep } from '../support/sweep.js';

const hashes = JSON.parse(readFileSync(new URL('../fixtures/days.json', import.meta.url), 'utf8'));
const every = (step, list) => list.filter((_, index) => index % step === 0);

function recordOf(day) {
  const { puzzle, rules, difficulty, seed, options, setup, goal, best } = day;
  return {
    format: 2,
    puzzle,
    rules,
    difficulty,
    seed,
    options,
    setup,
    goal,
    assists: [],
    moves: best,
    score: goal.score,
  };
}

for (const rules of PUZZLES) {
  const dayOf = (date) => dailyChallenge(rules.name, date);

  describe(`${rules.name}: the puzzle of the day`, () => {
    const year = datesOfRound(0).map(dayOf);
    const otherYears = [-1, 1, 2, 7].flatMap((round) => every(sweep(53, 3), datesOfRound(round))).map(dayOf);

    it('is as it was released, on every date', () => {
      const hashOf = (days) => hash(canonical(days), 0);
      const others = [-1, 1, 2, 7].map((round) => every(53, datesOfRound(round)).map(dayOf));
      const months = Array.from({ length: 13 }, (_, month) => year.slice(28 * month, 28 * (month + 1)));
      assert.deepEqual({ months: months.map(hashOf), otherYears: others.map(hashOf) }, hashes[rules.name]);
    });

    it('has a best line that verify accepts, for three stars', () => {
      for (const day of [...year, ...otherYears]) {
        const { reason, outcome, state } = verify(recordOf(day), day);
        assert.deepEqual([reason, outcome], [undefined, 'won'], day.date);
        assert.equal(starsFor(day, state), 3);
      }
    });

    it('has three rising marks', () => {
      for (const { date, marks } of year) assert.ok(0 < marks[0] && marks[0] < marks[1] && marks[1] < marks[2], date);
    });

    it('never repeats a position in a year, and looks different in the next', () => {
      assert.equal(new Set(year.map(({ setup }) => canonical(setup))).size, 364);
      const next = dayOf(datesOfRound(1)[0]);
      assert.deepEqual(next.marks, year[0].marks);
      assert.notDeepEqual(next.setup, year[0].setup);
    });

    it('is not beaten by the solver, nor matched by the hint bot', () => {
      // The steps are prime to 7, so the sample has every weekday.
      const sample = sweep([year[0]], [...every(27, year), ...every(131, otherYears)]);
      for (const day of sample) {
        const { score, proven, ways } = solve(rules, day);
        assert.equal(proven, day.proven, day.date);
        // In another guise, an annealer may take another way.
        if (proven || year.includes(day)) assert.equal(score, day.goal.score, day.date);
        assert.ok(ways <= 3, day.date);
        if (year.includes(day)) assert.ok(botScore(rules, BOTS[rules.name], rules.start(day)) < score, day.date);
      }
    });

    it('is the same when only its month is fetched', async () => {
      const { daily } = await import(`../../src/puzzles/${rules.name}/daily/index.js`);
      for (const day of [...every(27, year), ...every(9, otherYears)]) assert.deepEqual(await daily(day.date), day);
      await assert.rejects(daily('2027-02-30'), /^RangeError: date must be a real date/);
    });
  });
}

it('a record of one date is refused for another, even when the position comes round again', () => {
  const [day, again] = [0, 2].map((round) => dailyChallenge('mullet', datesOfRound(round)[0]));
  assert.deepEqual(again.setup, day.setup);
  assert.equal(verify(recordOf(day), again).code, 'unexpected-game');
});

it('any real date has a puzzle, and nonsense gets a clear error', () => {
  for (const date of ['0001-01-01', '1969-12-31', '9999-12-31']) assert.equal(dailyChallenge('mako', date).date, date);
  for (const date of ['today', '2027-1-5', '2027-02-29', undefined]) {
    assert.throws(() => dailyChallenge('mako', date), /^RangeError: date must be a real date, such as/);
  }
  assert.throws(() => dailyChallenge('chess', '2027-01-05'), /^RangeError: puzzle must be one of mackerel/);
});
