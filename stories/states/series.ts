/** The states that every puzzle has with a goal, a challenge, the picker or a daily series. */
import type { Challenge } from '../../src/core/challenge.js';
import type { StoryState, StoryStates } from './state.js';

/** A game that the bot finishes at once. */
const SHORT = { 'move-limit': 4 };

const DAY = { challenge: 'daily', date: '2025-01-08' };

function challengeState({ name, goal, par }: Challenge, index: number): [string, StoryState] {
  const about = `“${name.replaceAll('-', ' ')}”: ${goal.score} points within ${goal.moves} moves. Three stars take ${par} or fewer.`;
  return [`Challenge${index + 1}`, { about, attributes: { challenge: index + 1 } }];
}

export const seriesStates = (challenges: readonly Challenge[]): StoryStates => ({
  Goal: {
    about: 'With `target` and `move-limit`, the header shows what is wanted and what is left.',
    attributes: { target: 500, 'move-limit': 20, untimed: true },
    botActions: 2,
  },
  TimeLimit: {
    about: '`time-limit` gives any puzzle a clock, which starts at the first action.',
    attributes: { 'time-limit': 60 },
  },
  GoalWon: {
    about: 'The game ends as soon as the target is reached.',
    attributes: { target: 20 },
    botActions: Infinity,
  },
  GoalLost: {
    about: 'The moves ran out short of the target.',
    attributes: { target: 5000, ...SHORT },
    botActions: Infinity,
  },
  ...Object.fromEntries(challenges.map(challengeState)),
  ChallengeWon: {
    about: 'A win earns up to three stars. With `picker`, the end card offers the next challenge.',
    attributes: { challenge: 1, picker: true },
    botActions: Infinity,
  },
  DailyPuzzle: {
    about: '`challenge="daily"` is a closed position in a few moves. The header shows its three marks.',
    attributes: DAY,
  },
  DailyTries: { about: 'Earlier tries stay in view, with their scores.', attributes: DAY, tries: 2 },
  DailySolved: { about: 'Three stars, on the second try.', attributes: DAY, tries: 1, bestLine: true },
  BestLine: {
    about: 'A player who gives up, or opens a past day, can watch the best line.',
    attributes: DAY,
    press: ['menu', 'best-line'],
  },
  Picker: {
    about: 'With `picker`, the player chooses a challenge, a level or today’s game.',
    attributes: { picker: true },
    press: ['picker'],
  },
  Statistics: {
    about:
      'The calendar and the streak, after the bot has played short daily games for today and three days of the archive.',
    attributes: { seed: 'daily', ...SHORT },
    pastDays: 3,
    botActions: Infinity,
    press: ['stats'],
  },
  SharedResult: {
    about: 'Share fires `puzzle-share`. This story cancels it, and prints the text and the link that would be sent.',
    attributes: { 'share-url': 'https://example.com/play', ...SHORT },
    botActions: Infinity,
    press: ['share'],
  },
  ScoreToBeat: {
    about: 'A friend has opened a shared link, and sees the score to beat.',
    attributes: { 'share-url': 'https://example.com/play' },
    beat: 412,
  },
});
