/** The form controls of the maker's panels. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../words.js';

export type Choice = readonly [value: string, label: string];

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function select(
  label: string,
  choices: readonly Choice[],
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const options = choices.map(
    ([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`,
  );
  return html`<label><span>${label}</span><select aria-label=${label} @change=${(event: Event) => set(valueOf(event))}>${options}</select></label>`;
}

export function textField(label: string, value: string, most: number, set: (value: string) => void): TemplateResult {
  return html`<label class="whole"><span>${label}</span><input type="text" dir="auto" maxlength=${most} .value=${live(value)} @input=${(event: Event) => set(valueOf(event))} /></label>`;
}

export function textArea(label: string, value: string, most: number, set: (value: string) => void): TemplateResult {
  return html`<label class="whole"><span>${label}</span><textarea rows="2" dir="auto" maxlength=${most} .value=${live(value)} @input=${(event: Event) => set(valueOf(event))}></textarea></label>`;
}

export interface Count {
  readonly label: string;
  readonly value: number | undefined;
  readonly least?: number;
  readonly most: number;
  set(value: number): void;
  refuse(notice: string): void;
}

/** A whole number. Any other is taken back. The page may render while it is typed, so it is not bound `live`. */
export function countField({ label, value, least = 1, most, set, refuse }: Count): TemplateResult {
  function change({ target }: Event): void {
    const field = target as HTMLInputElement;
    if (field.validity.valid) return set(field.valueAsNumber);
    field.value = String(value ?? '');
    refuse(t('named', { name: label, text: t('count-range', { least, most }) }));
  }
  return html`<label><span>${label}</span><input type="number" inputmode="numeric" required min=${least} max=${most} .value=${String(value ?? '')} @change=${change} /></label>`;
}

export function toggle(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="switch"><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}</label>`;
}

/** A button that cannot be used keeps the focus, so that a press which ends its use does not lose the author's place. */
export function button(
  face: unknown,
  press: () => void,
  { kind = '', isOff = false, label = '' } = {},
): TemplateResult {
  return html`<button class=${kind} aria-disabled=${isOff || nothing} aria-label=${label || nothing} title=${label || nothing} @click=${() => isOff || press()}>${face}</button>`;
}
