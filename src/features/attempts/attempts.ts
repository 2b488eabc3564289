/** Holds the player to the host's `attempts`. They count for the host's own game, and for no other that is picked. */
import { html } from 'lit';
import { refusal } from '../../core/rules.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import { extraButtons } from '../../element/ui/button.js';
import type { Note } from '../../engine/history.js';
import { type Identity, isSameSeries } from '../../engine/identity.js';
import { cardStyles, ownGameButton, remarks } from '../common/cards.js';
import { COMMON } from '../common/messages.js';
import { ATTEMPTS } from './messages.js';

const NO_ATTEMPTS = refusal('no-attempts', 'No attempt at this game is left.');

/** Only a game with a fixed seed can be begun twice. */
function attemptsLeft({ dealer }: FeatureContext, identity: Identity, note: Note): number {
  const { attempts } = dealer.host;
  const isLimited = attempts && !identity.random && isSameSeries(identity, dealer.identify(dealer.host));
  return isLimited ? Math.max(0, attempts - note.begun) : Infinity;
}

export const create = (context: FeatureContext): Feature => ({
  messages: { ...COMMON, ...ATTEMPTS },
  styles: [cardStyles],

  refuse: (identity, note) => (attemptsLeft(context, identity, note) ? undefined : NO_ATTEMPTS),

  buttons: (screen) => (screen.snapshot.card?.name === 'spent' ? ownGameButton(screen) : []),

  lines(place, { t }) {
    if (place !== 'end') return [];
    const { identity, note, game } = context.attempt;
    const count = attemptsLeft(context, identity, note);
    if (count) return [count < Infinity && t('attempts-left', { count })];
    // A day's puzzle goes by its best try.
    const first = identity.day?.series === 'puzzle' ? undefined : note.first;
    if (!first || (game.state.over && first.score === game.state.score)) return [];
    return [t('first-stands', { points: t('points', { count: first.score }), rating: t(`rating-${first.rating}`) })];
  },

  // No attempt is left, and the game that used the last one is no longer saved.
  card(name, screen) {
    if (name !== 'spent') return undefined;
    const body = html`${remarks(screen.lines('end'))}<slot name="end"></slot>${extraButtons(screen)}`;
    return { title: screen.t('spent'), part: 'end', body };
  },
});
