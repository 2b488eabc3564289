/** A card over the board. It is not modal: Tab still leaves the puzzle. Its main buttons stay in view while the rest scrolls. */
import { html, nothing, type TemplateResult } from 'lit';
import type { CardContent, Screen } from '../screen.js';
import { inset, mainButtons } from './button.js';

/** `delay` is how long it waits before it appears, in milliseconds. */
export function sheet(
  screen: Screen,
  part: string,
  { title, body, picture }: CardContent,
  delay: number,
): TemplateResult {
  const main = mainButtons(screen);
  const retry = inset(screen, 'retry');
  return html`<div class="sheet ${part}" .style=${delay ? `animation:appear .3s ${delay}ms backwards` : ''}>
    <div class="card" part=${part} role="dialog" aria-labelledby="sheet-title" tabindex="0">
      <div class="contents" tabindex=${body ? 0 : nothing} role=${body ? 'group' : nothing} aria-labelledby=${body ? 'sheet-title' : nothing}>
        ${picture}
        <div class="heading"><b id="sheet-title">${title}</b>${inset(screen, 'close')}</div>
        ${body}
        ${retry && html`<div class="actions">${body && html`<p class="refused">${screen.t('missing')}</p>`}${retry}</div>`}
      </div>
      ${main.length ? html`<div class="actions">${main}</div>` : nothing}
    </div>
  </div>`;
}
