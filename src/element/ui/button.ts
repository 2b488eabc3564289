/** The one button of the header, the strips and the cards. Presses are heard at the shadow root, by its `data-id`. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../screen.js';

export const icon = (path: string, kind: string = ''): TemplateResult =>
  html`<svg class=${kind} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** `kind` is a class. `content` stands in place of the icon and the label. */
export function button(
  { id, label, icon: path, text, bare, primary, pressed, disabled }: Omit<Button, 'place' | 'press'>,
  kind: string = '',
  content?: unknown,
): TemplateResult {
  return html`<button
    type="button"
    part="button button-${id}"
    data-id=${id}
    class="button ${kind} ${primary ? 'primary' : bare ? 'bare' : path ? 'iconic' : ''}"
    title=${bare || text ? label : nothing}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
  >
    ${content ?? html`${path ? icon(path) : nothing}<span>${text ?? label}</span>`}
  </button>`;
}

/** The buttons of one place that can be used now. A row of disabled ones would look broken. */
export const buttonsAt = (buttons: readonly Button[], place: Button['place']): TemplateResult[] =>
  buttons.filter((each) => each.place === place && !each.disabled).map((each) => button(each));
