/** The player's own menu. What is chosen here stands over what the host set. */
import { html, nothing, type TemplateResult } from 'lit';
import { PALETTES } from '../board/theme.js';
import { SPEEDS } from '../host/preferences.js';
import type { Workshop } from '../workshop.js';
import { button } from './button.js';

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

export function menu(shop: Workshop): TemplateResult {
  const { t, preferences, session } = shop;
  const { paused, sound } = shop.settings.values;
  const restart = (): void => {
    if (shop.lesson) shop.teach();
    session.restart();
  };
  const newGame = (): void =>
    session.game.begun && !session.game.state.over
      ? shop.open({ text: t('new-game-question'), yes: t('new-game'), then: restart })
      : restart();
  return html`<div class="actions">
      ${button({ id: 'lesson', label: t('lesson'), disabled: paused }, () => shop.teach(0))}
      ${button({ id: 'new-game', label: t('new-game'), disabled: paused }, newGame)}
    </div>
    ${shop.puzzle.rules.timed ? toggle(t('untimed'), preferences.untimed, (untimed) => preferences.choose({ untimed })) : nothing}
    ${sound ? toggle(t('sound'), !preferences.muted, (on) => preferences.choose({ muted: !on })) : nothing}
    ${choice(
      t('palette'),
      PALETTES,
      preferences.palette,
      (each) => html`${t(`palette-${each}`)}<i class="swatch ${each}"></i>`,
      (palette) => preferences.choose({ palette }),
    )}
    ${choice(
      t('speed'),
      SPEEDS,
      preferences.animationSpeed,
      (number) => t('speed-value', { number }),
      (animationSpeed) => preferences.choose({ animationSpeed }),
    )}`;
}
