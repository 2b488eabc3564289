/** The translations that the gallery offers. Each is fetched when it is first chosen. */
import type { Attributes } from './page.js';

/** The build defines this, from the files in `src/locales/`. */
declare const LOCALES: readonly string[];

/** Each language's tag, with its name in that language. */
export const LANGUAGES = ['en', ...LOCALES].map((lang): [string, string] => [
  lang,
  new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang,
]);

const loaded = new Set(['en']);

export function loadLanguage(lang: string = 'en'): void {
  if (loaded.has(lang)) return;
  loaded.add(lang);
  const onerror = (): boolean => loaded.delete(lang);
  document.head.append(Object.assign(document.createElement('script'), { src: `dist/locales/${lang}.js`, onerror }));
}

/** Adds `dir` for a language that runs from right to left. */
export const withDirection = (attributes: Attributes): Attributes =>
  /^(ar|fa|he|ur)\b/.test(attributes.lang ?? '') ? { ...attributes, dir: 'rtl' } : attributes;
