/** The type of a translation of Snook. This file holds only types, so a translation bundles none of the English. */
import type { TranslationOf } from '../../../kit/index.js';
import type { challengeMessages } from '../challenges/messages.js';
import type { SNOOK_ENDING } from '../ending/messages.js';
import type { SNOOK_TEACHING } from '../teaching/messages.js';
import type { SNOOK } from '../view/messages.js';

export type Table = TranslationOf<
  typeof SNOOK & typeof SNOOK_TEACHING & typeof SNOOK_ENDING & typeof challengeMessages
>;
