/** What is on the card over the board. A feature may give it. If none has, the game goes on with a plain one. */
import { html } from 'lit';
import type { CardContent, Screen } from './screen.js';
import { extraButtons } from './ui/button.js';
import { verdictOn } from './wording.js';

/** `awaited` is true while a feature that has a part in the card is on its way. */
export function cardOn(screen: Screen, awaited: boolean): CardContent | undefined {
  const { snapshot, features, puzzle, host, missing, t } = screen;
  const { card, game } = snapshot;
  if (!card) return undefined;
  if (card.question) return { title: card.question.text, part: 'question' };
  if (card.name === 'paused') return { title: t('paused') };
  // With `chrome="none"`, the end is the host's to show.
  if (card.name === 'end' && host.chrome === 'none') return undefined;

  // An opened card waits for all of its parts, so that no button moves under the finger as another arrives.
  const offered = features.map((feature) => feature.card?.(card.name, screen)).find(Boolean);
  if (offered && !(awaited && card.opened)) return offered;
  if (card.name !== 'end')
    return { title: missing ? t('missing') : t('loading'), part: missing ? 'missing' : 'loading' };
  return {
    title: verdictOn(game.state, snapshot, puzzle.rules, t),
    body: html`<p><b>${t('points', { count: game.state.score })}</b></p><slot name="end"></slot>${extraButtons(screen)}`,
  };
}
