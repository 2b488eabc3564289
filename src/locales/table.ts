/** The type of a translation of what all puzzles share. It holds only types, so a translation bundles no English. */
import type { LATER_SHARED } from '../element/later-messages.js';
import type { SHARED } from '../kit/text/messages.js';
import type { TranslationOf } from '../kit/text/translator.js';

export type SharedTable = TranslationOf<typeof SHARED & typeof LATER_SHARED>;
