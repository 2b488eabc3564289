/** The strips above and below the board: the advice, the status and the row of buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { MORE } from '../../kit/icons.js';
import type { Button, Screen } from '../screen.js';
import { adviceFor } from '../wording.js';
import { button, buttonsAt } from './button.js';

export interface Status {
  /** Why something could not be done. It stands in place of the preview. */
  readonly complaint: string;
  /** Whether the player is pointing at something, and so wants its preview more than the advice. */
  readonly pointing: boolean;
  /** The ids of what is to be ringed. */
  readonly targets: readonly string[];
  readonly moreOpen: boolean;
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** On a narrow board the advice and the status share one line, and the status shows when it has the better claim. */
export function notes(screen: Screen, { complaint, pointing }: Status): TemplateResult {
  const { snapshot, view, device } = screen;
  const { text, kind } = adviceFor(screen);
  const status = complaint || (snapshot.live ? view.preview() : '');
  // A mouse rests where it last clicked and the keys' focus is always somewhere, so a preview gives way to a tip.
  const statusFirst = complaint || (status && pointing && (!kind || (device === 'touch' && kind === 'tip')));
  return html`<div class="notes ${kind ?? ''} ${statusFirst ? 'status-first' : ''}">
    <div class="advice" part="advice"><p>${text}</p></div>
    <div class="status ${complaint ? 'refused' : ''}" part="status"><p>${capitalized(status)}</p></div>
    <div class="aids">${buttonsAt(screen, 'advice')}</div>
  </div>`;
}

export function controls(screen: Screen, { targets, moreOpen }: Status): TemplateResult {
  const all = screen.buttons().filter(({ place }) => place === 'controls');
  const behind = all.filter(({ more }) => more);
  const open = moreOpen && behind.length > 0;
  const shown = (each: Button): TemplateResult => button({ ...each, ringed: targets.includes(each.id) });
  const ringed = !open && behind.some(({ id }) => targets.includes(id));
  const more = button({ id: 'more', label: screen.t('more'), icon: MORE, pressed: open, ringed });
  return html`<div class="controls" part="controls" role="group" aria-label=${screen.t('controls')}>
    ${all.filter(({ more, primary }) => !more && !primary).map(shown)} ${behind.length ? more : nothing}
    ${open ? html`<div class="more">${behind.map(shown)}</div>` : nothing}
    ${all.filter(({ primary }) => primary).map(shown)}
  </div>`;
}
