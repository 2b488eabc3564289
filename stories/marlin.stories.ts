/** Every state of Marlin. */
import { PuzzleMarlin } from '../src/puzzles/marlin/index.js';
import { puzzleStories } from './shared/stories.js';
import { states } from './states/marlin.js';

const { meta, story } = puzzleStories(PuzzleMarlin, states, 12);

export default { ...meta, title: 'Puzzles/Marlin', tags: ['autodocs'] };

export const FirstScreen = story('FirstScreen');
export const MidGame = story('MidGame');
export const Level1 = story('Level1');
export const Level2 = story('Level2');
export const Level3 = story('Level3');
export const Level4 = story('Level4');
export const Preview = story('Preview');
export const Chain = story('Chain');
export const Superblock = story('Superblock');
export const MixedPiece = story('MixedPiece');
export const Duals = story('Duals');
export const Rainbow = story('Rainbow');
export const InHand = story('InHand');
export const RainbowDye = story('RainbowDye');
export const Scissors = story('Scissors');
export const Needle = story('Needle');
export const Hamper = story('Hamper');
export const RainbowTool = story('RainbowTool');
export const Refused = story('Refused');
export const Recycle = story('Recycle');
export const Booch = story('Booch');
export const OutOfCloth = story('OutOfCloth');
export const FlatScoring = story('FlatScoring');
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
