/** A live puzzle, and the controls that set its attributes. */
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';
import type { Embed } from './embed-code.js';
import { changed, controlsFor, optionsOf, puzzleControl, withoutOwn } from './fields.js';
import { loadLanguage, withDirection } from './languages.js';
import { type Attributes, byId, create, reveal, titleOf } from './page.js';

/** The groups that unfold under the game's own settings. */
const GROUPS: readonly { title: string; keys: string[]; about?: string }[] = [
  { title: 'Goal', keys: ['target', 'move-limit', 'time-limit'] },
  {
    title: 'Daily series',
    about: 'The seed “daily” deals everyone one game a day. Attempts are counted only while progress is saved.',
    keys: ['time-zone', 'date', 'attempts', 'persist', 'share-url'],
  },
  { title: 'Look and sound', keys: ['theme', 'palette', 'lang', 'animation-speed', 'sound'] },
  { title: 'Help and pace', keys: ['guidance', 'clock-speed', 'untimed', 'practice', 'tutorial'] },
  { title: 'Your own controls', keys: ['chrome', 'paused', 'autopause'] },
];

export class Configurator {
  #name = '';
  /** Only those that differ from their defaults. */
  #attributes: Attributes = { picker: '', persist: '' };
  /** The setting that was last refused, and why. */
  #fault?: { key: string; reason: string };
  readonly #onChoose: (name: string) => void;

  constructor(onChoose: (name: string) => void) {
    this.#onChoose = onChoose;
  }

  get embed(): Embed {
    return { name: this.#name, title: titleOf(this.#name), attributes: withDirection(this.#attributes) };
  }

  readonly choose = (name: string): void => {
    if (name === this.#name) return;
    if (this.#name) this.#attributes = withoutOwn(this.#name, this.#attributes);
    this.#name = name;
    this.#fault = undefined;
    byId('live').replaceChildren(create(name, this.embed.attributes));
    this.#onChoose(name);
    this.#render();
  };

  /** The puzzle is the judge of a value. One that it refuses is taken back, so that it never reaches the embed code. */
  readonly #set = async (key: string, value: string | undefined): Promise<void> => {
    const before = this.#attributes;
    const reason = await this.#apply(changed(before, { [key]: value }));
    if (reason) await this.#apply(before);
    this.#fault = reason ? { key, reason } : undefined;
    this.#render();
    if (reason) reveal(byId('setting-fault'));
  };

  /** Returns the reason, if the puzzle finds fault with an attribute. */
  async #apply(attributes: Attributes): Promise<string | undefined> {
    const element = byId('live').children[0] as PuzzleElement;
    const before = this.embed.attributes;
    this.#attributes = attributes;
    const after = this.embed.attributes;
    loadLanguage(after.lang);
    for (const key of Object.keys({ ...before, ...after })) {
      if (!(key in after)) element.removeAttribute(key);
      else if (after[key] !== before[key]) element.setAttribute(key, after[key]);
    }
    let reason: string | undefined;
    const listening = new AbortController();
    element.addEventListener(
      'puzzle-error',
      ({ detail }) => detail.code === 'bad-attribute' && (reason = detail.reason),
      {
        signal: listening.signal,
      },
    );
    await element.updateComplete;
    listening.abort();
    return reason;
  }

  #fields(keys: readonly string[], first?: TemplateResult): TemplateResult {
    const fault = this.#fault;
    return html`<div class="fields">${first}${keyed(this.#name, controlsFor(this.#name, keys, this.#attributes, this.#set))}</div>
      ${fault && keys.includes(fault.key) ? html`<p id="setting-fault" class="fault" role="alert">${fault.reason}</p>` : ''}`;
  }

  #render(): void {
    const game = ['difficulty', 'seed', 'challenge', ...optionsOf(this.#name), 'picker'];
    render(
      html`${this.#fields(game, puzzleControl(this.#name, this.choose))}
        ${GROUPS.map(
          ({ title, keys, about }) =>
            html`<details name="settings">
              <summary>${title}</summary>
              ${about && html`<p class="aside">${about}</p>`}${this.#fields(keys)}
            </details>`,
        )}`,
      byId('settings'),
    );
  }
}
