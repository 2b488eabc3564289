/** The whole of a puzzle's shadow DOM. */
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { PROBES } from '../board/theme.js';
import type { Workshop } from '../workshop.js';
import { advice, controls, lessonBar, replayBar } from './bars.js';
import { board } from './board.js';
import { hud } from './hud.js';
import { panel } from './panel.js';
import { sheet } from './sheets.js';

export function frame(shop: Workshop): TemplateResult {
  const { view, lesson, replay, coach, keys, pointers, live } = shop;
  const pointing = live && (lesson || coach.hint || shop.session.game.fresh);
  const targets = pointing ? view.targets() : [];
  const status = coach.refusal || (live ? view.preview() : '');
  // Time to think is not free in a timed game, so nothing of the board shows through.
  const covered = shop.sheet && shop.puzzle.rules.timed && !shop.state.over && (!shop.untimed || shop.paused);
  const entered = ({ target, relatedTarget }: FocusEvent): void => {
    const within = pointers.pressing || shop.rendering || shop.host.shadowRoot?.contains(relatedTarget as Node | null);
    // The Tab that leads here goes down outside the puzzle.
    if (!within && (target as Element).matches(':focus-visible')) shop.device = 'keys';
  };

  return html`<div
    class="frame ${shop.settings.values.theme} ${shop.preferences.palette} ${shop.device} ${covered ? 'covered' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${shop.translator.lang}
    aria-label=${shop.t('name')}
    @keydown=${keys.down}
    @keyup=${keys.up}
    @pointerdown=${pointers.frameDown}
    @mousedown=${pointers.frameDown}
    @focusin=${entered}
  >
    <slot name="header"></slot>
    ${panel(hud)}
    <div class="body">
      <div class="play ${shop.canvas.measured ? '' : 'unmeasured'}" ?inert=${!!shop.sheet}>
        ${lesson && !replay ? lessonBar(shop, lesson) : advice(shop)} ${board(shop, targets)}
        <div class="foot">
          ${
            replay
              ? replayBar(shop, replay)
              : html`<div class="note status ${coach.refusal ? 'refused' : ''}" part="status">
                  <p>${status.charAt(0).toUpperCase() + status.slice(1)}</p>
                </div>
                ${controls(shop, targets)}`
          }
        </div>
      </div>
      ${panel(sheet)}
    </div>
    <div class="unseen" role="log" aria-live="polite">${repeat(
      coach.spoken,
      (line) => line,
      ({ text }) => html`<p>${text}</p>`,
    )}</div>
    <div class="probes unseen" @transitionend=${shop.canvas.refresh}>
      ${PROBES.map((name) => html`<i .style=${`color:var(--_${name})`}></i>`)}
    </div>
  </div>`;
}
