/** The one button of the HUD, the controls and the sheets. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Control } from '../view.js';

type Button = Omit<Control, 'id' | 'press'> & {
  /** Names the button to styles and tests. */
  readonly id: string;
  /** `bare` shows only the icon, and `target` rings the button. */
  readonly kind?: string;
};

export const icon = (path: string, kind: string = ''): TemplateResult =>
  html`<svg class=${kind} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A disabled button keeps its place in the tab order, so that focus is not lost when one turns off. */
export function button(
  { id, label, icon: path, text, kind = '', primary, pressed, disabled }: Button,
  onClick: (event: MouseEvent) => unknown,
  onDown?: (event: PointerEvent) => unknown,
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    data-id=${id}
    class="button ${kind} ${primary ? 'primary' : path ? 'iconic' : ''}"
    title=${path || text ? label : nothing}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${disabled ? nothing : onClick}
    @pointerdown=${onDown ?? nothing}
  >
    ${path ? icon(path) : nothing}<span>${text ?? label}</span>
  </button>`;
}
