/** The HUD and the sheets are panels: each takes the live game from context, and renders a template of it. */
import { ContextConsumer, createContext } from '@lit/context';
import { html, LitElement, type TemplateResult } from 'lit';
import { register } from '../register.js';
import type { Workshop } from '../workshop.js';

export type Template = (shop: Workshop) => unknown;

export const workshopContext = createContext<Workshop>(Symbol.for('shoal-puzzles.workshop'));

/** The first bundle on a page defines this for all, so it only hands the workshop on, and never looks inside it. */
class Panel extends LitElement {
  template?: Template;
  // It renders at once, within its puzzle's update, so that focus can be put right afterwards.
  readonly #shop: ContextConsumer<typeof workshopContext, this> = new ContextConsumer(this, {
    context: workshopContext,
    subscribe: true,
    callback: () => this.performUpdate(),
  });

  /** Sharing the puzzle's shadow root shares its styles, parts and slots. */
  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): unknown {
    return this.#shop.value && this.template?.(this.#shop.value);
  }
}

register('shoal-puzzles-panel', Panel);

export const panel = (template: Template): TemplateResult =>
  html`<shoal-puzzles-panel .template=${template}></shoal-puzzles-panel>`;
