/** Turns the limited players' scores into the five steps of each level's ratings. */
import { times } from '../../src/core/lists.js';
import type { MarlinState } from '../../src/puzzles/marlin/rules/state.js';
import { byPoints, type Steps } from '../../src/core/rating.js';
import type { Options, Rules } from '../../src/core/rules.js';
import { CASUAL, limitedPlayer, PRACTICED, SECONDS_AN_ACTION } from './limited.js';
import { isFilled } from './marlin.js';
import { quantile, randomPlayer } from './players.js';
import { playMany, type Row, scoresOf } from './study.js';

/** Moves that are part of a larger action, and so take no time of their own. */
const PARTS_OF_ACTIONS = ['wait', 'slide', 'turn', 'mode', 'wall'];
const USUAL_SHIFTS = 12;
const SHIFT_COUNTS = [1, 4, USUAL_SHIFTS, 99];

function stepsFrom(random: number[], casual: number[], practiced: number[]): Steps {
  const poor = quantile(random, 0.5) + 1;
  const good = Math.max(1, quantile(casual, 0.5));
  // The least gaps keep the ratings apart where the two players score alike, or both score under 0.
  const leastGap = good > 1 ? 0 : (good - poor) / 10;
  const excellent = Math.max(quantile(practiced, 0.5), quantile(casual, 0.9), good + leastGap);
  const incredible = Math.max(quantile(practiced, 0.95), excellent + (excellent - good) / 4);
  return byPoints(0, [poor, Math.min(quantile(casual, 0.2), (poor + 2 * good) / 3), good, excellent, incredible]).steps;
}

const LARGEST_RATIO = 3;

/** For a score that grows exponentially. The ratio puts the casual median in the middle of `fine`. */
function stepsByRatio(random: number[], casual: number[], practiced: number[]): Steps {
  const [usual, excellent] = [casual, practiced].map((scores) => Math.max(1, quantile(scores, 0.5)));
  const ratio = Math.min(LARGEST_RATIO, (excellent / usual) ** (2 / 3));
  const fine = Math.min(excellent / ratio ** 2, usual / Math.sqrt(ratio));
  const poor = Math.max(quantile(random, 0.5) + 1, fine / ratio);
  return byPoints(0, [poor, fine, excellent / ratio, excellent, excellent * ratio ** 2]).steps;
}

function measureLevel(rules: Rules, difficulty: number, options: Options, count: number): { steps: Steps; row: Row } {
  const settings = { difficulty, options };
  const [casual, practiced] = [CASUAL, PRACTICED].map((skill) =>
    playMany(rules, settings, (seed) => limitedPlayer(rules.name, skill, seed), count),
  );
  const random = playMany(rules, settings, (seed) => randomPlayer(rules, seed), count);
  const steps = (rules.name === 'mullet' ? stepsByRatio : stepsFrom)(
    scoresOf(random),
    scoresOf(casual),
    scoresOf(practiced),
  );
  const actions = casual.map(({ moves }) => moves.filter(({ type }) => !PARTS_OF_ACTIONS.includes(type)).length);
  const filled =
    rules.name === 'marlin'
      ? scoresOf(casual.filter(({ state }) => isFilled({ state: state as MarlinState })))
      : undefined;
  const row = {
    ...options,
    level: difficulty,
    'casual, median': quantile(scoresOf(casual), 0.5),
    'casual, minutes': Math.round((quantile(actions, 0.5) * SECONDS_AN_ACTION) / 6) / 10,
    ...(filled && { 'casual, orders filled': filled.length, 'median of those': quantile(filled, 0.5) }),
    'practiced, median': quantile(scoresOf(practiced), 0.5),
    ...(!filled && { poor: steps[0], fine: steps[1], good: steps[2] }),
    excellent: steps[3],
    incredible: steps[4],
  };
  return { steps, row };
}

/** A puzzle's `MARKS`, their TypeScript type, and the rows of its table. */
export function measureSteps(rules: Rules, count: number): { marks: unknown; type: string; rows: Row[] } {
  const rows: Row[] = [];
  const levels = (options: Options, games = count, listed = true): Steps[] =>
    times(rules.maxDifficulty, (index) => {
      const { steps, row } = measureLevel(rules, index + 1, options, games);
      if (listed) rows.push(row);
      return steps;
    });
  const { scoring, shifts } = rules.options;
  if (shifts) {
    // The longest game is eight of the usual length, so an eighth as many are played.
    const byCount = SHIFT_COUNTS.map((each) =>
      levels({ shifts: each }, each > USUAL_SHIFTS ? Math.ceil(count / 8) : count, each === USUAL_SHIFTS),
    );
    const marks = { counts: SHIFT_COUNTS, levels: byCount[0].map((_, level) => byCount.map((all) => all[level])) };
    return { marks, type: '{ counts: readonly number[]; levels: readonly (readonly Steps[])[] }', rows };
  }
  if (!scoring || !('choices' in scoring)) return { marks: levels({}), type: 'readonly Steps[]', rows };
  const marks = Object.fromEntries(scoring.choices.map((choice) => [choice, levels({ scoring: choice })]));
  return { marks, type: `Record<'${scoring.choices.join("' | '")}', readonly Steps[]>`, rows };
}
