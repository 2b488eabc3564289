/** The words of the maker, of the page that plays a link, and of their dialogs, in the page's language. */
import { type Messages, type Params, Translator } from '../src/kit/text/translator.js';
import { isRightToLeft } from './languages.js';
import { ar } from './locales/ar.js';
import { de } from './locales/de.js';
import { en } from './locales/en.js';
import { es } from './locales/es.js';
import { fr } from './locales/fr.js';
import { ja } from './locales/ja.js';
import { pt } from './locales/pt.js';
import { recall, remember } from './page.js';

const TABLES = new Map<string, Messages>(Object.entries({ ar, de, en, es, fr, ja, pt }));
const KEY = 'shoal-maker:language';

let translator = new Translator('en', [en]);

export const language = (): string => translator.lang;

export const t = (key: string, params?: Params): string => translator.t(key, params);

export const hasWord = (key: string): boolean => translator.has(key);

/** Speaks the first of these languages that there is a table for, or else the browser's, or else English. */
export function speak(...wanted: (string | null | undefined)[]): void {
  const tags = [...wanted, ...navigator.languages].map((tag) => tag?.split('-')[0].toLowerCase() ?? '');
  const lang = tags.find((tag) => TABLES.has(tag)) ?? 'en';
  translator = new Translator(lang, [TABLES.get(lang), en]);
  document.documentElement.lang = lang;
  document.dir = isRightToLeft(lang) ? 'rtl' : 'ltr';
}

/** Speaks a language, now and at the next visit. */
export function chooseLanguage(lang: string): void {
  speak(lang);
  remember(KEY, language());
}

/** The address's `lang`, or else the last choice. */
export function chooseFirstLanguage(): void {
  const asked = new URLSearchParams(location.search).get('lang');
  if (asked) chooseLanguage(asked);
  else speak(recall(KEY));
}
