/** The bar above every puzzle: its name, the score, its gauges, and the shared buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import type { Gauge } from '../view.js';
import type { Workshop } from '../workshop.js';
import { button } from './button.js';
import { HELP, HINT, MENU, PAUSE, PLAY, REDO, UNDO } from './icons.js';

const gauge = ({ label, value, fill, urgent }: Gauge): TemplateResult =>
  html`<div class="gauge ${urgent ? 'urgent' : ''}">
    <span>${label}</span> <b>${value}</b>
    ${fill === undefined ? nothing : html`<i .style=${`--fill:${clamp(fill, 0, 1) * 100}%`}></i>`}
  </div>`;

export function hud(shop: Workshop): TemplateResult {
  const { t, state, clock, sheet, practicing } = shop;
  const { game } = shop.session;
  const score = t('number', { number: state.score });
  const tool = (id: string, icon: string, press: () => unknown, enabled: boolean = true): TemplateResult =>
    button({ id, label: t(id), icon, kind: 'bare', disabled: !enabled }, press);
  const toggle = (name: 'menu' | 'help') => (): void => shop.open(sheet === name ? undefined : name);
  const canPause = clock.applies && !shop.settings.values.paused;

  return html`<div class="hud" part="hud">
    <div class="tally">
      <span class="title"><b>${t('name')}</b> ${t('level', { level: state.difficulty })}</span>
      <span class="unseen">${t('score')}</span>
      <b part="score" class="score" .style=${`--digits:${score.length}`}>${score}</b>
    </div>
    <div class="gauges">${shop.view.gauges().map(gauge)}</div>
    ${
      shop.settings.values.practice
        ? html`<div class="practice">
          ${tool('undo', UNDO, () => shop.travel('undo'), practicing && game.canUndo)}
          ${tool('redo', REDO, () => shop.travel('redo'), practicing && game.canRedo)}
          ${tool('hint', HINT, () => shop.showHint(), practicing && !state.over)}
        </div>`
        : nothing
    }
    <div class="tools">
      ${
        shop.puzzle.rules.timed && !shop.untimed
          ? tool(
              clock.pause ? 'resume' : 'pause',
              clock.pause ? PLAY : PAUSE,
              () => (clock.pause ? clock.wake() : clock.hold()),
              canPause,
            )
          : nothing
      }
      ${tool('help', HELP, toggle('help'))} ${tool('menu', MENU, toggle('menu'))}
    </div>
  </div>`;
}
