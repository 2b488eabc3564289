/** The whole of a puzzle's shadow DOM. The twins, the score's figure and the live region are filled in by controllers. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameState } from '../../core/rules.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { Room } from '../../kit/puzzle.js';
import { PROBES } from '../controllers/theme-probes.js';
import type { CardContent, Screen } from '../screen.js';
import { header } from './header.js';
import { sheet } from './sheet.js';
import { controls, notes, type Status } from './strips.js';

export interface FrameParts extends Status {
  readonly measured: boolean;
  readonly rewarded: GameState;
  readonly endingDelay: number;
  readonly card?: CardContent;
}

/** What is on its way is usually here before this many milliseconds, and is then never said to be. */
const PATIENCE = 400;

const PLAIN_ROOM: Room = {
  hud: ['#24455c', '#12232f'],
  board: ['#dbe7ee', '#1b2f3d'],
  surface: ['#f6f9fb', '#16252f'],
  card: ['#ffffff', '#263d4d'],
  ink: ['#16252f', '#eef4f8'],
  accent: ['#1c628f', '#8ccbf2'],
  wood: ['#b98552', '#7d5734'],
};

const roomStyle = (room: Partial<Room> | undefined): string =>
  Object.entries({ ...PLAIN_ROOM, ...room })
    .map(([name, [light, dark]]) => `--_room-${name}:light-dark(${light},${dark})`)
    .join(';');

/** Time to think is not free in a timed game, so nothing of the board shows through a card. Nor does a game not allowed. */
function isCovered({ card, assistance, state, game }: Snapshot): boolean {
  if (card?.name === 'spent' || card?.name === 'waiting') return true;
  return !!card && assistance.hasClock && !state.over && (!assistance.untimed || game.paused);
}

function board({ snapshot: { live }, view, t }: Screen, measured: boolean): TemplateResult {
  const spoken = measured ? view.labels().filter(({ text, echo }) => text && !echo) : [];
  const handling = live && view.holding?.() ? 'holding' : '';
  return html`<div class="board ${live ? handling : 'still'}" part="board" role="group" aria-label=${t('board')}>
    <canvas width="0" height="0" aria-hidden="true"></canvas>
    <canvas width="0" height="0" aria-hidden="true" class="room"></canvas>
    <div class="unseen">${spoken.map(({ text }) => html`<p>${text}</p>`)}</div>
    <div class="twins"></div>
  </div>`;
}

function cardOver(screen: Screen, { card, endingDelay }: FrameParts): unknown {
  const name = screen.snapshot.card?.name;
  if (!card || !name) return nothing;
  const part = card.part ?? name;
  const delays: Record<string, number | undefined> = { end: endingDelay, loading: PATIENCE };
  return keyed(`${name} ${part}`, sheet(screen, part, card, delays[part] ?? 0));
}

export function frame(screen: Screen, parts: FrameParts): TemplateResult {
  const { snapshot, host, puzzle, palette, device, lang, t } = screen;
  const { card, measured, complaint } = parts;
  const chrome = host.chrome !== 'none';
  const [above] = screen.parts('above');
  const [below] = screen.parts('below');
  return html`<div
    class="frame ${host.theme} ${palette} ${device} ${isCovered(snapshot) ? 'covered' : ''} ${snapshot.waiting ? 'undealt' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${lang}
    aria-label=${t('name')}
    .style=${roomStyle(puzzle.room)}
  >
    <slot name="header"></slot>
    ${chrome ? [header(screen, parts.rewarded), screen.parts('strip')] : nothing}
    <div class="body">
      <div class="play ${measured ? '' : 'unmeasured'}" ?inert=${!!card}>
        ${above ?? (chrome ? notes(screen, parts) : nothing)} ${board(screen, measured)}
        ${below ?? (chrome ? controls(screen, parts) : nothing)}
        ${complaint && (above || !chrome) ? html`<p class="toast refused" part="status">${complaint}</p>` : nothing}
      </div>
      ${cardOver(screen, parts)}
    </div>
    <div class="unseen" role="log" aria-live="polite"></div>
    <div class="probes unseen">${PROBES.map((style) => html`<i .style=${style}></i>`)}</div>
  </div>`;
}
