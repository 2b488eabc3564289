/** The states that are the same in every puzzle, shown on Mackerel: a host's own set, saves, and things that go wrong. */
import { mackerel, type MackerelState } from '../../src/puzzles/mackerel/rules/index.js';
import { letBotPlay } from '../shared/bot.js';
import { leaveRoomFor, loadProgress, loseGames, playElsewhere } from '../shared/mishaps.js';
import type { StoryStates } from './state.js';

const lesson = (title: string, note: string, lengths: number[], marks: number[]): object => ({
  title,
  note,
  options: { dealing: 'closed' },
  setup: { tray: lengths.map((length) => ({ color: 'red', length })), pattern: ['red', 'red', 'red', 'red'] },
  goal: { score: marks[2], moves: lengths.length },
  marks,
});

const challenges = JSON.stringify([
  lesson('One row', 'A row takes four inches, and the knot takes one.', [7, 5], [1, 2, 4]),
  lesson('Two rows', 'The wrap to the next row takes an inch too.', [9, 10], [2, 4, 8]),
  lesson('A chain', 'Perfect rows in a row are worth more.', [5, 6, 10], [4, 8, 12]),
]);

/** It is always one day later in the second of these zones. */
const YESTERDAY = 'Pacific/Honolulu';
const TODAY = 'Pacific/Kiritimati';

export const states: StoryStates = {
  OwnSet: {
    about: '`challenges` gives a host’s own puzzles, each with a title and a note. The maker writes it.',
    attributes: { challenges, challenge: 1, picker: true },
  },
  OwnSetPath: {
    about: 'The picker then offers that set alone, as a path with stars.',
    attributes: { challenges, challenge: 1, picker: true },
    press: ['picker'],
  },
  GivingUp: {
    about: 'Today’s best line is shown only after a question, since it ends the day.',
    attributes: { challenge: 'daily' },
    press: ['menu', 'best-line'],
  },
  Yesterday: {
    about: 'Yesterday’s puzzle was begun and not finished, and still counts for the streak.',
    attributes: { challenge: 'daily', 'time-zone': TODAY, persist: 'story-yesterday' },
    async act(el) {
      await playElsewhere(el, { 'time-zone': YESTERDAY });
      // The player comes back to the page.
      el.challenge = null;
      await el.updateComplete;
      el.challenge = 'daily';
    },
  },
  NoAttemptsLeft: {
    about: 'The one attempt has been used, and its game is no longer saved.',
    attributes: { attempts: 1, 'move-limit': 1, persist: 'story-spent' },
    async act(el) {
      await playElsewhere(el, { seed: 'reef' });
      loseGames(el);
      el.seed = 'reef';
    },
  },
  DamagedLink: {
    about: 'A link was cut short on its way. The player is told, and gets the page’s own game.',
    attributes: { 'share-url': 'https://example.com/play' },
    link: '2mackerel_WzQxMiw',
  },
  Waiting: {
    about: 'The puzzle of the day is still on its way, so the board is covered.',
    tag: 'puzzle-mackerel-slow',
    isWaiting: true,
    attributes: { challenge: 'daily' },
  },
  PartMissing: {
    about: 'How to play could not be fetched. The game goes on, and the player can retry.',
    tag: 'puzzle-mackerel-offline',
    press: ['help'],
  },
  PlainEnd: {
    about: 'The picture for the end card could not be fetched. The score is shown all the same.',
    tag: 'puzzle-mackerel-offline',
    attributes: { 'move-limit': 2 },
    botActions: Infinity,
  },
  Unsaved: {
    about: 'Storage is full or forbidden, and the player is told at their first moves.',
    attributes: { persist: 'story-unsaved' },
    async act(el) {
      leaveRoomFor(el, 0);
      await letBotPlay(el, 1);
    },
  },
  MadeRoom: {
    about: 'Storage is full, so the oldest unfinished game has made way for this one.',
    attributes: { persist: 'story-made-room' },
    async act(el) {
      await playElsewhere(el, { seed: 'reef' });
      leaveRoomFor(el, 1);
      await letBotPlay(el, 1);
    },
  },
  CaughtUp: {
    about: 'The game was played on in another tab, and this one has caught up.',
    attributes: { persist: 'story-caught-up' },
    async act(el) {
      await playElsewhere(el);
      el.play(mackerel.moves(el.state as MackerelState)[0]);
    },
  },
  ProgressLoaded: {
    about: 'A file of progress from another device has been loaded in the statistics.',
    attributes: { challenge: 'daily', persist: 'story-progress' },
    botActions: Infinity,
    press: ['stats'],
    act: async (el) => loadProgress(el, await el.exportProgress()),
  },
  ProgressRefused: {
    about: 'A file that is cut short is refused, and changes nothing.',
    attributes: { challenge: 'daily', persist: 'story-progress-refused' },
    botActions: Infinity,
    press: ['stats'],
    act: async (el) => loadProgress(el, (await el.exportProgress()).slice(0, -20)),
  },
};
