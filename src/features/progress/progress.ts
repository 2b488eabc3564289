/** Saves a player's progress as a file, and loads it on another device. */
import { html, type TemplateResult } from 'lit';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Button, Screen } from '../../element/screen.js';
import { inset } from '../../element/ui/button.js';
import type { Change } from '../../engine/changes.js';
import type { GameStore } from '../../engine/store.js';
import { kindOf } from '../../storage/shapes.js';
import { download } from '../common/files.js';
import { MAX_SIZE, ProgressError, readProgressFile, tooLarge, writeProgress } from './file.js';
import { mergeEntry } from './merge.js';
import { PROGRESS } from './messages.js';

/** Unlike `File.text`, this heeds a byte order mark, so a file that was saved again as UTF-16 reads the same. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

class Progress implements Feature {
  readonly messages = PROGRESS;
  readonly #context: FeatureContext;
  /** The key of the message that says how the last file fared. */
  #outcome?: string;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  async answer(request: string, text: unknown): Promise<unknown> {
    const { ports } = this.#context;
    // The store may still be on its way.
    if (ports.screen().snapshot.waiting) await ports.screen().update();
    return request === 'export-progress' ? this.#export() : this.#import(text);
  }

  observe({ type }: Change): void {
    if (type === 'opened') this.#outcome = undefined;
  }

  buttons({ snapshot, t }: Screen): Button[] {
    if (snapshot.card?.name !== 'stats') return [];
    const save = (): void => download(`shoal-progress-${snapshot.today}.json`, this.#export());
    const choose = (): void =>
      this.#context.ports.element.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click();
    return [
      { id: 'save-progress', label: t('save-progress'), place: 'inset', press: save },
      { id: 'load-progress', label: t('load-progress'), place: 'inset', press: choose },
    ];
  }

  render(place: string, screen: Screen): TemplateResult | undefined {
    if (place !== 'stats') return undefined;
    const outcome = this.#outcome;
    return html`<div class="actions">${inset(screen, 'save-progress')}${inset(screen, 'load-progress')}</div>
      <input type="file" hidden @change=${({ target }: Event) => this.#load(target as HTMLInputElement, screen)} />
      ${outcome && html`<p class="remark outcome ${outcome === 'progress-loaded' ? '' : 'refused'}">${screen.t(outcome)}</p>`}`;
  }

  get #store(): GameStore {
    const { attempt, dealer } = this.#context;
    if (dealer.host.persist !== null && !attempt.store.lasting) throw new Error('The saves could not be fetched.');
    return attempt.store;
  }

  #export(): string {
    const store = this.#store;
    const names = store.names().filter((name) => kindOf(name) !== 'chosen');
    const entries = names.sort().map((name) => [name, store.read(name)]);
    return writeProgress(Object.fromEntries(entries.filter(([, entry]) => entry)));
  }

  #import(text: unknown): void {
    const { puzzle, ports } = this.#context;
    const store = this.#store;
    for (const [name, entry] of Object.entries(readProgressFile(text, puzzle.rules))) mergeEntry(store, name, entry);
    ports.send({ type: 'reread' });
    if (store.failing) throw new ProgressError('no-room', 'Storage has no room for all of the progress.');
  }

  async #load(input: HTMLInputElement, screen: Screen): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > 2 * MAX_SIZE) throw tooLarge();
      this.#import(await textOf(file));
      this.#outcome = 'progress-loaded';
    } catch (error) {
      this.#outcome = error instanceof ProgressError ? error.code : 'progress-damaged';
    }
    input.value = '';
    // A further game from the file has taken the board, and closed the card.
    if (screen.snapshot.card?.name !== this.#context.ports.screen().snapshot.card?.name) {
      screen.send({ type: 'open-card', card: { name: 'stats', quiet: true } });
    }
    screen.say(screen.t(this.#outcome));
    await screen.update();
    this.#context.ports.element.shadowRoot?.querySelector('.outcome')?.scrollIntoView({ block: 'nearest' });
  }
}

export const create = (context: FeatureContext): Feature => new Progress(context);
