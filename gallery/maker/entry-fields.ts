/** The fields of one puzzle: its words, its level, its moves and stars, its rules, and its position as text. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Marks } from '../../src/core/challenge.js';
import { MAX_MOVES } from '../../src/core/limits.js';
import { replaced, times } from '../../src/core/lists.js';
import { isClosed } from '../../src/core/options.js';
import { MAX_NOTE, MAX_SET_BYTES, MAX_TITLE } from '../sets/link.js';
import { hasWord, t } from '../words.js';
import { button, type Choice, countField, select, textArea, textField } from './controls.js';
import { randomSeed, type Stars } from './draft.js';
import { marksFor } from './goal.js';
import { drawable } from './position.js';
import { positionText, readPosition } from './position-text.js';
import type { Workshop } from './workshop.js';

const MOST_POINTS = 1_000_000_000;
const STAR_KINDS = ['solver', 'points', 'moves'];

function count(
  workshop: Workshop,
  label: string,
  value: number | undefined,
  most: number,
  set: (value: number) => void,
): TemplateResult {
  return countField({ label, value, most, set, refuse: (notice) => workshop.tell(notice) });
}

function starKind(stars: Stars | undefined): string {
  if (!stars) return 'solver';
  return stars.marks ? 'points' : 'moves';
}

/** To type a mark is to take the stars over from the solver. */
function starFields(workshop: Workshop): TemplateResult {
  const { entry } = workshop;
  const { stars } = workshop.assessmentOf(entry);
  const score = stars?.score ?? 1;
  const marks = stars?.marks ?? marksFor(0, score);
  const par = stars?.par ?? entry.moves;
  const set = (chosen: Stars | undefined): void => workshop.changeEntry({ stars: chosen });
  const byKind: Record<string, Stars | undefined> = { points: { score, marks }, moves: { score, par } };
  function setMark(index: number, mark: number): void {
    const changed = replaced(marks, index, mark) as unknown as Marks;
    set({ score: changed[2], marks: changed });
  }
  const markFields = (): TemplateResult[] =>
    times(3, (index) =>
      count(workshop, t(`mark-${index + 1}`), stars && marks[index], MOST_POINTS, (mark) => setMark(index, mark)),
    );
  const parFields = (): TemplateResult[] => [
    count(workshop, t('target'), score, MOST_POINTS, (target) => set({ score: target, par })),
    count(workshop, t('par'), par, entry.moves, (moves) => set({ score, par: moves })),
  ];
  const kinds = STAR_KINDS.map((kind): Choice => [kind, t(`stars-by-${kind}`)]);
  return html`${select(t('stars'), kinds, starKind(entry.stars), (kind) => set(byKind[kind]))}
    <div class="fields narrow">${stars?.par ? parFields() : markFields()}</div>`;
}

export function entryFields(workshop: Workshop): TemplateResult {
  const { entry, rules, draft } = workshop;
  const levels = times(rules.at(entry.rules).maxDifficulty, (index): Choice => [String(index + 1), String(index + 1)]);
  return html`<div class="fields">
      ${textField(t('title'), entry.title, MAX_TITLE, (title) => workshop.changeEntry({ title }, `title ${draft.current}`))}
      ${textArea(t('note'), entry.note, MAX_NOTE, (note) => workshop.changeEntry({ note }, `note ${draft.current}`))}
      ${select(t('level'), levels, String(entry.difficulty), (level) => workshop.changeEntry({ difficulty: Number(level) }))}
      ${count(workshop, t('moves'), entry.moves, MAX_MOVES, (moves) => workshop.changeEntry({ moves }))}
    </div>
    ${starFields(workshop)}`;
}

/** Another package's option has no word here, and goes by its own name. */
const wordFor = (name: string): string => (hasWord(`option-${name}`) ? t(`option-${name}`) : name);

export function optionFields(workshop: Workshop): TemplateResult {
  const { entry, rules } = workshop;
  const fields = Object.entries(rules.at(entry.rules).options).map(([name, spec]) => {
    const value = entry.options[name] ?? spec.default;
    const set = (chosen: string | number): void =>
      workshop.changeEntry({ options: { ...entry.options, [name]: chosen } });
    if ('choices' in spec)
      return select(
        wordFor(name),
        spec.choices.map((each) => [each, wordFor(each)]),
        String(value),
        set,
      );
    return countField({
      label: wordFor(name),
      value: Number(value),
      least: spec.min,
      most: spec.max,
      set,
      refuse: (notice) => workshop.tell(notice),
    });
  });
  const deal = (): void => workshop.changeEntry({ seed: randomSeed(), setup: {}, text: undefined });
  return html`<div class="stack">
    ${fields}
    ${isClosed(entry) ? nothing : html`<p class="aside">${t('about-open')}</p>${button(t('deal-again'), deal)}`}
  </div>`;
}

export function positionField(workshop: Workshop): TemplateResult {
  const { entry, rules, draft } = workshop;
  const { fault } = workshop.assessmentOf(entry);
  function type({ target }: Event): void {
    const text = (target as HTMLTextAreaElement).value;
    let { setup } = entry;
    try {
      const typed = readPosition(text);
      if (drawable(rules, { ...entry, setup: typed })) setup = typed;
    } catch {
      // The board stays as it was, and the fault is shown.
    }
    workshop.changeEntry({ text, setup }, `text ${draft.current}`);
  }
  return html`<div class="stack">
    <textarea
      id="position"
      dir="ltr"
      rows="10"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      maxlength=${MAX_SET_BYTES}
      aria-label=${t('as-text')}
      aria-describedby="position-fault"
      aria-invalid=${!!fault}
      .value=${live(entry.text ?? positionText(entry.setup))}
      @input=${type}
    ></textarea>
    <p id="position-fault" class="fault">${fault?.words}</p>
    <p class="aside">${t('about-text')}</p>
  </div>`;
}
