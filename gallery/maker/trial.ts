/** The entry as a player gets it: to try, or to watch its best line. */
import { html, render } from 'lit';
import type { PuzzleElement } from '../../src/element/puzzle-element.js';
import { openDialog } from '../dialog.js';
import { withDirection } from '../languages.js';
import { create } from '../page.js';
import { attributesOf } from '../sets/link.js';
import { t } from '../words.js';
import { button } from './controls.js';
import { bestOf, challengeOf, type Line, statesOf } from './goal.js';
import { playSettingsOf } from './hand-out.js';
import { setupFrom } from './position.js';
import type { Workshop } from './workshop.js';

/** The game that would be handed out. Until it has a goal, it has only its limit on the moves. */
function gameOf(workshop: Workshop): PuzzleElement {
  const { draft, entry } = workshop;
  const { stars, hasBadStars } = workshop.assessmentOf(entry);
  const attributes = withDirection(playSettingsOf(draft));
  if (stars && !hasBadStars)
    return create(draft.puzzle, attributesOf({ ...draft, attributes, challenges: [challengeOf(entry, stars)] }));
  const { rules, difficulty, seed, options, setup, moves } = entry;
  return Object.assign(create(draft.puzzle, attributes), options, { rules, difficulty, seed, setup, moveLimit: moves });
}

/** A game that beats the author's own best is kept, as proof of how far the puzzle can be won. */
function keepIfBetter(workshop: Workshop, game: PuzzleElement): void {
  const { rules, entry } = workshop;
  if (workshop.assessmentOf(entry).fault) return;
  const played = bestOf(rules, entry, game.record.moves);
  if (played.score > bestOf(rules, entry, entry.line).score) workshop.changeEntry({ line: played.moves }, game);
}

export function tryOut(workshop: Workshop): void {
  const game = gameOf(workshop);
  const body = openDialog(workshop.entry.title.trim() || t('try'), 'game');
  function startHere(): void {
    body.closest('dialog')?.close();
    workshop.changeEntry({ setup: setupFrom(workshop.rules, game.state), text: undefined });
  }
  const show = (): void =>
    void render(html`${game}${button(t('start-here'), startHere, { isOff: game.state.over })}`, body);
  game.addEventListener('puzzle-change', () => {
    keepIfBetter(workshop, game);
    show();
  });
  show();
  game.focus();
}

/** A record is made by playing the line through the rules, from the game that the element has dealt. */
export async function watch(workshop: Workshop, { moves }: Line): Promise<void> {
  const game = gameOf(workshop);
  openDialog(t('best-line'), 'game').append(game);
  await game.updateComplete;
  const states = statesOf(workshop.rules, game.state, moves);
  const { score } = states[states.length - 1];
  game.replay({ ...game.record, moves: moves.slice(0, states.length - 1), score });
}
