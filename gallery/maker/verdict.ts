/** The solver's answer in words, with the buttons that go with it. */
import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../../src/kit/text/words.js';
import { t } from '../words.js';
import { button } from './controls.js';
import type { Assessment } from './goal.js';
import type { Search } from './solver.js';
import { watch } from './trial.js';
import type { Workshop } from './workshop.js';

/** The solver counts the best lines up to this many. */
const MANY_WAYS = 10;

export type Mood = 'won' | 'searching' | 'unwon';

export function moodOf({ fault, hasBadStars, isWon }: Assessment, { status }: Search): Mood {
  if (fault || hasBadStars) return 'unwon';
  if (status === 'searching') return 'searching';
  return isWon ? 'won' : 'unwon';
}

export function verdictOf(
  { fault, hasBadStars, best, stars, isWon }: Assessment,
  { status, solution }: Search,
  count: number,
): string {
  if (fault) return fault.words;
  if (hasBadStars) return t('bad-stars');
  const moves = t('in-moves', { count });
  const found = best && t('best-so-far', { score: best.score });
  if (status === 'searching') return sentences(t('searching'), found);
  if (solution?.proven && !best) return t('cannot-score', { moves });
  if (solution?.proven && best?.score === solution.score) {
    const ways = solution.ways < MANY_WAYS ? t('in-ways', { count: solution.ways }) : t('in-many-ways');
    const answer = t('best-is', { moves, score: best.score, ways });
    return sentences(!isWon && t('cannot-reach', { score: stars?.score ?? 0 }), answer);
  }
  return sentences(status === 'failed' && t('solver-failed'), found, isWon ? t('not-proven') : t('nobody-won'));
}

export function verdict(workshop: Workshop): TemplateResult {
  const { entry, draft, solver } = workshop;
  const assessment = workshop.assessmentOf(entry);
  const search = workshop.searchOf(entry);
  const { best, fault } = assessment;
  const isSearching = search.status === 'searching';
  const switchSearch = (): void => solver.setStatus(draft.puzzle, entry, isSearching ? 'stopped' : 'searching');
  return html`<div class="verdict ${moodOf(assessment, search)}">
    <p id="verdict" role="status" tabindex="-1">${verdictOf(assessment, search, entry.moves)}</p>
    ${fault || search.status === 'done' ? nothing : button(t(isSearching ? 'stop' : 'search-on'), switchSearch)}
    ${best && !isSearching ? button(t('watch'), () => watch(workshop, best)) : nothing}
  </div>`;
}
