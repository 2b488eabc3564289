/** The strips above and below the board: advice and controls, or in their place the lesson's and the replay's. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Lesson } from '../game/lesson.js';
import type { Replay } from '../game/replay.js';
import type { Control } from '../view.js';
import type { Workshop } from '../workshop.js';
import { button } from './button.js';
import { CLOSE, LEFT, PAUSE, PLAY, RIGHT, UNDO } from './icons.js';

export function advice(shop: Workshop): TemplateResult {
  const { t } = shop;
  const [text, kind] = shop.coach.advice;
  const fresh = !shop.replay && shop.session.game.fresh && !kind;
  return html`<div class="advice ${kind}" part="advice">
    <div class="note"><p>${text}</p></div>
    ${fresh ? button({ id: 'learn', label: t('lesson-short') }, () => shop.teach(0)) : nothing}
  </div>`;
}

export function lessonBar(shop: Workshop, lesson: Lesson): TemplateResult {
  const { t } = shop;
  const { index, progress, last } = lesson;
  const step = t('lesson-step', { count: index + 1, total: shop.puzzle.lesson.length });
  const done = progress === 'done';
  const next = { id: 'lesson-next', label: t(last ? 'lesson-finish' : 'lesson-next'), primary: true };
  return html`<div class="lesson ${progress}" part="lesson" role="group" aria-label=${step}>
    <b>${step}</b>
    <span>
      ${button({ id: 'lesson-again', label: t('lesson-again'), icon: UNDO, kind: 'bare' }, () => shop.teach(index))}
      ${done && last ? nothing : button({ id: 'lesson-skip', label: t('lesson-skip') }, () => shop.teach())}
      ${done ? button(next, () => shop.teach(last ? undefined : index + 1)) : nothing}
    </span>
    <p>${t(lesson.key())}</p>
  </div>`;
}

export function controls(shop: Workshop, targets: readonly string[]): TemplateResult {
  const { pointers, keys } = shop;
  const control = (each: Control): TemplateResult => {
    const send = (event: MouseEvent): void => pointers.control(each, event);
    const kind = targets.includes(each.id) ? 'target' : '';
    return button({ ...each, kind, disabled: each.disabled || !shop.live }, send, send);
  };
  const release = (): void => keys.repeater.stop();
  return html`<div
    class="controls"
    part="controls"
    role="group"
    aria-label=${shop.t('controls')}
    @pointerup=${release}
    @pointercancel=${release}
    @pointerleave=${release}
  >
    ${shop.view.controls().map(control)}
  </div>`;
}

export function replayBar(shop: Workshop, replay: Replay): TemplateResult {
  const { t } = shop;
  const { position, playing, speed } = replay;
  const total = replay.moves.length;
  const tool = (id: string, icon: string, press: () => unknown, disabled?: boolean): TemplateResult =>
    button({ id, label: t(id), icon, kind: 'bare', disabled }, () => {
      press();
      shop.update();
    });
  const forward = (): void => {
    replay.pause();
    replay.step();
  };
  const faster = {
    id: 'replay-speed',
    label: t('replay-speed', { number: speed }),
    text: t('speed-value', { number: speed }),
  };
  return html`<div class="replay" part="replay" role="group" aria-label=${t('replay')}>
    <input
      type="range"
      max=${total}
      .value=${live(String(position))}
      aria-label=${t('replay-position')}
      aria-valuetext=${t('replay-move', { count: position, total })}
      @input=${({ target }: Event) => replay.seek((target as HTMLInputElement).valueAsNumber)}
    />
    ${tool('replay-back', LEFT, () => replay.seek(position - 1), !position)}
    ${tool(playing ? 'pause' : 'replay-play', playing ? PAUSE : PLAY, () => (playing ? replay.pause() : replay.play()))}
    ${tool('replay-forward', RIGHT, forward, position === total)}
    ${button(faster, () => replay.faster())} ${tool('close', CLOSE, () => shop.watch())}
  </div>`;
}
