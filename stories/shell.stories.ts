/** The states that all puzzles share. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { lazy, type Puzzle } from '../src/kit/index.js';
import { PuzzleMackerel } from '../src/puzzles/mackerel/index.js';
import { storyOf } from './shared/stories.js';
import { states } from './states/shell.js';

/** Mackerel under another tag, with some of its parts fetched in another way. */
function defineVariant(tag: string, parts: Partial<Puzzle>): void {
  if (customElements.get(tag)) return;
  class Variant extends PuzzleMackerel {
    static override puzzle = { ...PuzzleMackerel.puzzle, ...parts };
  }
  customElements.define(tag, Variant);
}

const failing = lazy<never>(() => Promise.reject(new Error('This story has no connection.')));
defineVariant('puzzle-mackerel-offline', { teaching: failing, ending: failing });
defineVariant('puzzle-mackerel-slow', { daily: lazy<never>(() => new Promise(() => undefined)) });

const story = (name: string): StoryObj => storyOf('puzzle-mackerel', states, name);

export default { title: 'Puzzles/Any puzzle', tags: ['autodocs'], args: { seed: 'harbor' } } satisfies Meta;

export const OwnSet = story('OwnSet');
export const OwnSetPath = story('OwnSetPath');
export const GivingUp = story('GivingUp');
export const Yesterday = story('Yesterday');
export const NoAttemptsLeft = story('NoAttemptsLeft');
export const DamagedLink = story('DamagedLink');
export const Waiting = story('Waiting');
export const PartMissing = story('PartMissing');
export const PlainEnd = story('PlainEnd');
export const Unsaved = story('Unsaved');
export const MadeRoom = story('MadeRoom');
export const CaughtUp = story('CaughtUp');
export const ProgressLoaded = story('ProgressLoaded');
export const ProgressRefused = story('ProgressRefused');
