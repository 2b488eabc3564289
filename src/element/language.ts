/** Finds the tables of messages for a language, the page's translation before the built-in English. */
import { SHARED } from '../kit/text/messages.js';
import { type Messages, Translator } from '../kit/text/translator.js';
import { findLocale } from './locales.js';

/** `english` lists the puzzle's own tables and the element's later one. With no translation, the language is English. */
export function translatorFor(lang: string, puzzle: string, english: readonly (Messages | undefined)[]): Translator {
  // A table that is registered for `en` rewords the English wherever that is spoken.
  const [found, reworded] = [findLocale(lang), findLocale('en')];
  const tables = [found?.[puzzle], found?.shared, reworded?.[puzzle], reworded?.shared, ...english, SHARED];
  return new Translator(found || /^en\b/i.test(lang) ? lang : 'en', tables);
}
