/** The ornaments and the buttons that several cards share. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { RATINGS } from '../../core/rating.js';
import type { Button, Screen } from '../../element/screen.js';
import { icon } from '../../element/ui/button.js';
import { STAR } from '../../kit/icons.js';
import type { Translate } from '../../kit/stage.js';

export const cardStyles = css`
  .card :is(p, label, legend, dl, summary) {
    font-size: 0.875em;
  }
  .stars {
    display: inline-flex;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    stroke: color-mix(in srgb, var(--_ink) 55%, transparent);
    stroke-width: 1.4;
  }
  .stars .won {
    fill: var(--_highlight);
    stroke: color-mix(in srgb, var(--_highlight) 55%, black);
  }
  .remark {
    text-align: center;
  }
  .section {
    font-size: 0.8125em;
  }
  .tile {
    flex-direction: column;
    gap: 1px;
    padding: 6px 2px;
  }
  .tile span {
    font-size: 0.8em;
    font-weight: 500;
  }
  @media (forced-colors: active) {
    .stars svg {
      stroke: CanvasText;
    }
    .stars .won {
      fill: CanvasText;
      stroke: CanvasText;
    }
  }
`;

/** With `t` it is read out too. */
export const starRow = (won: number, total: number, t?: Translate): TemplateResult =>
  html`<span class="stars" role=${t ? 'img' : nothing} aria-label=${t ? t('stars-of', { count: won, total }) : nothing}>
    ${times(total, (index) => icon(STAR, index < won ? 'won' : ''))}
  </span>`;

export const remarks = (lines: readonly (string | false | undefined)[]): TemplateResult[] =>
  lines.filter(Boolean).map((text) => html`<p class="remark">${text}</p>`);

/** The stars that a finished game has won, and how many it could have. A host's own target is only won or lost. */
export function starsOf({ snapshot: { game }, puzzle }: Screen): [won: number, total: number] {
  if (game.stars !== undefined) return [game.stars, 3];
  return game.state.outcome ? [0, 0] : [RATINGS.indexOf(puzzle.rules.rate(game.state)), RATINGS.length - 1];
}

export function assistsOf({ snapshot: { game }, t }: Screen): string {
  const assists = game.assists.map((assist) => t(`assist-${assist}`)).join(t('list-separator'));
  return assists && t('assisted', { assists });
}

/** The way back from a friend's game, or from one that was picked, to the one that the host set. */
export function ownGameButton({ snapshot: { picked, locked }, send, t }: Screen): Button[] {
  const press = (): void => send({ type: 'choose', choice: {} });
  return picked ? [{ id: 'own-game', label: t('own-game'), place: 'extra', disabled: locked, press }] : [];
}
