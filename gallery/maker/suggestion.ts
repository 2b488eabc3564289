/** "Suggest one": the generator of the daily puzzles, run off the main thread. */
import { html, type TemplateResult } from 'lit';
import { replaced, times } from '../../src/core/lists.js';
import { t } from '../words.js';
import { button, type Choice, select } from './controls.js';
import { randomSeed } from './draft.js';
import { JobRunner } from './jobs.js';
import type { Workshop } from './workshop.js';

const GRADES = 7;
const NAMED: Record<number, string | undefined> = { 1: 'grade-easy', 4: 'grade-medium', 7: 'grade-hard' };

export class Suggestion {
  readonly #workshop: Workshop;
  readonly #runner = new JobRunner();
  #grade = 1;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  render(): TemplateResult {
    const grades = times(GRADES, (index): Choice => {
      const grade = String(index + 1);
      const name = NAMED[index + 1];
      return [grade, name ? t('named', { name: grade, text: t(name) }) : grade];
    });
    const { isBusy } = this.#runner;
    return html`<div class="fields">
      ${select(t('grade'), grades, String(this.#grade), (grade) => (this.#grade = Number(grade)))}
      ${button(t(isBusy ? 'stop-suggesting' : 'suggest'), () => this.#switch(), { kind: isBusy ? 'busy' : '' })}
    </div>`;
  }

  #switch(): void {
    if (this.#runner.isBusy) this.#runner.stop();
    else this.#begin();
    this.#workshop.redraw();
  }

  /** It takes the place of the position that was on the board, unless the author has changed that meanwhile. */
  #begin(): void {
    const workshop = this.#workshop;
    const { puzzle } = workshop.draft;
    const asked = workshop.entry;
    this.#runner.run({ type: 'suggest', puzzle, seed: randomSeed(), grade: this.#grade }, (report) => {
      if (report.type !== 'suggested') return workshop.tell(t('solver-failed'));
      const { entries } = workshop.draft;
      const current = entries.findIndex(({ seed, setup }) => seed === asked.seed && setup === asked.setup);
      if (current < 0) return workshop.tell(t('suggestion-dropped'));
      const { rules, difficulty, options, setup = {}, goal, best } = report.day;
      const { title, note, seed } = entries[current];
      const entry = { title, note, rules, difficulty, seed, options, setup, moves: goal.moves, line: best };
      workshop.change({ entries: replaced(entries, current, entry), current });
    });
  }
}
