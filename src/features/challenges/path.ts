/** The challenges in the picker: a path that winds from side to side, with the stars that were won on it. */
import { html, type TemplateResult } from 'lit';
import type { Screen } from '../../element/screen.js';
import { inset } from '../../element/ui/button.js';
import { starRow } from '../common/cards.js';

const ACROSS = 4;

export interface Stop {
  readonly title: string;
  readonly stars: number;
}

export function path(screen: Screen, stops: readonly Stop[]): TemplateResult {
  const { t } = screen;
  const due = stops.findIndex(({ stars }) => !stars);
  const items = stops.map(({ title, stars }, index) => {
    const row = Math.floor(index / ACROSS);
    const along = index % ACROSS;
    const goesBack = row % 2 === 1;
    const way = along < ACROSS - 1 ? 'on' : 'round';
    const content = html`<b>${t('number', { number: index + 1 })}</b> ${starRow(stars, 3)} <span dir="auto">${title}</span>`;
    return html`<li
      class="${index < stops.length - 1 ? way : ''} ${goesBack ? 'back' : ''}"
      .style=${`grid-area:${row + 1}/${goesBack ? ACROSS - along : along + 1}`}
    >
      ${inset(screen, `challenge-${index + 1}`, `stop ${stars ? 'won' : ''} ${index === due ? 'due' : ''}`, content)}
    </li>`;
  });
  return html`<b class="section">${t('challenges')}</b><ol class="path">${items}</ol>`;
}
