/** The type of a translation of Mako. This file holds only types, so a translation bundles none of the English. */
import type { TranslationOf } from '../../../kit/index.js';
import type { challengeMessages } from '../challenges/messages.js';
import type { MAKO_ENDING } from '../ending/messages.js';
import type { MAKO_TEACHING } from '../teaching/messages.js';
import type { MAKO } from '../view/messages.js';

export type Table = TranslationOf<typeof MAKO & typeof MAKO_TEACHING & typeof MAKO_ENDING & typeof challengeMessages>;
