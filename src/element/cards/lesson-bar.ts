/** The panel that stands in place of the advice during a lesson. */
import { html, type TemplateResult } from 'lit';
import { isLastStep, type Lesson, lessonKey } from '../../engine/lesson.js';
import { UNDO } from '../../kit/icons.js';
import type { Button, Commands, Screen } from '../screen.js';
import { button } from '../ui/button.js';

export function lessonButtons({ snapshot: { mode }, t }: Screen, { send }: Commands): Button[] {
  if (mode.is !== 'lesson') return [];
  const { name, index, progress } = mode.lesson;
  const [last, done, place] = [isLastStep(mode.lesson), progress === 'done', 'lesson' as const];
  const goTo = (step: number): void => send({ type: 'open-lesson', name, step });
  const leave = (): void => send({ type: 'back-to-game' });
  return [
    { id: 'lesson-skip', label: t('lesson-skip'), place, disabled: done && last, costly: true, press: leave },
    { id: 'lesson-again', label: t('lesson-again'), icon: UNDO, bare: true, place, press: () => goTo(index) },
    {
      ...{ id: 'lesson-next', label: t(last ? 'lesson-finish' : 'lesson-next'), place, primary: true, disabled: !done },
      press: () => (last ? leave() : goTo(index + 1)),
    },
  ];
}

/** Skip and Next have a side each, so that neither ever comes to stand where the other was. */
export function lessonBar({ t }: Screen, lesson: Lesson, buttons: readonly Button[]): TemplateResult {
  const step = t('lesson-step', { count: lesson.index + 1, total: lesson.steps.length });
  const shown = (...ids: string[]): TemplateResult[] =>
    buttons.filter(({ id, disabled }) => ids.includes(id) && !disabled).map((each) => button(each));
  return html`<div class="lesson ${lesson.progress}" part="lesson" role="group" aria-label=${step}>
    <span>${shown('lesson-skip')}</span>
    <b>${step}</b>
    <span>${shown('lesson-again', 'lesson-next')}</span>
    <p>${t(lessonKey(lesson))}</p>
  </div>`;
}
