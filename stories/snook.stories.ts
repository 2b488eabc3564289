/** Every state of Snook. */
import { PuzzleSnook } from '../src/puzzles/snook/index.js';
import { puzzleStories } from './shared/stories.js';
import { states } from './states/snook.js';

const { meta, story } = puzzleStories(PuzzleSnook, states, 2);

export default { ...meta, title: 'Puzzles/Snook', tags: ['autodocs'] };

export const FirstScreen = story('FirstScreen');
export const MidGame = story('MidGame');
export const Level1 = story('Level1');
export const Level2 = story('Level2');
export const Level3 = story('Level3');
export const Level4 = story('Level4');
export const Level5 = story('Level5');
export const Level6 = story('Level6');
export const Level7 = story('Level7');
export const InHand = story('InHand');
export const Planned = story('Planned');
export const Chain = story('Chain');
export const Refused = story('Refused');
export const Collision = story('Collision');
export const EveryPiece = story('EveryPiece');
export const CrowdedFloor = story('CrowdedFloor');
export const Wildcard = story('Wildcard');
export const Spools = story('Spools');
export const LeftOver = story('LeftOver');
export const Moods = story('Moods');
export const ClosingSoon = story('ClosingSoon');
export const Closing = story('Closing');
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
