/** The picker: today's game, the challenges as a path with their stars, and the levels with their bests. */
import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { optionsOf } from '../../engine/settings.js';
import type { Button, Screen } from '../screen.js';
import { button } from '../ui/button.js';
import { type CardKind, dateInWords, insetButtons, ownGameButton, starRow, statsOpener } from './card.js';
import { chooseChallenge, chooseLevel, chooseToday, levelChoice } from './choices.js';

/** The path winds from side to side, with this many challenges to a row. */
const ACROSS = 4;

function bestAt({ snapshot, puzzle }: Screen, difficulty: number): number | undefined {
  return snapshot.results.scores.tally({
    difficulty,
    options: optionsOf(puzzle.rules, levelChoice(puzzle, difficulty)),
  })?.best;
}

function todayNote({ snapshot: { results, today }, lang, t }: Screen): string {
  const [result, { streak }] = [results.days.results()[today], results.days.streaks(today)];
  const notes = [
    dateInWords(today, lang, { month: 'long', day: 'numeric' }),
    result && t('points', { count: result.score }),
  ];
  return [...notes, streak && t('streak', { count: streak })].filter(Boolean).join(' · ');
}

export const pickerCard: CardKind = {
  buttons(screen, commands) {
    const { puzzle, later, snapshot, t } = screen;
    const stars = snapshot.results.scores.stars();
    const choice = (id: string, name: string, text: string, command: Parameters<typeof commands.send>[0]): Button => ({
      ...{ id, label: t('named', { name, text }), place: 'inset', disabled: snapshot.locked },
      press: () => commands.send(command),
    });
    const challenges = (later?.challenges ?? []).map(({ name }, index) => {
      const number = index + 1;
      const text = [t(`challenge-${name}`), t('stars-of', { count: stars[number] ?? 0, total: 3 })].join(
        t('list-separator'),
      );
      return choice(`challenge-${number}`, t('challenge-number', { number }), text, chooseChallenge(number));
    });
    const levels = times(puzzle.rules.maxDifficulty, (index) => {
      const [level, score] = [index + 1, bestAt(screen, index + 1)];
      const text = score === undefined ? t('not-played') : t('best', { score });
      return choice(`level-${level}`, t('level', { level }), text, chooseLevel(puzzle, level));
    });
    const today = choice('today', t('today'), todayNote(screen), chooseToday(puzzle));
    return [today, ...challenges, ...levels, ...statsOpener(screen, commands), ...ownGameButton(screen, commands)];
  },

  content(screen, buttons) {
    const { later, snapshot, puzzle, t } = screen;
    const stars = snapshot.results.scores.stars();
    const challenges = later?.challenges ?? [];
    const next = challenges.findIndex((_, index) => !stars[index + 1]);
    const shown = (id: string, kind: string, content: TemplateResult): unknown => {
      const found = buttons.find((each) => each.id === id);
      return found ? button(found, kind, content) : nothing;
    };
    const stop = ({ name }: { name: string }, index: number): TemplateResult => {
      const [row, along] = [Math.floor(index / ACROSS), index % ACROSS];
      const leads = index === challenges.length - 1 ? '' : along < ACROSS - 1 ? 'on' : 'round';
      const content = html`<b>${t('number', { number: index + 1 })}</b> ${starRow(stars[index + 1] ?? 0, 3)} <span>${t(`challenge-${name}`)}</span>`;
      return html`<li class="${leads} ${row % 2 ? 'back' : ''}" .style=${`grid-area:${row + 1}/${row % 2 ? ACROSS - along : along + 1}`}>
        ${shown(`challenge-${index + 1}`, `stop ${stars[index + 1] ? 'won' : index === next ? 'due' : ''}`, content)}
      </li>`;
    };
    const level = (index: number): unknown => {
      const score = bestAt(screen, index + 1);
      const best = score === undefined ? nothing : html`<span>${t('best', { score })}</span>`;
      return shown(`level-${index + 1}`, 'tile', html`<b>${t('level', { level: index + 1 })}</b> ${best}`);
    };
    const body = html`${shown('today', 'tile primary', html`<b>${t('today')}</b> <span>${todayNote(screen)}</span>`)}
      ${challenges.length ? html`<b class="section">${t('challenges')}</b><ol class="path">${challenges.map(stop)}</ol>` : nothing}
      <b class="section">${t('levels')}</b>
      <div class="levels">${times(puzzle.rules.maxDifficulty, level)}</div>
      <div class="actions">${insetButtons(buttons, (id) => id === 'stats' || id === 'own-game')}</div>`;
    return { title: t('picker'), body };
  },
};
