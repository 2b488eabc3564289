/** A card over the board. It is not modal: Tab still leaves the puzzle. Its main buttons stay in view while the rest scrolls. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Button, CardContent } from '../screen.js';
import { button, buttonsAt } from './button.js';

/** The cards that were released as part of another keep that part's name. */
const PARTS: Readonly<Record<string, string | undefined>> = {
  'give-up': 'question',
  yesterday: 'question',
  spent: 'end',
};

export function sheet(
  name: string,
  { title, body, picture }: CardContent,
  buttons: readonly Button[],
  delay: number,
): TemplateResult {
  const part = PARTS[name] ?? name;
  const close = buttons.find(({ id, place }) => id === 'close' && place === 'inset');
  const main = buttonsAt(buttons, 'card');
  return html`<div class="sheet ${part}" .style=${name === 'end' && delay ? `animation:appear .3s ${delay}ms backwards` : ''}>
    <div class="card" part=${part} role="dialog" aria-labelledby="sheet-title" tabindex="0">
      <div class="contents" tabindex=${body ? 0 : nothing} role=${body ? 'group' : nothing} aria-labelledby=${body ? 'sheet-title' : nothing}>
        ${picture ?? nothing}
        <div class="heading"><b id="sheet-title">${title}</b>${close ? button(close) : nothing}</div>
        ${body ?? nothing}
      </div>
      ${main.length ? html`<div class="actions">${main}</div>` : nothing}
    </div>
  </div>`;
}
