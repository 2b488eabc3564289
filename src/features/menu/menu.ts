/** The player's own menu. What is chosen here stands over what the host set. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Feature } from '../../element/feature.js';
import type { Button, CardContent, Screen } from '../../element/screen.js';
import { buttonsAt } from '../../element/ui/button.js';
import type { Preferred } from '../../engine/preferences.js';
import { PALETTES } from '../../kit/paint/theme.js';
import { cardStyles, ownGameButton } from '../common/cards.js';
import { COMMON } from '../common/messages.js';
import { MENU_CARD } from './messages.js';
import { menuStyles } from './styles.js';

const ANIMATION_SPEEDS = [0.25, 0.5, 1, 2, 4];

interface Choice<T> {
  readonly legend: string;
  readonly all: readonly T[];
  readonly now: T;
  label(each: T): unknown;
  set(each: T): void;
}

const toggle = (label: string, on: boolean, set: (on: boolean) => void): TemplateResult =>
  html`<label class="option">
    <input type="checkbox" .checked=${live(on)} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} />
    ${label}
  </label>`;

function choice<T>({ legend, all, now, label, set }: Choice<T>): TemplateResult {
  const option = (each: T): TemplateResult =>
    html`<label class="option">
      <input type="radio" name=${legend} value=${String(each)} .checked=${live(each === now)} @change=${() => set(each)} />
      ${label(each)}
    </label>`;
  return html`<fieldset><legend>${legend}</legend>${all.map(option)}</fieldset>`;
}

/** Sets a preference. If that would mark the record at once, the player is asked first. */
function prefer({ send, t }: Screen, preferred: Preferred, marks: boolean = false): void {
  const agreed = (): void => send({ type: 'prefer', preferred });
  if (!marks) return agreed();
  const question = { text: t('assist-question'), yes: t('assist-yes'), agreed };
  send({ type: 'open-card', card: { name: 'question', question } });
}

function untimedToggle(screen: Screen): unknown {
  const { assistance, game, scene } = screen.snapshot;
  if (!assistance.mayUntime || scene) return nothing;
  const marks = game.begun && !game.state.over && !game.assists.includes('untimed');
  return toggle(screen.t('untimed'), assistance.untimed, (untimed) => prefer(screen, { untimed }, untimed && marks));
}

/** The player may have more of the puzzle's aid than the host gives, but not less. */
function aidChoice(screen: Screen): unknown {
  const { snapshot, puzzle, t } = screen;
  const { assistance, game, scene } = snapshot;
  const all = assistance.aidLevels;
  if (!puzzle.aid || all.length < 2 || scene) return nothing;
  const { name } = puzzle.aid;
  const marks = !game.state.over && !game.assists.includes('hint');
  const set = (level: string | undefined): void => prefer(screen, { [name]: level }, marks && level !== all.at(-1));
  return html`${choice({ legend: t(name), all, now: assistance.aid, label: (level) => t(`${name}-${level}`), set })}
    <p class="small">${t(`${name}-note`)}</p>`;
}

function menuCard(screen: Screen): CardContent {
  const { snapshot, host, t } = screen;
  const palettes = choice({
    legend: t('palette'),
    all: PALETTES,
    now: screen.palette,
    label: (palette) => html`${t(`palette-${palette}`)}<i class="swatch ${palette}"></i>`,
    set: (palette) => prefer(screen, { palette }),
  });
  const speeds = choice({
    legend: t('speed'),
    all: ANIMATION_SPEEDS,
    now: screen.animationSpeed,
    label: (number) => t('speed-value', { number }),
    set: (animationSpeed) => prefer(screen, { animationSpeed }),
  });
  const sound = host.sound
    ? toggle(t('sound'), !snapshot.preferred.muted, (on) => prefer(screen, { muted: !on }))
    : nothing;
  const body = html`<div class="actions">${buttonsAt(screen, 'extra')}</div>
    ${untimedToggle(screen)} ${sound} ${aidChoice(screen)} ${palettes} ${speeds}`;
  return { title: t('menu'), body };
}

function newGameButton({ snapshot: { game, locked }, send, restart, t }: Screen): Button {
  const question = { text: t('new-game-question'), yes: t('new-game'), agreed: restart };
  const isUnderWay = game.begun && !game.state.over;
  return {
    id: 'new-game',
    label: t('new-game'),
    place: 'extra',
    disabled: locked || (game.last && !game.outdated),
    press: () => (isUnderWay ? send({ type: 'open-card', card: { name: 'question', question } }) : restart()),
  };
}

export const create = (): Feature => ({
  messages: { ...COMMON, ...MENU_CARD },
  styles: [cardStyles, menuStyles],
  buttons: (screen) => (screen.snapshot.card?.name === 'menu' ? [newGameButton(screen), ...ownGameButton(screen)] : []),
  card: (name, screen) => (name === 'menu' ? menuCard(screen) : undefined),
});
