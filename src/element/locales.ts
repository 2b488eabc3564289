/** The translations on the page. They are kept on the global object, so any bundle finds them, in any order of loading. */
import type { Messages } from '../kit/text/translator.js';

/** The messages of the shared element, under `shared`, and of each puzzle, under its name. */
export type Locale = Readonly<Record<string, Messages | undefined>>;

/** Fired on the window when a table is registered. */
export const LOCALE_EVENT = 'shoal-puzzles-locale';

function locales(): Map<string, Locale> {
  const holder = globalThis as Record<symbol, Map<string, Locale> | undefined>;
  return (holder[Symbol.for('shoal-puzzles.locales')] ??= new Map());
}

export function registerLocale(lang: string, locale: Locale): void {
  if (typeof lang !== 'string' || !lang.trim())
    throw new TypeError('A translation needs a language tag, such as "it".');
  if (typeof locale !== 'object' || !locale) throw new TypeError('A translation must be an object of message tables.');
  locales().set(lang.trim().toLowerCase(), locale);
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}

/** The closest table: `de-AT` finds `de`. */
export function findLocale(lang: string): Locale | undefined {
  const parts = lang.toLowerCase().split(/[-_]/);
  while (parts.length && !locales().has(parts.join('-'))) parts.pop();
  return locales().get(parts.join('-'));
}
