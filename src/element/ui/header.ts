/** The slim bar above every puzzle: the score, the way to the next star, a few gauges and the shared buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import type { Standing } from '../../core/rating.js';
import type { GameState } from '../../core/rules.js';
import type { Gauge } from '../../kit/overlay.js';
import type { Translate } from '../../kit/stage.js';
import type { Button, Screen } from '../screen.js';
import { goalGauges } from '../wording.js';
import { buttonsAt } from './button.js';

const gauge = ({ label, value, fill, urgent }: Gauge): TemplateResult =>
  html`<div class="gauge ${urgent ? 'urgent' : ''}">
    <span>${label}</span> <b>${value}</b>
    ${fill === undefined ? nothing : html`<i .style=${`--fill:${clamp(fill, 0, 1)}`}></i>`}
  </div>`;

/** How full the bar is, how many stars are won if it is a bar of stars, and what is wanted next. */
function progressOf(
  state: GameState,
  standing: Standing | undefined,
  t: Translate,
): { fill: number; stars?: number; next: string } {
  const target = state.goal?.score;
  if (target) return { fill: state.score / target, next: t('goal-target', { number: target }) };
  if (!standing) return { fill: 0, next: '' };
  const { value, steps, unit } = standing;
  const stars = steps.filter((step) => value >= step).length;
  const [from, to] = [steps[stars - 1] ?? Math.min(0, 2 * steps[0] - steps[1]), steps[stars]];
  if (!Number.isFinite(to)) return { fill: stars / steps.length, stars, next: '' };
  const fill = (stars + clamp((value - from) / (to - from), 0, 1)) / steps.length;
  return { fill, stars, next: t(`${unit}-to-star`, { number: to - value, count: to - value }) };
}

/** `state` follows the game's as points land. Its score is written in frame by frame, and not here. */
export function header(
  { snapshot, puzzle, view, t }: Screen,
  buttons: readonly Button[],
  state: GameState,
): TemplateResult {
  const { fill, stars, next } = progressOf(state, puzzle.rules.standing?.(state), t);
  const challenge = snapshot.mode.is === 'game' && snapshot.game.order.challenge;
  const subtitle = challenge
    ? t('challenge-number', { number: challenge.number })
    : t('level', { level: state.difficulty });
  const mark = (_: unknown, index: number): TemplateResult => html`<i class=${index < (stars ?? 0) ? 'won' : ''}></i>`;

  return html`<div class="hud" part="hud">
    <div class="tally">
      <span class="title"><b>${t('name')}</b> ${subtitle}</span>
      <span class="unseen">${t('score')}</span>
      <b part="score" class="score"></b>
      <span class="next">${state.over && !state.goal?.score ? '' : next}</span>
    </div>
    <div class="gauges">${[...goalGauges(snapshot, t), ...view.gauges()].map(gauge)}</div>
    <div class="tools">${buttonsAt(buttons, 'header')}</div>
    <div
      class="meter"
      role=${stars === undefined ? nothing : 'img'}
      aria-label=${stars === undefined ? nothing : t('stars-of', { count: stars, total: 5 })}
      .style=${`--fill:${clamp(fill, 0, 1)}`}
    >
      ${stars === undefined ? nothing : [...Array(5)].map(mark)}
    </div>
  </div>`;
}
