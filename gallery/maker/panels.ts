/** All of the maker's page that is not the board or its palette. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { changed } from '../fields.js';
import { LANGUAGES, loadLanguage } from '../languages.js';
import { byId, reveal, titleOf } from '../page.js';
import { MAX_TITLE } from '../sets/link.js';
import { chooseLanguage, language, t } from '../words.js';
import { button, type Choice, select, textField, toggle } from './controls.js';
import { newDraft } from './draft.js';
import { canSuggest, offeredPuzzles } from './editors.js';
import { entryFields, optionFields, positionField } from './entry-fields.js';
import { handOut } from './hand-out.js';
import { showOpenDialog } from './open-dialog.js';
import { entryButtons, setBar } from './set-bar.js';
import { earlierDrafts, readDraft } from './storage.js';
import type { Suggestion } from './suggestion.js';
import { tryOut } from './trial.js';
import { verdict } from './verdict.js';
import type { Workshop } from './workshop.js';

const THEMES = ['auto', 'light', 'dark'];

/** Each puzzle takes up its own last draft. */
export async function switchTo(workshop: Workshop, puzzle: string): Promise<void> {
  const last = earlierDrafts().find((draft) => draft.puzzle === puzzle);
  const kept = last && (await readDraft(JSON.stringify(last)).catch(() => undefined));
  workshop.replace(kept ?? newDraft(puzzle));
}

function header(workshop: Workshop): TemplateResult {
  const puzzles = offeredPuzzles().map((name): Choice => [name, titleOf(name)]);
  function speak(lang: string): void {
    chooseLanguage(lang);
    workshop.tell('');
  }
  return html`<a href="./">Shoal Puzzles</a>
    <h1>${t('maker')}</h1>
    ${select(t('puzzle'), puzzles, workshop.draft.puzzle, (puzzle) => switchTo(workshop, puzzle))}
    ${select(t('page-language'), LANGUAGES, language(), speak)} ${button(t('open'), () => showOpenDialog(workshop))}`;
}

function setFields(workshop: Workshop): TemplateResult {
  const { title, attributes } = workshop.draft;
  const set = (key: string, value: string | undefined): void =>
    workshop.change({ attributes: changed(attributes, { [key]: value }) });
  const switchFor = (key: string): TemplateResult =>
    toggle(t(key), key in attributes, (isOn) => set(key, isOn ? '' : undefined));
  const themes = THEMES.map((theme): Choice => [theme, t(`theme-${theme}`)]);
  return html`<div class="fields">
    ${textField(t('set-title'), title, MAX_TITLE, (typed) => workshop.change({ title: typed }, 'set title'))}
    ${select(t('game-language'), LANGUAGES, attributes.lang ?? language(), (lang) => set('lang', lang))}
    ${select(t('theme'), themes, attributes.theme ?? 'auto', (theme) => set('theme', theme === 'auto' ? undefined : theme))}
    ${switchFor('practice')}${switchFor('tutorial')}${switchFor('sound')}
  </div>`;
}

function side(workshop: Workshop, suggestion: Suggestion): TemplateResult {
  const { puzzle, current } = workshop.draft;
  return html`<section class="panel">
      <h2>${t('puzzle-number', { number: current + 1 })}</h2>
      ${canSuggest(puzzle) ? suggestion.render() : nothing} ${keyed(`${puzzle} ${current}`, entryFields(workshop))}
      ${entryButtons(workshop)}
      <div>
        <details><summary>${t('as-text')}</summary>${positionField(workshop)}</details>
        <details><summary>${t('rules')}</summary>${keyed(puzzle, optionFields(workshop))}</details>
      </div>
    </section>
    <section class="panel"><h2>${t('set')}</h2>${setFields(workshop)}</section>`;
}

function actions(workshop: Workshop): TemplateResult {
  function attempt(): void {
    if (!workshop.assessmentOf(workshop.entry).fault) return tryOut(workshop);
    byId('verdict').focus({ preventScroll: true });
    reveal(byId('verdict'));
  }
  return html`${button(t('try'), attempt)}${button(t('take-away'), () => handOut(workshop), { kind: 'primary' })}`;
}

export function showPanels(workshop: Workshop, suggestion: Suggestion): void {
  const { notice, draft } = workshop;
  void loadLanguage(language());
  void loadLanguage(draft.attributes.lang);
  document.title = `${t('maker')} · Shoal Puzzles`;
  byId('board-keys').textContent = t('board-keys');
  render(header(workshop), byId('top'));
  render(html`${setBar(workshop)}${verdict(workshop)}`, byId('over-board'));
  render(side(workshop, suggestion), byId('side'));
  render(actions(workshop), byId('actions'));
  render(notice ? html`<p>${notice}</p>${button(t('close'), () => workshop.tell(''))}` : nothing, byId('notice'));
}
