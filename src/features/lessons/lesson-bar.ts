/** The panel that stands in place of the advice during a lesson. */
import { html, type TemplateResult } from 'lit';
import type { Button, Screen } from '../../element/screen.js';
import { inset } from '../../element/ui/button.js';
import { UNDO } from '../../kit/icons.js';
import { LessonScene } from './lesson-scene.js';

export function lessonButtons({ puzzle, send, t }: Screen, { steps, index, isLast, live }: LessonScene): Button[] {
  const goTo = (step: number): void => send({ type: 'open-scene', scene: new LessonScene(puzzle, steps, step) });
  const leave = (): void => send({ type: 'back-to-game' });
  const place = 'inset';
  return [
    { id: 'lesson-skip', label: t('lesson-skip'), place, disabled: isLast && !live, press: leave },
    { id: 'lesson-again', label: t('lesson-again'), icon: UNDO, bare: true, place, press: () => goTo(index) },
    {
      id: 'lesson-next',
      label: t(isLast ? 'lesson-finish' : 'lesson-next'),
      place,
      primary: true,
      leads: true,
      disabled: live,
      press: () => (isLast ? leave() : goTo(index + 1)),
    },
  ];
}

/** Skip and Next have a side each, so that neither ever comes to stand where the other was. */
export function lessonBar(screen: Screen, lesson: LessonScene): TemplateResult {
  const step = screen.t('lesson-step', { count: lesson.index + 1, total: lesson.steps.length });
  return html`<div class="lesson ${lesson.progress}" part="lesson" role="group" aria-label=${step}>
    <span>${inset(screen, 'lesson-skip')}</span>
    <b>${step}</b>
    <span>${inset(screen, 'lesson-again')}${inset(screen, 'lesson-next')}</span>
    <p>${screen.t(lesson.message)}</p>
  </div>`;
}
