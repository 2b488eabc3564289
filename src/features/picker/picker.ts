/** The picker: the levels with their bests, under whatever other games the features offer. */
import { html, type TemplateResult } from 'lit';
import { times } from '../../core/lists.js';
import { RATINGS } from '../../core/rating.js';
import { openerOf } from '../../element/buttons.js';
import type { Feature } from '../../element/feature.js';
import type { Button, CardContent, Screen } from '../../element/screen.js';
import { buttonsAt, inset } from '../../element/ui/button.js';
import { dealOf, identify } from '../../engine/identity.js';
import { RIGHT } from '../../kit/icons.js';
import { cardStyles, ownGameButton } from '../common/cards.js';
import { levelChoice } from '../common/levels.js';
import { COMMON } from '../common/messages.js';
import { PICKER_CARD } from './messages.js';
import { pickerStyles } from './styles.js';

/** A host that brings its own challenges offers those alone. */
const levelsOn = ({ puzzle, host }: Screen): number[] =>
  times(host.challenges ? 0 : puzzle.rules.maxDifficulty, (index) => index + 1);

/** How long a game at this level takes, and the player's best. */
function notesOn({ snapshot, puzzle, t }: Screen, level: number): string[] {
  const tally = snapshot.history.tally(identify(puzzle, dealOf(puzzle.rules, levelChoice(puzzle, level))));
  const length = puzzle.minutes ? [t('about-minutes', { number: puzzle.minutes(level) })] : [];
  return tally ? [...length, t('best', { score: tally.best })] : length;
}

function levelButton(screen: Screen, level: number): Button {
  const { snapshot, puzzle, send, t } = screen;
  const text = notesOn(screen, level).join(t('list-separator')) || t('not-played');
  return {
    id: `level-${level}`,
    label: t('named', { name: t('level', { level }), text }),
    place: 'inset',
    disabled: snapshot.locked,
    press: () => send({ type: 'choose', choice: levelChoice(puzzle, level), afresh: true }),
  };
}

/** A good game earns the next level. */
function waysOn(screen: Screen): Button[] {
  const { snapshot, puzzle, t } = screen;
  const { state, identity } = snapshot.game;
  const isGood = state.over && RATINGS.indexOf(puzzle.rules.rate(state)) >= RATINGS.indexOf('good');
  const hasEarned = isGood && !state.goal && !identity.day && levelsOn(screen).includes(state.difficulty + 1);
  const picker = { ...openerOf(screen, 'picker', 'extra'), disabled: snapshot.locked };
  if (!hasEarned) return [picker];
  const next = levelButton(screen, state.difficulty + 1);
  return [{ ...next, id: 'next-level', label: t('next-level'), icon: RIGHT, place: 'next', costly: true }, picker];
}

function pickerCard(screen: Screen): CardContent {
  const { t } = screen;
  const levels = levelsOn(screen).map((level): TemplateResult | undefined => {
    const notes = notesOn(screen, level).map((note) => html`<span>${note}</span>`);
    return inset(screen, `level-${level}`, 'tile', html`<b>${t('level', { level })}</b> ${notes}`);
  });
  const body = html`${screen.parts('picker')}
    ${levels.length ? html`<b class="section">${t('levels')}</b><div class="levels">${levels}</div>` : ''}
    <div class="actions">${buttonsAt(screen, 'extra')}</div>`;
  return { title: t('picker'), body };
}

export const create = (): Feature => ({
  messages: { ...COMMON, ...PICKER_CARD },
  styles: [cardStyles, pickerStyles],
  card: (name, screen) => (name === 'picker' ? pickerCard(screen) : undefined),
  buttons(screen) {
    const card = screen.snapshot.card?.name;
    if (card === 'picker')
      return [...levelsOn(screen).map((level) => levelButton(screen, level)), ...ownGameButton(screen)];
    return screen.host.picker && (card === 'end' || card === 'spent') ? waysOn(screen) : [];
  },
});
