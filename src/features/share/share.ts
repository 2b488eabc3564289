/** Shares a result by the system's share sheet, or copies it. A sheet may have no target or drop the text, so both are offered. */
import { css, html, type TemplateResult } from 'lit';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Button, Screen } from '../../element/screen.js';
import type { Change } from '../../engine/changes.js';
import { COMMON } from '../common/messages.js';
import { SHARING } from './messages.js';
import { resultPicture, resultText } from './result.js';

const SHARE = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';

const shareStyles = css`
  textarea {
    display: block;
    width: 100%;
    font: inherit;
  }
`;

class Share implements Feature {
  readonly messages = { ...COMMON, ...SHARING };
  readonly styles = [shareStyles];
  readonly #context: FeatureContext;
  /** The id of the button that has copied the result. */
  #copiedBy?: string;
  /** The text, if the player has to copy it themselves. */
  #toCopy?: string;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  observe({ type }: Change): void {
    if (type === 'replaced' || type === 'opened') this.#copiedBy = this.#toCopy = undefined;
  }

  buttons(screen: Screen): Button[] {
    if (screen.snapshot.card?.name !== 'end') return [];
    return Object.entries({ share: SHARE, copy: COPY }).map(([id, icon]) => ({
      id,
      icon,
      label: screen.t(id === this.#copiedBy ? 'copied' : id),
      place: 'card',
      // A result that should have a link is never shared without it.
      disabled: screen.host.shareUrl !== null && screen.lacks('link'),
      press: () => void this.#share(screen, id),
    }));
  }

  render(place: string, { t }: Screen): TemplateResult | undefined {
    if (place !== 'end' || !this.#toCopy) return undefined;
    return html`<label>${t('copy-by-hand')}<textarea readonly rows="4" .value=${this.#toCopy}></textarea></label>`;
  }

  async #share(screen: Screen, id: string): Promise<void> {
    const [url = null] = screen.lines('link');
    const text = url ? `${resultText(screen)}\n${screen.t('share-invite')}` : resultText(screen);
    if (!screen.allows('puzzle-share', { text, url })) return;
    if (id === 'share' && (await this.#openSheet(screen, text, url))) return;
    await this.#copy(screen, id, url ? `${text}\n${url}` : text);
  }

  /** Returns false if there is no sheet, or it may not be opened, as in some frames. */
  async #openSheet(screen: Screen, text: string, url: string | null): Promise<boolean> {
    if (!navigator.share) return false;
    try {
      const files = await resultPicture(screen);
      await navigator.share({ text, ...(url && { url }), ...(navigator.canShare?.({ files }) && { files }) });
      return true;
    } catch (error) {
      return (error as Error).name === 'AbortError';
    }
  }

  async #copy(screen: Screen, id: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copiedBy = id;
    } catch {
      this.#toCopy = text;
    }
    screen.say(screen.t(this.#toCopy ? 'copy-by-hand' : 'copied'));
    await screen.update();
    const field = this.#context.ports.element.shadowRoot?.querySelector('textarea');
    field?.focus();
    field?.select();
  }
}

export const create = (context: FeatureContext): Feature => new Share(context);
