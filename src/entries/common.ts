/** What every element's entry exports beside its class. */
import { registerLocale as addLocale } from '../element/locales.js';
import type { Translation } from '../puzzles/all/translation.js';

export { type GameContext, gameContext } from '../element/context.js';
export type { PuzzleStats } from '../storage/diary.js';
export type { HostChallenge } from '../element/settings/properties.js';
export type { PuzzleAction, PuzzleEventDetails, PuzzleEventMap } from '../element/page-events.js';
export type { PuzzleElement } from '../element/puzzle-element.js';
export type { Translation };

/** Registers a translation for every puzzle on the page, under a language tag such as `it` or `pt-BR`. */
export const registerLocale: (lang: string, table: Translation) => void = addLocale;
