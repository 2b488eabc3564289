/** The translations that the gallery offers. Each is fetched when it is first chosen. */
import type { Attributes } from './page.js';
import { loadScript } from './scripts.js';

/** The build defines this, from the files in `src/locales/`. */
declare const LOCALES: readonly string[];

/** Each language's tag, with its name in that language. */
export const LANGUAGES = ['en', ...LOCALES].map((lang): [string, string] => [
  lang,
  new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang,
]);

const loads = new Map([['en', Promise.resolve(true)]]);

/** A translation that has failed to arrive is asked for again the next time. */
export async function loadLanguage(lang: string = 'en'): Promise<void> {
  if (!LANGUAGES.some(([tag]) => tag === lang)) return;
  if (!loads.has(lang)) loads.set(lang, loadScript(`dist/locales/${lang}.js`));
  if (!(await loads.get(lang))) loads.delete(lang);
}

export const isRightToLeft = (lang: string = ''): boolean => /^(ar|fa|he|ur)\b/.test(lang);

/** Adds `dir` for a language that runs from right to left. */
export const withDirection = (attributes: Attributes): Attributes =>
  isRightToLeft(attributes.lang) ? { ...attributes, dir: 'rtl' } : attributes;
