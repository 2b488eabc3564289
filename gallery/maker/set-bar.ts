/** The puzzles of the set as a row of tabs, and the buttons that add, copy, move and remove one. */
import { html, type TemplateResult } from 'lit';
import { without } from '../../src/core/lists.js';
import { icon, PLUS, REDO, UNDO } from '../icons.js';
import { MAX_PUZZLES } from '../sets/link.js';
import { t } from '../words.js';
import { button } from './controls.js';
import { type Entry, newEntry } from './draft.js';
import { moodOf } from './verdict.js';
import type { Workshop } from './workshop.js';

function insert(workshop: Workshop, others: readonly Entry[], entry: Entry, current: number): void {
  workshop.change({ entries: [...others.slice(0, current), entry, ...others.slice(current)], current });
}

export function setBar(workshop: Workshop): TemplateResult {
  const { puzzle, entries, current } = workshop.draft;
  const tabs = entries.map((entry, index) => {
    const mood = moodOf(workshop.assessmentOf(entry), workshop.searchOf(entry));
    const label = [t('puzzle-number', { number: index + 1 }), entry.title, t(`mood-${mood}`)]
      .filter(Boolean)
      .join(t('list-separator'));
    return html`<button class="stop ${mood}" aria-label=${label} title=${label} aria-current=${index === current} @click=${() => workshop.select(index)}>${index + 1}</button>`;
  });
  const add = (): void => insert(workshop, entries, newEntry(puzzle), entries.length);
  return html`<div class="set-bar">
    <div class="stops" role="group" aria-label=${t('set')}>
      ${tabs}${button(icon(PLUS), add, { label: t('add-puzzle'), kind: 'square', isOff: entries.length >= MAX_PUZZLES })}
    </div>
    ${button(icon(UNDO), () => workshop.undo(), { label: t('undo'), kind: 'square', isOff: !workshop.canUndo })}
    ${button(icon(REDO), () => workshop.redo(), { label: t('redo'), kind: 'square', isOff: !workshop.canRedo })}
  </div>`;
}

export function entryButtons(workshop: Workshop): TemplateResult {
  const { entry, draft } = workshop;
  const { entries, current } = draft;
  const others = without(entries, current);
  const remove = (): void => workshop.change({ entries: others, current: Math.max(0, current - 1) });
  return html`<div class="row small">
    ${button(t('duplicate'), () => insert(workshop, entries, { ...entry, setup: { ...entry.setup } }, current + 1), { isOff: entries.length >= MAX_PUZZLES })}
    ${button(t('move-earlier'), () => insert(workshop, others, entry, current - 1), { isOff: current === 0 })}
    ${button(t('move-later'), () => insert(workshop, others, entry, current + 1), { isOff: current === others.length })}
    ${button(t('remove'), remove, { isOff: !others.length })}
  </div>`;
}
