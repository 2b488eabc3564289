/** The translations on the page. They are kept on the global object, so any bundle finds them, in any order of loading. */
import type { Messages } from '../kit/text/translator.js';

/** The messages that all puzzles share, under `shared`, and those of each puzzle, under its name. */
export type Locale = Readonly<Record<string, Messages | undefined>>;

/** Fired on the window when a table is registered. */
export const LOCALE_EVENT = 'shoal-puzzles-locale';

function locales(): Map<string, Locale> {
  const holder = globalThis as Record<symbol, Map<string, Locale> | undefined>;
  return (holder[Symbol.for('shoal-puzzles.locales')] ??= new Map());
}

/**
 * Registers a translation for every puzzle on the page, under a language tag such as `it` or `pt-BR`. It adds to what
 * the language has already, message by message, so any number of packages can each bring their own.
 */
export function registerLocale(lang: string, locale: Locale): void {
  if (typeof lang !== 'string' || !lang.trim())
    throw new TypeError('A translation needs a language tag, such as "it".');
  if (typeof locale !== 'object' || !locale) throw new TypeError('A translation must be an object of message tables.');
  const tag = lang.trim().toLowerCase();
  const old = locales().get(tag);
  const merged = Object.entries(locale).map(([name, table]) => [name, { ...old?.[name], ...table }]);
  locales().set(tag, { ...old, ...Object.fromEntries(merged) });
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** A puzzle's tables for a language, the closest first: `de-AT` finds its own, and then those of `de`. */
export function findLocale(lang: string, puzzle: string): Messages[] {
  const parts = lang.toLowerCase().split(/[-_]/);
  const found = parts.map((_, index) => locales().get(parts.slice(0, parts.length - index).join('-')));
  return found.flatMap((locale) => [locale?.[puzzle], locale?.shared]).filter((table) => !!table);
}
