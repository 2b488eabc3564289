/** A position as the puzzle's own view draws it, and the tools that its editor offers there. */
import type { GameState } from '../../src/core/rules.js';
import { readTheme } from '../../src/element/controllers/theme-probes.js';
import { translatorFor } from '../../src/element/language.js';
import type { EditorTool } from '../../src/kit/editor.js';
import type { Theme } from '../../src/kit/paint/theme.js';
import { stillStage, type Translate } from '../../src/kit/stage.js';
import { Translator } from '../../src/kit/text/translator.js';
import type { View } from '../../src/kit/view.js';
import { create, definitionOf } from '../page.js';
import { language } from '../words.js';
import { editorOf } from './draft.js';

export interface Scene {
  readonly state: GameState;
  readonly view: View;
  readonly tools: readonly EditorTool<GameState>[];
}

/** The editor's own words first, and then the puzzle's and the shared ones, in the page's language. */
export function wordsOf(puzzle: string): Translate {
  const { words = {} } = editorOf(puzzle);
  const own = new Translator(language(), [words[language()], words.en]);
  const others = translatorFor(language(), definitionOf(puzzle), []);
  return (key, params) => (own.has(key) ? own : others).t(key, params);
}

export function sceneOf(puzzle: string, state: GameState, width: number, height: number): Scene {
  const editor = editorOf(puzzle);
  const definition = definitionOf(puzzle);
  const t = wordsOf(puzzle);
  const spoken = translatorFor(language(), definition, []);
  const stage = stillStage({
    state,
    t: (key, params) => spoken.t(key, params),
    live: false,
    aid: definition.aid?.levels[0],
  });
  const view = definition.view(stage);
  view.reset();
  view.resize(width, height);
  view.layout = editor.arrange?.({ state, layout: view.layout, t }, width, height) ?? view.layout;
  return { state, view, tools: editor.tools({ state, layout: view.layout, t }) };
}

/** The colors that the puzzle has on this page. Only an element can work them out, so one is there for a moment. */
export async function themeOf(puzzle: string): Promise<Theme | undefined> {
  const element = create(puzzle, { class: 'unseen', inert: '', chrome: 'none' });
  document.body.append(element);
  await element.updateComplete;
  const probes = element.shadowRoot?.querySelector('.probes');
  const theme = probes ? readTheme(probes) : undefined;
  element.remove();
  return theme;
}
