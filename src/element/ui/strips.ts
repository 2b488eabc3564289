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
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** On a narrow board the advice and the status share one line, and the status shows when it has the better claim. */
export function notes(
  { snapshot, view, device, t }: Screen,
  buttons: readonly Button[],
  { complaint, pointing }: Status,
): TemplateResult {
  const { text, kind } = adviceFor(snapshot, view, t);
  const status = complaint || (snapshot.live ? view.preview() : '');
  // A mouse rests where it last clicked and the keys' focus is always somewhere, so a preview gives way to a tip.
  const statusFirst = complaint || (status && pointing && (!kind || (device === 'touch' && kind === 'tip')));
  return html`<div class="notes ${kind ?? ''} ${statusFirst ? 'status-first' : ''}">
    <div class="advice" part="advice"><p>${text}</p></div>
    <div class="status ${complaint ? 'refused' : ''}" part="status"><p>${capitalized(status)}</p></div>
    <div class="aids">${buttonsAt(buttons, 'advice')}</div>
  </div>`;
}

export function controls({ local, t }: Screen, buttons: readonly Button[], targets: readonly string[]): TemplateResult {
  const usable = buttons.filter(({ place, disabled }) => place === 'controls' && !disabled);
  const behind = usable.filter(({ more }) => more);
  const open = !!local.moreOpen && behind.length > 0;
  const ringed = (each: Button): TemplateResult => button(each, targets.includes(each.id) ? 'target' : '');
  const more = button(
    { id: 'more', label: t('more'), icon: MORE, pressed: open },
    !open && behind.some(({ id }) => targets.includes(id)) ? 'target' : '',
  );
  return html`<div class="controls" part="controls" role="group" aria-label=${t('controls')}>
    ${usable.filter(({ more, primary }) => !more && !primary).map(ringed)} ${behind.length ? more : nothing}
    ${open ? html`<div class="more">${behind.map(ringed)}</div>` : nothing}
    ${usable.filter(({ primary }) => primary).map(ringed)}
  </div>`;
}
