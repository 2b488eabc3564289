/** The player's own menu. What is chosen here stands over what the host set. */
import { html, nothing, type TemplateResult } from 'lit';
import { ANIMATION_SPEEDS, type Preferences } from '../../engine/storage/preferences.js';
import { PALETTES } from '../../kit/paint/theme.js';
import type { Button } from '../screen.js';
import { type CardKind, insetButtons, lessonOpeners, ownGameButton, statsOpener } from './card.js';

const toggle = (label: string, on: boolean, set: (on: boolean) => void): TemplateResult =>
  html`<label class="option">
    <input type="checkbox" .checked=${on} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} />
    ${label}
  </label>`;

const choice = <T>(
  legend: string,
  all: readonly T[],
  now: T,
  label: (each: T) => unknown,
  set: (each: T) => void,
): TemplateResult =>
  html`<fieldset>
    <legend>${legend}</legend>
    ${all.map(
      (each) =>
        html`<label class="option">
          <input type="radio" name=${legend} value=${String(each)} .checked=${each === now} @change=${() => set(each)} />
          ${label(each)}
        </label>`,
    )}
  </fieldset>`;

export const menuCard: CardKind = {
  buttons(screen, commands) {
    const { game, locked } = screen.snapshot;
    const { t } = screen;
    const newGame: Button = {
      ...{
        id: 'new-game',
        label: t('new-game'),
        place: 'inset',
        disabled: locked || !(game.attemptsLeft || game.outdated),
      },
      press: () =>
        game.begun && !game.state.over
          ? commands.send({ type: 'open-card', card: { is: 'give-up' } })
          : commands.restart(),
    };
    const help: Button = {
      id: 'help',
      label: t('help'),
      place: 'inset',
      press: () => commands.send({ type: 'open-card', card: { is: 'help' } }),
    };
    return [
      help,
      ...lessonOpeners(screen, commands),
      newGame,
      ...statsOpener(screen, commands),
      ...ownGameButton(screen, commands),
    ];
  },

  content({ snapshot, puzzle, host, palette, animationSpeed, t }, buttons, { send }) {
    const { preferences, clock, guidance, hostGuidance, mode } = snapshot;
    const prefer = (chosen: Preferences): void => send({ type: 'prefer', preferences: chosen });
    // The player may have more guidance than the host gives, but not less.
    const levels = puzzle.guidance?.levels.slice(0, puzzle.guidance.levels.indexOf(hostGuidance ?? '') + 1) ?? [];
    const guidanceChoice = html`${choice(
      t('guidance'),
      levels,
      guidance,
      (each) => t(`guidance-${each}`),
      (each) => prefer({ guidance: each }),
    )}
      <p class="small">${t('guidance-note')}</p>`;
    const body = html`<div class="actions">${insetButtons(buttons, (id) => id !== 'close')}</div>
      ${clock.exists ? toggle(t('untimed'), preferences.untimed ?? host.untimed, (untimed) => prefer({ untimed })) : nothing}
      ${host.sound ? toggle(t('sound'), !preferences.muted, (on) => prefer({ muted: !on })) : nothing}
      ${levels.length > 1 && mode.is === 'game' ? guidanceChoice : nothing}
      ${choice(
        t('palette'),
        PALETTES,
        palette,
        (each) => html`${t(`palette-${each}`)}<i class="swatch ${each}"></i>`,
        (each) => prefer({ palette: each }),
      )}
      ${choice(
        t('speed'),
        ANIMATION_SPEEDS,
        animationSpeed,
        (number) => t('speed-value', { number }),
        (each) => prefer({ animationSpeed: each }),
      )}`;
    return { title: t('menu'), body };
  },
};
