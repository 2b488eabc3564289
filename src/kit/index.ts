/** `shoal-puzzles/kit`: all that is needed to put the rules of a puzzle on a page. */
export { lazy, type Part } from '../core/lazy.js';
export { type GameContext, gameContext } from '../element/context.js';
export { definePuzzle, type OptionProperties, type PuzzleClass } from '../element/define.js';
export { registerLocale } from '../element/locales.js';
export { type PuzzleAction, type PuzzleEventDetails, type PuzzleEventMap } from '../element/page-events.js';
export { type PuzzleElement } from '../element/puzzle-element.js';
export { type ClosedGames, type Given } from '../element/settings/properties.js';
export {
  defineEditor,
  type Editor,
  type EditorBoard,
  type EditorChoice,
  type EditorPlace,
  type EditorRow,
  type EditorTool,
  rowPlaces,
} from './editor.js';
export { HandView } from './hand/hand-view.js';
export { type Laid, type Template } from './hand/held-shape.js';
export { type HandLayout, inView } from './hand/layout.js';
export { type Dealt, type HandScene, paintBadge, paintOutlines, paintSlots } from './hand/paint.js';
export { Projection } from './hand/projection.js';
export { type HandNames, HandWords } from './hand/words.js';
export { CHECK, CLOSE, DOWN, LEFT, RIGHT, SCISSORS, STAR, TURN, TURN_BACK, UNDO, UP } from './icons.js';
export { ARROWS, HANDLED, play, plays, type Play, type Pointer, type Reply } from './input.js';
export { memoizeLast } from './memoize.js';
export { type Action, type Gauge, type Label, type Twin, type TwinGroup } from './overlay.js';
export {
  around,
  between,
  type Box,
  box,
  centerOf,
  contains,
  gridCell,
  inset,
  lerp,
  overlaps,
  type Point,
  union,
} from './paint/box.js';
export { Brush, noise } from './paint/brush.js';
export { fade, inkOn, markOn, mix, shade } from './paint/color.js';
export { burst, callChain, callOut, chainName, flash, reward, sumUp } from './paint/effects.js';
export { EDGE } from './paint/inks.js';
export { paintLabel } from './paint/labels.js';
export { easeIn, easeOut, phase, spring, type Tween } from './paint/motion.js';
export { metal, paintBoards, paintLamplight, paintPin, paintSlip } from './paint/props.js';
export { groundOf, type Hue, HUES, type Theme } from './paint/theme.js';
export { inUnits, type Paint, paintPath } from './paint/units.js';
export {
  type ChallengeSet,
  type Ending,
  type HelpTopic,
  present,
  type Puzzle,
  type Room,
  type Story,
  type Teaching,
} from './puzzle.js';
export { type Sounds, type Voice } from './sound.js';
export { type Stage, type Translate } from './stage.js';
export { type SharedKey } from './text/messages.js';
export { type Messages, type TranslationOf } from './text/translator.js';
export { Words } from './text/words.js';
export { View } from './view.js';
