/** The type of a translation of what all puzzles share. It holds only types, so a translation bundles no English. */
import type { SHARED } from '../kit/text/messages.js';
import type { Messages, TranslationOf } from '../kit/text/translator.js';

/** The features' keys are not listed here, so that no feature is needed. `dist/locales/en.json` has them all. */
export type SharedTable = TranslationOf<typeof SHARED> & Messages;
