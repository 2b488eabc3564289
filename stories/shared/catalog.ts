/** All the states of a puzzle that have a story: those that every puzzle has, and then its own. */
import type { Challenge } from '../../src/core/challenge.js';
import { times } from '../../src/core/lists.js';
import type { Rules } from '../../src/core/rules.js';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { PALETTES } from '../../src/kit/paint/theme.js';
import { seriesStates } from '../states/series.js';
import type { StoryState, StoryStates } from '../states/state.js';

const BRAND = Object.entries({
  surface: '#fff',
  board: '#f0f0f0',
  hud: '#fff',
  ink: '#000',
  'on-hud': '#000',
  wood: '#999',
  accent: '#0050d0',
  highlight: '#3d85ff',
  radius: '0',
  texture: '0',
})
  .map(([name, value]) => `--puzzle-${name}: ${value}`)
  .join('; ');

/** `midGame` is how many of the bot's actions make a board that looks played in. */
export function catalog(
  { maxDifficulty, timed }: Pick<Rules, 'maxDifficulty' | 'timed'>,
  challenges: readonly Challenge[],
  own: StoryStates,
  midGame: number,
): StoryStates {
  // A timed game covers its board while it has no focus, and no story takes the focus.
  const played = (about: string, attributes?: StoryState['attributes']): StoryState => ({
    about,
    attributes: { difficulty: 2, untimed: timed, ...attributes },
    botActions: midGame,
  });
  const levels = times(maxDifficulty, (i) => [
    `Level${i + 1}`,
    played(`Level ${i + 1} of ${maxDifficulty}, some way in.`, { difficulty: i + 1 }),
  ]);
  const palettes = PALETTES.map((palette) => [
    `${palette[0].toUpperCase()}${palette.slice(1)}Palette`,
    played(`The \`${palette}\` palette, at the highest level.`, { palette, difficulty: maxDifficulty }),
  ]);

  return {
    FirstScreen: { about: 'What a visitor sees first: a line on what to do, and a ring on where to press.' },
    MidGame: played('A game under way. The bot has made the first moves.'),
    ...Object.fromEntries(levels),
    ...own,
    Paused: played('The page has set `paused`, which the player cannot lift.', { paused: true }),
    ...(timed && {
      PausedByPlayer: {
        ...played('The player has stopped the clock, and the board is covered.', { untimed: false }),
        act: async (el: PuzzleElement) => el.pauseClock(),
      },
    }),
    Lesson: { about: 'With `tutorial`, the puzzle opens on its lesson.', attributes: { tutorial: true } },
    Hint: {
      ...played('With `practice`, a hint shows a good action and says why.', { practice: true }),
      press: ['hint'],
    },
    Replay: { ...played('`replay(record)`, wound to the middle.'), replay: true },
    Menu: { ...played('The player’s own settings.', { sound: true }), press: ['menu'] },
    HowToPlay: { about: 'The rules, with pictures drawn by the game itself.', press: ['help'] },
    FinishedPiece: {
      about: 'The end card of a whole game that the bot played, with the thing that it made.',
      botActions: Infinity,
    },
    ...seriesStates(challenges),
    BoardAlone: played('`chrome="none"` leaves the header, the buttons and the result to the host.', {
      chrome: 'none',
    }),
    Brand: played('A host’s own brand, in flat color and with square corners.', { theme: 'light', style: BRAND }),
    Light: played('The light theme, whatever the device prefers.', { theme: 'light' }),
    Dark: played('The dark theme, whatever the device prefers.', { theme: 'dark' }),
    ...Object.fromEntries(palettes),
    Phone: { ...played('On a phone 320 px wide.'), width: 320 },
    Translated: played('In German. The `lang` control has the other languages.', { lang: 'de' }),
    RightToLeft: played('The text and the bars run from the right. The board does not turn round.', {
      lang: 'ar',
      dir: 'rtl',
    }),
  };
}
