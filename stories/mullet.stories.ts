/** Every state of Mullet. */
import { PuzzleMullet } from '../src/puzzles/mullet/index.js';
import { puzzleStories } from './shared/stories.js';
import { states } from './states/mullet.js';

const { meta, story } = puzzleStories(PuzzleMullet, states, 5);

export default { ...meta, title: 'Puzzles/Mullet', tags: ['autodocs'] };

export const FirstScreen = story('FirstScreen');
export const MidGame = story('MidGame');
export const Level1 = story('Level1');
export const Level2 = story('Level2');
export const Level3 = story('Level3');
export const Level4 = story('Level4');
export const InHand = story('InHand');
export const KnotsAndCracks = story('KnotsAndCracks');
export const Refused = story('Refused');
export const Waste = story('Waste');
export const Gold = story('Gold');
export const Chain = story('Chain');
export const LongRun = story('LongRun');
export const NoRoom = story('NoRoom');
export const SquaredScoring = story('SquaredScoring');
export const PenaltyScoring = story('PenaltyScoring');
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
