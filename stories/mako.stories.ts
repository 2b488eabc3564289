/** Every state of Mako. */
import { PuzzleMako } from '../src/puzzles/mako/index.js';
import { puzzleStories } from './shared/stories.js';
import { states } from './states/mako.js';

const { meta, story } = puzzleStories(PuzzleMako, states, 24);

export default { ...meta, title: 'Puzzles/Mako', tags: ['autodocs'] };

export const FirstScreen = story('FirstScreen');
export const MidGame = story('MidGame');
export const Level1 = story('Level1');
export const Level2 = story('Level2');
export const Level3 = story('Level3');
export const Level4 = story('Level4');
export const Level5 = story('Level5');
export const Level6 = story('Level6');
export const EveryCell = story('EveryCell');
export const InHand = story('InHand');
export const LargeHammers = story('LargeHammers');
export const Quench = story('Quench');
export const Bellows = story('Bellows');
export const Tongs = story('Tongs');
export const Refused = story('Refused');
export const Chain = story('Chain');
export const TimeRunningOut = story('TimeRunningOut');
export const Untimed = story('Untimed');
export const ThreeShifts = story('ThreeShifts');
export const Paused = story('Paused');
export const PausedByPlayer = story('PausedByPlayer');
export const Lesson = story('Lesson');
export const Hint = story('Hint');
export const Replay = story('Replay');
export const Menu = story('Menu');
export const HowToPlay = story('HowToPlay');
export const EndCard = story('EndCard');
export const Light = story('Light');
export const Dark = story('Dark');
export const ClassicPalette = story('ClassicPalette');
export const BoldPalette = story('BoldPalette');
export const BluePalette = story('BluePalette');
export const ColorblindPalette = story('ColorblindPalette');
export const Phone = story('Phone');
export const Translated = story('Translated');
