/** Finds the tables of messages for a language, the page's translation before the built-in English. */
import { valueOf } from '../core/lazy.js';
import type { Puzzle } from '../kit/puzzle.js';
import { SHARED } from '../kit/text/messages.js';
import { type Messages, Translator } from '../kit/text/translator.js';
import { findLocale } from './locales.js';

/** `features` are the features and their entries, which have the rest of the English. With no translation, that is spoken. */
export function translatorFor(lang: string, puzzle: Puzzle, features: readonly { messages?: Messages }[]): Translator {
  const { name } = puzzle.rules;
  const found = findLocale(lang, name);
  // A table that is registered for `en` rewords the English wherever that is spoken.
  const reworded = findLocale('en', name);
  const parts = [puzzle, valueOf(puzzle.teaching), valueOf(puzzle.ending), valueOf(puzzle.challenges), ...features];
  const tables = [...found, ...reworded, ...parts.map((part) => part?.messages), SHARED];
  return new Translator(found.length || /^en\b/i.test(lang) ? lang : 'en', tables);
}
