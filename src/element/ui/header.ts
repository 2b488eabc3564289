/** The slim bar above every puzzle: the score, the way to the next star, a few gauges and the shared buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import type { GameState } from '../../core/rules.js';
import type { Gauge } from '../../kit/overlay.js';
import { findIn, type Host } from '../controllers/host.js';
import type { Screen } from '../screen.js';
import { goalGauges } from '../wording.js';
import { buttonsAt } from './button.js';

/** A star on the score bar. */
interface Star {
  readonly won: boolean;
  readonly label?: string;
}

interface Progress {
  /** How full the bar is, from 0 to 1. */
  readonly fill: number;
  readonly stars: readonly Star[];
  /** What is wanted next, in words. */
  readonly next: string;
}

const gauge = ({ label, value, fill, urgent }: Gauge, vital: boolean): TemplateResult =>
  html`<div class="gauge ${urgent ? 'urgent' : ''} ${vital ? 'vital' : ''}">
    <span>${label}</span> <b>${value}</b>
    ${fill === undefined ? nothing : html`<i .style=${`--fill:${clamp(fill, 0, 1)}`}></i>`}
  </div>`;

/** A bar that is empty at 0, with a star for each of the steps, evenly spaced. */
function climb(value: number, steps: readonly number[], unit: string, { t }: Screen): Progress {
  const won = steps.filter((step) => value >= step).length;
  const from = steps[won - 1] ?? 0;
  const to = steps[won];
  const stars = steps.map((_, index) => ({ won: index < won }));
  if (to === undefined) return { fill: 1, stars, next: '' };
  const fill = (won + clamp((value - from) / (to - from), 0, 1)) / steps.length;
  return { fill, stars, next: t(`${unit}-to-star`, { number: to - value, count: to - value }) };
}

function progressOf(state: GameState, screen: Screen): Progress {
  const { snapshot, puzzle, t } = screen;
  const { identity } = snapshot.game;
  const marks = state.seed === identity.seed ? identity.challenge?.marks : undefined;
  if (marks) {
    const { stars, ...rest } = climb(state.score, marks, 'points', screen);
    return { ...rest, stars: stars.map((star, index) => ({ ...star, label: t('number', { number: marks[index] }) })) };
  }
  const target = state.goal?.score;
  if (target) return { fill: state.score / target, stars: [], next: t('goal-target', { number: target }) };
  const standing = puzzle.rules.standing?.(state);
  if (!standing) return { fill: 0, stars: [], next: '' };
  return climb(standing.value, state.over ? standing.steps : earned(standing.steps), standing.unit, screen);
}

/**
 * The lowest ratings may take no points at all, and are earned only by finishing. During the game their stars are spread
 * below the first one that does take points, so that the bar starts empty.
 */
function earned(steps: readonly number[]): number[] {
  const first = steps.findIndex((step) => step > 0);
  return steps.map((step, index) => (index < first ? Math.ceil((steps[first] * (index + 1)) / (first + 1)) : step));
}

function meter({ fill, stars }: Progress, { t }: Screen): TemplateResult {
  const told = t('stars-of', { count: stars.filter(({ won }) => won).length, total: stars.length });
  const marks = stars.flatMap(({ label }) => label ?? []).join(t('list-separator'));
  return html`<div
    class="meter ${marks ? 'marked' : ''}"
    role=${stars.length ? 'img' : nothing}
    aria-label=${stars.length ? `${told} ${marks && t('star-marks', { marks })}`.trim() : nothing}
    .style=${`--fill:${clamp(fill, 0, 1)}`}
  >
    ${stars.map(({ won, label }) => html`<i class=${won ? 'won' : ''}><b>${label}</b></i>`)}
  </div>`;
}

/** `state` follows the game's as points land. Its score is written in frame by frame, by `showScore`. */
export function header(screen: Screen, state: GameState): TemplateResult {
  const { snapshot, features, puzzle, view, t } = screen;
  const progress = progressOf(state, screen);
  const isOwnGame = state.seed === snapshot.game.identity.seed;
  const named = isOwnGame ? features.map((feature) => feature.title?.(screen)).find(Boolean) : undefined;
  const level = puzzle.rules.maxDifficulty > 1 ? t('level', { level: state.difficulty }) : '';
  const vital = [...goalGauges(screen), ...features.flatMap((feature) => feature.gauges?.(screen) ?? [])];
  return html`<div class="hud" part="hud">
    <div class="tally">
      <span class="title"><b>${t('name')}</b> ${named ?? level}</span>
      <span class="unseen">${t('score')}</span>
      <b part="score" class="score"></b>
      <span class="next">${state.over && !state.goal?.score ? '' : progress.next}</span>
    </div>
    <div class="gauges">${[...vital, ...view.gauges()].map((each, index) => gauge(each, index < vital.length))}</div>
    <div class="tools">${buttonsAt(screen, 'header')}</div>
    ${meter(progress, screen)}
  </div>`;
}

export function showScore(host: Host, text: string): void {
  const figure = findIn(host, '.score');
  if (!figure || figure.textContent === text) return;
  figure.textContent = text;
  // A score can run to sixteen digits, which must shrink to stay in the header.
  figure.style.fontSize = text.length > 11 ? `${16 / text.length}em` : '';
}
