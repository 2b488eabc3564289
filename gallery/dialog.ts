/** A modal dialog, which is always in sight, however far the page has scrolled. */
import { html, render } from 'lit';
import { t } from './words.js';

/** Opens an empty dialog, and returns the element to fill. It is removed from the page when it closes. */
export function openDialog(title: string, kind: string = ''): HTMLElement {
  const dialog = Object.assign(document.createElement('dialog'), { className: kind, ariaLabel: title });
  const body = Object.assign(document.createElement('div'), { className: 'dialog-body' });
  render(
    html`<div class="dialog-head"><h2 dir="auto">${title}</h2><button @click=${() => dialog.close()}>${t('close')}</button></div>${body}`,
    dialog,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return body;
}
