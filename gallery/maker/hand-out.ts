/** Hands the set over, if every puzzle in it has been won. */
import { byId, reveal, titleOf } from '../page.js';
import { attributesOf, type PuzzleSet, writeToken } from '../sets/link.js';
import { takeAway } from '../take-away.js';
import { language, t } from '../words.js';
import { withDirection } from '../languages.js';
import type { Draft } from './draft.js';
import { challengeOf } from './goal.js';
import type { Workshop } from './workshop.js';

/** Until the author chooses, the game speaks the page's language. English needs no attribute. */
export function playSettingsOf({ attributes }: Draft): Draft['attributes'] {
  const { lang = language(), ...others } = attributes;
  return lang === 'en' ? others : { lang, ...others };
}

export function handOut(workshop: Workshop): void {
  const { draft } = workshop;
  const challenges = [];
  for (const [index, entry] of draft.entries.entries()) {
    const { isWon, stars, fault } = workshop.assessmentOf(entry);
    // While the search goes on, stars that follow it may still rise.
    const isUnsettled = !fault && workshop.searchOf(entry).status === 'searching' && !(isWon && entry.stars);
    if (isUnsettled || !isWon || !stars) {
      workshop.select(index);
      workshop.tell(t(isUnsettled ? 'still-searching' : 'not-handed-out', { number: index + 1 }));
      byId('verdict').focus({ preventScroll: true });
      return reveal(byId('verdict'));
    }
    challenges.push(challengeOf(entry, stars));
  }
  const title = draft.title.trim();
  const set: PuzzleSet = { puzzle: draft.puzzle, title, attributes: playSettingsOf(draft), challenges };
  const attributes = { ...withDirection(attributesOf(set)), 'data-title': title };
  const heading = title || draft.entries[0].title.trim() || titleOf(draft.puzzle);
  const link = async (): Promise<string> => new URL(`play.html#set=${await writeToken(set)}`, location.href).href;
  takeAway({ name: draft.puzzle, title: heading, attributes }, link);
}
