/** A live puzzle, and the controls that set its attributes. */
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PuzzleElement } from '../src/element/puzzle-element.js';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { type Embed, scriptCode } from './embed-code.js';
import { changed, controlsFor, optionsOf, puzzleControl, withoutOwn } from './fields.js';
import { loadLanguage, withDirection } from './languages.js';
import { type Attributes, byId, create, recall, remember, reveal, titleOf } from './page.js';
import { choiceOn, ignoredIn, withoutIgnored } from './relevance.js';

/** The groups that unfold under the game's own settings. */
const GROUPS: readonly { title: string; keys: string[]; about?: string }[] = [
  { title: 'Goal', keys: ['target', 'move-limit', 'time-limit'] },
  {
    title: 'Daily series',
    about: 'For a daily game, choose today’s puzzle as the challenge, or give the seed “daily”.',
    keys: ['time-zone', 'date', 'attempts', 'persist', 'share-url'],
  },
  { title: 'Look and sound', keys: ['theme', 'palette', 'lang', 'animation-speed', 'sound'] },
  { title: 'Help and pace', keys: ['guidance', 'clock-speed', 'untimed', 'practice', 'assists', 'tutorial'] },
  { title: 'Your own controls', keys: ['chrome', 'paused', 'autopause'] },
];

const KEY = 'shoal-gallery:embed';

export class Configurator {
  #name = PUZZLES.find(({ name }) => name === recall(KEY))?.name ?? PUZZLES[0].name;
  /** Only those that differ from their defaults. One that is ignored for now is kept, in case it counts again. */
  #attributes: Attributes = { picker: '', persist: '' };
  /** The setting that was last refused, and why. */
  #fault?: { key: string; reason: string };
  /** Whether the preview shows a game from its picker, which its own attributes do not name. */
  #isPicked = false;
  #isApplying = false;

  constructor() {
    byId('live').addEventListener('puzzle-start', () => this.#followPreview());
    this.#showAfresh();
    this.#render();
  }

  get embed(): Embed {
    const attributes = withDirection(withoutIgnored(this.#name, this.#attributes));
    return { name: this.#name, title: titleOf(this.#name), attributes };
  }

  get #preview(): PuzzleElement {
    return byId('live').children[0] as PuzzleElement;
  }

  /** The preview is what a new visitor gets, so it keeps nothing. */
  get #previewAttributes(): Attributes {
    return changed(this.embed.attributes, { persist: undefined });
  }

  readonly #choose = (name: string): void => {
    this.#attributes = withoutOwn(this.#name, this.#attributes);
    this.#name = name;
    this.#fault = undefined;
    remember(KEY, name);
    this.#showAfresh();
    this.#render();
  };

  #showAfresh(): void {
    this.#isPicked = false;
    byId('live').replaceChildren(create(this.#name, this.#previewAttributes));
  }

  #followPreview(): void {
    const attributes = this.#attributes;
    const choice = choiceOn(this.#preview);
    const ignored = ignoredIn(this.#name, changed(attributes, choice));
    const differences = Object.entries(choice).filter(
      ([key, value]) => !ignored.includes(key) && value !== attributes[key],
    );
    if (!differences.length || this.#isApplying) return;
    this.#attributes = changed(this.#attributes, Object.fromEntries(differences));
    this.#isPicked = true;
    this.#render();
  }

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
    if (this.#isPicked) this.#showAfresh();
    const element = this.#preview;
    const before = this.#previewAttributes;
    this.#attributes = attributes;
    const after = this.#previewAttributes;
    void loadLanguage(after.lang);
    this.#isApplying = true;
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
    this.#isApplying = false;
    return reason;
  }

  #fields(keys: readonly string[], first?: TemplateResult): TemplateResult {
    const fault = this.#fault;
    return html`<div class="fields">${first}${keyed(this.#name, controlsFor(this.#name, keys, this.embed.attributes, ignoredIn(this.#name, this.#attributes), this.#set))}</div>
      ${fault && keys.includes(fault.key) ? html`<p id="setting-fault" class="fault" role="alert">${fault.reason}</p>` : ''}`;
  }

  #render(): void {
    const game = ['challenge', 'difficulty', 'seed', ...optionsOf(this.#name), 'picker'];
    byId('snippet').textContent = scriptCode(this.embed, 'dist/');
    render(
      html`${this.#fields(game, puzzleControl(this.#name, this.#choose))}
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
