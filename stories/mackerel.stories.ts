/** Every state of Mackerel. */
import { PuzzleMackerel } from '../src/puzzles/mackerel/index.js';
import { puzzleStories } from './shared/stories.js';
import { states } from './states/mackerel.js';

const { meta, story } = puzzleStories(PuzzleMackerel, states, 16);

export default { ...meta, title: 'Puzzles/Mackerel', tags: ['autodocs'] };

export const FirstScreen = story('FirstScreen');
export const MidGame = story('MidGame');
export const Level1 = story('Level1');
export const Level2 = story('Level2');
export const Level3 = story('Level3');
export const Level4 = story('Level4');
export const Preview = story('Preview');
export const Waste = story('Waste');
export const Chain = story('Chain');
export const Beads = story('Beads');
export const InHand = story('InHand');
export const Refused = story('Refused');
export const Tapestry = story('Tapestry');
export const Zebra = story('Zebra');
export const FullLoom = story('FullLoom');
export const ChangeOfWidth = story('ChangeOfWidth');
export const Overtime = story('Overtime');
export const Paused = story('Paused');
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
