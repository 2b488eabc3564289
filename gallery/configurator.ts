/** A live puzzle, the controls that set its attributes, and the code to embed it. */
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { times } from '../src/core/lists.js';
import { PUZZLES } from '../src/core/puzzles.js';
import { PALETTES } from '../src/kit/paint/theme.js';
import { frameCode, scriptCode } from './embed-code.js';
import { byId, create, definitionOf, titleOf } from './page.js';

type Change = (value: string) => void;

const valueOf = (change: Change) => (event: Event) => change((event.target as HTMLInputElement).value);

const select = (label: string, choices: readonly string[], now: string, change: Change): TemplateResult =>
  html`<label>${label}<select @change=${valueOf(change)}>
    ${choices.map((choice) => html`<option .selected=${choice === now}>${choice}</option>`)}
  </select></label>`;

export class Configurator {
  #name = '';
  /** Only those that differ from their defaults. */
  readonly #attributes = new Map<string, string>();
  #framed = false;
  #copied = '';
  readonly #onChoose: (name: string) => void;

  constructor(onChoose: (name: string) => void) {
    this.#onChoose = onChoose;
  }

  readonly choose = (name: string): void => {
    if (name === this.#name) return;
    // Levels and options are one puzzle's own.
    const own = this.#name ? Object.keys(definitionOf(this.#name).rules.options) : [];
    for (const key of ['difficulty', ...own]) this.#attributes.delete(key);
    this.#name = name;
    const element = create(name);
    for (const [key, value] of this.#attributes) element.setAttribute(key, value);
    byId('live').replaceChildren(element);
    this.#onChoose(name);
    this.#render();
  };

  #set(key: string, value: string | undefined): void {
    const element = byId('live').children[0];
    if (value === undefined) {
      this.#attributes.delete(key);
      element.removeAttribute(key);
    } else {
      this.#attributes.set(key, value);
      element.setAttribute(key, value);
    }
    this.#render();
  }

  #choice(key: string, choices: readonly string[], fallback: string): TemplateResult {
    return select(key, choices, this.#attributes.get(key) ?? fallback, (value) =>
      this.#set(key, value === fallback ? undefined : value),
    );
  }

  #settings(): TemplateResult {
    const { maxDifficulty, options, timed } = definitionOf(this.#name).rules;
    const numbers = (from: number, to: number): string[] => times(to - from + 1, (i) => String(from + i));
    const switches = ['practice', 'tutorial', 'sound', 'persist', 'paused', ...(timed ? ['untimed'] : [])];
    const own = Object.entries(options).map(([key, spec]) =>
      this.#choice(key, 'choices' in spec ? spec.choices : numbers(spec.min, spec.max), String(spec.default)),
    );
    return html`${select(
      'puzzle',
      PUZZLES.map(({ name }) => name),
      this.#name,
      this.choose,
    )}
      ${keyed(this.#name, [this.#choice('difficulty', numbers(1, maxDifficulty), '1'), own])}
      <label>seed<input type="text" maxlength="256" placeholder="random" @change=${valueOf((seed) => this.#set('seed', seed || undefined))} /></label>
      ${this.#choice('theme', ['auto', 'light', 'dark'], 'auto')} ${this.#choice('palette', PALETTES, 'classic')}
      ${this.#choice('animation-speed', ['0.25', '0.5', '1', '2', '4'], '1')} ${this.#choice('lang', ['en', 'de', 'es', 'fr'], 'en')}
      ${switches.map(
        (key) =>
          html`<label class="switch"><input type="checkbox" .checked=${this.#attributes.has(key)} @change=${() => this.#set(key, this.#attributes.has(key) ? undefined : '')} />${key}</label>`,
      )}`;
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#copied = code;
      this.#render();
    } catch {
      getSelection()?.selectAllChildren(byId('code'));
    }
  }

  #render(): void {
    const name = this.#name;
    const code = this.#framed ? frameCode(name, titleOf(name), this.#attributes) : scriptCode(name, this.#attributes);
    const tab = (label: string, framed: boolean): TemplateResult => {
      const pick = (): void => {
        this.#framed = framed;
        this.#render();
      };
      return html`<button aria-pressed=${framed === this.#framed} @click=${pick}>${label}</button>`;
    };
    render(this.#settings(), byId('settings'));
    render(
      html`<div class="box">
        <div class="row">
          <h3>Embed</h3>
          ${tab('Script', false)} ${tab('Frame', true)}
          <button @click=${() => this.#copy(code)}>${this.#copied === code ? 'Copied' : 'Copy'}</button>
        </div>
        <pre id="code">${code}</pre>
      </div>`,
      byId('embed'),
    );
  }
}
