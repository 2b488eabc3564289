/// <reference types="vite/client" />
/** Oyster, from `examples/own-puzzle/`: a puzzle of another package, made with the public kit alone. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { storyOf } from './shared/stories.js';
import { states } from './states/outside.js';

// That package checks its own types, so it is imported in a way that this project's compiler does not follow.
import.meta.glob('../examples/own-puzzle/src/script.ts', { eager: true });

const story = (name: string): StoryObj => storyOf('puzzle-oyster', states, name);

export default { title: 'Puzzles/Outside puzzle', tags: ['autodocs'], args: { seed: 'harbor' } } satisfies Meta;

export const Oyster = story('Oyster');
export const Lesson = story('Lesson');
export const Hint = story('Hint');
export const Translated = story('Translated');
