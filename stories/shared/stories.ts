/** Makes a puzzle's stories. Storybook finds them by reading exports, so a puzzle's file still names each one. */
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { createElement, lazy, Suspense } from 'react';
import type { Puzzle } from '../../src/kit/puzzle.js';
import { CHALLENGES } from '../../src/puzzles/all/challenges.js';
import type { StoryStates } from '../states/state.js';
import { catalog } from './catalog.js';
import { controlsOf, declarationOf, defaultsOf, referenceOf } from './reference.js';
import { type Attributes, markup, staged } from './stage.js';

interface PuzzleStories {
  readonly meta: Meta;
  story(name: string): StoryObj;
}

/** A story shares nothing. It prints what would have been sent. */
function printShare(event: GlobalEventHandlersEventMap['puzzle-share']): void {
  event.preventDefault();
  const { text, url } = event.detail;
  const printed = (event.currentTarget as Element).children[0];
  Object.assign(printed, { hidden: false, textContent: [text, url].filter(Boolean).join('\n') });
}

export function storyOf(
  tag: string,
  states: StoryStates,
  name: string,
  attributesOf = (args: Attributes): Attributes => args,
): StoryObj {
  if (!Object.hasOwn(states, name)) throw new Error(`<${tag}> has no state named ${name}.`);
  const state = states[name];
  const { about, attributes, setup, width } = state;
  return {
    args: { ...attributes, ...(setup && { setup }), ...(width && { width }) },
    parameters: { docs: { description: { story: about } } },
    render: ({ width: shown, ...args }) =>
      html`<div class="story" style=${shown ? `width: ${shown}px; max-width: none` : ''} @puzzle-share=${printShare}>
        <pre class="shared" hidden></pre>
        ${staged(state.tag ?? tag, state, attributesOf(args))}
      </div>`,
  };
}

/** `midGame` is how many of the bot's actions make a board that looks played in. */
export function puzzleStories({ puzzle }: { puzzle: Puzzle }, own: StoryStates, midGame: number): PuzzleStories {
  const { rules } = puzzle;
  const challenges = CHALLENGES[rules.name as keyof typeof CHALLENGES];
  const tag = `puzzle-${rules.name}`;
  const states = catalog(rules, challenges, own, midGame);
  const defaults = defaultsOf(tag);
  // A switch that is on by default is turned off by the word, not by leaving it out.
  const attributesOf = (args: Attributes): Attributes =>
    Object.fromEntries(
      Object.entries(args).map(([name, value]) => [name, value === false && defaults[name] === true ? 'false' : value]),
    );
  const source = (_code: string, { args: { width: _, ...args } }: { args: Attributes }): string =>
    markup(
      tag,
      Object.fromEntries(Object.entries(attributesOf(args)).filter(([name, value]) => value !== defaults[name])),
    );
  // The docs blocks are large, and a story alone needs none of them.
  const page = lazy(async () => {
    const { docsPage } = await import('./docs-page.js');
    return { default: () => docsPage(referenceOf(tag)) };
  });

  return {
    meta: {
      argTypes: controlsOf(tag, puzzle, challenges.length),
      args: { ...defaults, seed: 'harbor' },
      parameters: {
        docs: {
          page: () => createElement(Suspense, null, createElement(page)),
          description: { component: `\`<${tag}>\`: ${declarationOf(tag).description}` },
          source: { type: 'code', language: 'html', transform: source },
        },
      },
    },
    story: (name) => storyOf(tag, states, name, attributesOf),
  };
}
