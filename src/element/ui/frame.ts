/** The whole of a puzzle's shadow DOM. The twins, the score's figure and the live region are filled in by controllers. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameState } from '../../core/rules.js';
import type { Room } from '../../kit/puzzle.js';
import { PROBES } from '../controllers/theme-probes.js';
import type { Button, CardContent, Screen } from '../screen.js';
import { header } from './header.js';
import { sheet } from './sheet.js';
import { controls, notes, type Status } from './strips.js';

export interface FrameParts extends Status {
  readonly buttons: readonly Button[];
  readonly targets: readonly string[];
  readonly measured: boolean;
  readonly rewarded: GameState;
  readonly endingDelay: number;
  /** The card on show, and the bar of a lesson or of a replay. They are left out until their code has arrived. */
  readonly card?: CardContent;
  readonly lessonBar?: TemplateResult;
  readonly replayBar?: TemplateResult;
}

const roomStyle = (room: Room): string =>
  Object.entries(room)
    .map(([name, [light, dark]]) => `--_room-${name}:light-dark(${light},${dark})`)
    .join(';');

function board({ snapshot: { live }, view, t }: Screen, measured: boolean): TemplateResult {
  const spoken = measured ? view.labels().filter(({ text, echo }) => text && !echo) : [];
  return html`<div class="board ${live ? (view.holding?.() ? 'holding' : '') : 'still'}" part="board" role="group" aria-label=${t('board')}>
    <canvas width="0" height="0" aria-hidden="true"></canvas>
    <canvas width="0" height="0" aria-hidden="true" class="room"></canvas>
    <div class="unseen">${spoken.map(({ text }) => html`<p>${text}</p>`)}</div>
    <div class="twins"></div>
  </div>`;
}

export function frame(screen: Screen, parts: FrameParts): TemplateResult {
  const { snapshot, host, puzzle, palette, device, lang, t } = screen;
  const { buttons, card, lessonBar, replayBar, measured } = parts;
  const { cover, clock, untimed, game, waiting } = snapshot;
  const chrome = host.chrome !== 'none';
  // Time to think is not free in a timed game, so nothing of the board shows through. Nor does that of a game not allowed.
  const hidden = cover?.is === 'spent' || (cover && clock.exists && !snapshot.state.over && (!untimed || game.paused));
  return html`<div
    class="frame ${host.theme} ${palette} ${device} ${hidden ? 'covered' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${lang}
    aria-label=${t('name')}
    .style=${roomStyle(puzzle.room)}
  >
    <slot name="header"></slot>
    ${chrome ? header(screen, buttons, parts.rewarded) : nothing}
    <div class="body">
      <div class="play ${measured && !waiting ? '' : 'unmeasured'}" ?inert=${!!card}>
        ${lessonBar ?? (chrome ? notes(screen, buttons, parts) : nothing)} ${board(screen, measured)}
        ${replayBar ?? (chrome ? controls(screen, buttons, parts.targets) : nothing)}
        ${parts.complaint && (lessonBar || !chrome) ? html`<p class="toast refused" part="status">${parts.complaint}</p>` : nothing}
      </div>
      ${cover && card ? keyed(cover.is, sheet(cover.is, card, buttons, parts.endingDelay)) : nothing}
    </div>
    <div class="unseen" role="log" aria-live="polite"></div>
    <div class="probes unseen">${PROBES.map((style) => html`<i .style=${style}></i>`)}</div>
  </div>`;
}
