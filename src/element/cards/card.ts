/** What each kind of card gives, and the buttons and ornaments that several share. */
import { html, nothing, type TemplateResult } from 'lit';
import { canonical } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { CHART, STAR } from '../../kit/icons.js';
import type { Theme } from '../../kit/paint/theme.js';
import type { Translate } from '../../kit/stage.js';
import type { Button, CardContent, Commands, Screen } from '../screen.js';
import { button, icon } from '../ui/button.js';

export interface CardKind {
  buttons(screen: Screen, commands: Commands): Button[];
  content(screen: Screen, buttons: readonly Button[], commands: Commands): CardContent;
}

/** The inset buttons whose ids pass a test, if they can be used. */
export const insetButtons = (buttons: readonly Button[], test: (id: string) => boolean): TemplateResult[] =>
  buttons.filter(({ id, place, disabled }) => place === 'inset' && !disabled && test(id)).map((each) => button(each));

export const starRow = (won: number, total: number, t?: Translate): TemplateResult =>
  html`<span class="stars" role=${t ? 'img' : nothing} aria-label=${t ? t('stars-of', { count: won, total }) : nothing}>
    ${times(total, (index) => icon(STAR, index < won ? 'won' : ''))}
  </span>`;

export const dateInWords = (
  date: string,
  lang: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string =>
  new Intl.DateTimeFormat(lang, { ...options, calendar: 'gregory', timeZone: 'UTC' }).format(Date.parse(date));

export const lessonOpeners = ({ later, snapshot, t }: Screen, { send }: Commands): Button[] =>
  Object.keys(later?.lessons ?? {}).map((name) => ({
    ...{ id: name, label: t(name), place: 'inset', disabled: snapshot.locked },
    press: () => send({ type: 'open-lesson', name }),
  }));

/** Statistics are offered wherever there are daily games to count. */
export const statsOpener = ({ snapshot, host, t }: Screen, { send }: Commands): Button[] =>
  snapshot.game.date || host.picker
    ? [
        {
          id: 'stats',
          label: t('stats'),
          icon: CHART,
          place: 'inset',
          press: () => send({ type: 'open-card', card: { is: 'stats' } }),
        },
      ]
    : [];

/** The way back from a friend's game, or from one that was picked, to the one that the host set. */
export function ownGameButton({ snapshot, host, t }: Screen, { send }: Commands): Button[] {
  const { adopted, locked } = snapshot;
  const differs = Object.keys(adopted).some(
    (name) => name !== 'rules' && canonical(adopted[name] ?? null) !== canonical(host[name] ?? null),
  );
  return differs && (host.picker || snapshot.game.beat !== undefined)
    ? [
        {
          id: 'own-game',
          label: t('own-game'),
          place: 'inset',
          disabled: locked,
          press: () => send({ type: 'choose', choice: {} }),
        },
      ]
    : [];
}

const painted = new WeakMap<HTMLCanvasElement, readonly unknown[]>();

/** Whether a card's picture has yet to be painted in this theme, of this subject. It is taken to be painted from then on. */
export function needsPaint(canvas: HTMLCanvasElement, theme: Theme, subject: unknown): boolean {
  const [oldTheme, oldSubject] = painted.get(canvas) ?? [];
  painted.set(canvas, [theme, subject]);
  return oldTheme !== theme || oldSubject !== subject;
}
