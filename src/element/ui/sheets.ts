/** What can lie over the board. A sheet is not modal: Tab still leaves the puzzle. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Question, Workshop } from '../workshop.js';
import { button } from './button.js';
import { endCard } from './end-card.js';
import { help } from './help.js';
import { CLOSE, PLAY } from './icons.js';
import { menu } from './menu.js';

function question(shop: Workshop): TemplateResult {
  const asked = shop.opened as Question;
  const agree = (): void => {
    shop.open();
    asked.then();
  };
  return html`<div class="actions">
    ${button({ id: 'yes', label: asked.yes, primary: true }, agree)}
    ${button({ id: 'cancel', label: shop.t('cancel') }, () => shop.open())}
  </div>`;
}

function paused(shop: Workshop): unknown {
  const resume = { id: 'resume', label: shop.t('resume'), icon: PLAY, primary: true };
  return shop.settings.values.paused
    ? nothing
    : html`<div class="actions">${button(resume, () => shop.clock.wake())}</div>`;
}

export function sheet(shop: Workshop): unknown {
  const { sheet: name, opened, t } = shop;
  if (!name) return nothing;
  const title = typeof opened === 'object' ? opened.text : t(name === 'end' ? 'finished' : name);
  const close = button({ id: 'close', label: t('close'), icon: CLOSE, kind: 'bare' }, () => shop.open());
  const outside = ({ target, currentTarget }: Event): void => {
    if (name === 'paused' && shop.clock.pause === 'away' && !shop.settings.values.paused) shop.clock.wake();
    else if (opened && target === currentTarget) shop.open();
  };
  return keyed(
    name,
    html`<div class="sheet ${name}" @click=${outside}>
      <div class="card" part=${name} role="dialog" aria-labelledby="sheet-title" tabindex="0">
        <div class="heading"><b id="sheet-title">${title}</b>${typeof opened === 'string' ? close : nothing}</div>
        ${{ menu, help, question, paused, end: endCard }[name](shop)}
      </div>
    </div>`,
  );
}
