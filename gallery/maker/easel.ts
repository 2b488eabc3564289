/** The board that is painted on, and its palette. */
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { brushFor, paintView } from '../../src/features/common/pictures.js';
import { box } from '../../src/kit/paint/box.js';
import type { Theme } from '../../src/kit/paint/theme.js';
import { byId } from '../page.js';
import { language, t } from '../words.js';
import type { Entry } from './draft.js';
import { Hand, type Target } from './hand.js';
import { palette } from './palette.js';
import { Places, positionOf } from './places.js';
import { drawable, faultOf, setupFrom } from './position.js';
import { type Scene, sceneOf, themeOf } from './scene.js';
import type { Workshop } from './workshop.js';

/** Whether one part of a setup lies within another, as `tray[2].color` does in `tray[2]`. */
const isWithin = (part: string, whole: string): boolean =>
  part.startsWith(whole) && !/^\w/.test(part.slice(whole.length));

export class Easel {
  readonly #workshop: Workshop;
  readonly #places = new Places((changes, place, act) => this.#apply(changes, place, act));
  #hand = new Hand();
  #puzzle = '';
  /** What the theme was last asked for. */
  #themeKey = '';
  #theme?: Theme;
  #scene?: Scene;
  /** All that the picture on the canvas depends on. */
  #painted = '';
  /** The place where the rules last refused a thing, and the entry that stayed as it was. */
  #refused?: { readonly place: Target; readonly entry: Entry };

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    new ResizeObserver(() => this.show()).observe(byId('board'));
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.show());
  }

  /** Paints the board again, as its words have changed. */
  refresh(): void {
    this.#painted = '';
    this.show();
  }

  show(): void {
    const { draft, entry } = this.#workshop;
    if (draft.puzzle !== this.#puzzle) this.#hand = new Hand();
    this.#puzzle = draft.puzzle;
    void this.#findTheme();
    const theme = this.#theme;
    const scene = theme && this.#paint(theme);
    byId('board').ariaBusy = String(!scene);
    if (!theme || !scene) return;
    const hand = this.#hand;
    const marks = this.#faultyPlaces(scene, entry).map(
      (place) => html`<i class="at-fault" style=${positionOf(place)}></i>`,
    );
    render(html`${this.#places.render(hand.targets(scene.tools), hand.isErasing)}${marks}`, byId('overlay'));
    render(keyed(draft.puzzle, palette({ scene, hand, theme, redraw: () => this.show() })), byId('palette'));
  }

  async #findTheme(): Promise<void> {
    const key = [this.#puzzle, language(), matchMedia('(prefers-color-scheme: dark)').matches].join();
    if (key === this.#themeKey) return;
    this.#themeKey = key;
    this.#theme = undefined;
    render(nothing, byId('overlay'));
    const theme = await themeOf(this.#puzzle);
    if (key !== this.#themeKey) return;
    this.#theme = theme;
    this.refresh();
  }

  #paint(theme: Theme): Scene | undefined {
    const { entry, rules } = this.#workshop;
    const { clientWidth: width, clientHeight: height } = byId('board');
    const subject = JSON.stringify([
      width,
      height,
      devicePixelRatio,
      entry.difficulty,
      entry.options,
      entry.seed,
      entry.setup,
    ]);
    if (subject === this.#painted) return this.#scene;
    const state = drawable(rules, entry);
    const area = box(0, 0, width, height);
    const brush = width && height && brushFor(byId('picture'), area, theme, devicePixelRatio);
    if (!state || !brush) return undefined;
    this.#painted = subject;
    this.#scene = sceneOf(this.#puzzle, state, width, height);
    paintView(brush.rect(area).fill(theme.board), this.#scene.view);
    return this.#scene;
  }

  #faultyPlaces(scene: Scene, entry: Entry): Pick<Target, 'box' | 'outline'>[] {
    if (this.#refused?.entry === entry && this.#workshop.notice) return [this.#refused.place];
    const faulty = this.#workshop.assessmentOf(entry).fault?.path;
    if (!faulty) return [];
    return this.#hand
      .allPlaces(scene.tools)
      .filter(({ path }) => path && (isWithin(faulty, path) || isWithin(path, faulty)));
  }

  /** A thing that no game could hold is not put down, and the author is told why. */
  #apply(changes: object, place: Target, act?: object): void {
    const workshop = this.#workshop;
    const { rules, entry } = workshop;
    if (!this.#scene) return;
    const painted = { setup: setupFrom(rules, this.#scene.state, changes), text: undefined };
    if (drawable(rules, { ...entry, ...painted })) return workshop.changeEntry(painted, act);
    this.#refused = { place, entry };
    workshop.tell(t('named', { name: place.name, text: faultOf(rules, { ...entry, ...painted })?.words ?? '' }));
  }
}
