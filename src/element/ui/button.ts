/** The one button of the header, the strips and the cards. Presses are heard at the shadow root, by its `data-id`. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Button, Screen } from '../screen.js';

export const icon = (path: string, kind: string = ''): TemplateResult =>
  html`<svg class=${kind} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** `kind` is a class. `content` stands in place of the icon and the label. */
export function button(spec: Omit<Button, 'place' | 'press'>, kind: string = '', content?: unknown): TemplateResult {
  const { id, label, icon: path, text, bare, primary, pressed, disabled, ringed, leads, expects } = spec;
  const classes = [
    'button',
    kind,
    primary && 'primary',
    bare && 'bare',
    path && !primary && !bare && 'iconic',
    ringed && 'target',
  ];
  return html`<button
    type="button"
    part="button button-${id}"
    data-id=${id}
    data-expects=${expects ?? nothing}
    ?data-leads=${leads}
    class=${classes.filter(Boolean).join(' ')}
    title=${bare || text ? label : nothing}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
  >
    ${content ?? html`${path ? icon(path) : nothing}<span>${text ?? label}</span>`}
  </button>`;
}

/** The buttons of one place. One that cannot be used keeps its place, or the next press would land on its neighbor. */
export const buttonsAt = (screen: Screen, place: Button['place']): TemplateResult[] =>
  screen.buttons().flatMap((each) => (each.place === place ? button(each) : []));

/** The inset button of this id, if it can be used. */
export function inset(screen: Screen, id: string, kind?: string, content?: unknown): TemplateResult | undefined {
  const found = screen.buttons().find((each) => each.id === id && each.place === 'inset' && !each.disabled);
  return found && button(found, kind, content);
}

const usableAt = (screen: Screen, place: Button['place']): Button[] =>
  screen.buttons().filter((each) => each.place === place && !each.disabled);

/** A card's main row, which is led by its one next step. */
export function mainButtons(screen: Screen): TemplateResult[] {
  const row = [...usableAt(screen, 'next').slice(0, 1), ...usableAt(screen, 'card')];
  return row.map((each, index) => button({ ...each, primary: !index }));
}

/** All else that a card offers. */
export function extraButtons(screen: Screen): TemplateResult {
  const extras = [...usableAt(screen, 'next').slice(1), ...usableAt(screen, 'extra')];
  return html`<div class="actions extras">${extras.map((each) => button({ ...each, primary: false }))}</div>`;
}
