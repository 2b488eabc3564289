/** The type of a translation of Marlin. This file holds only types, so a translation bundles none of the English. */
import type { TranslationOf } from '../../../kit/index.js';
import type { challengeMessages } from '../challenges/messages.js';
import type { MARLIN_ENDING } from '../ending/messages.js';
import type { MARLIN_TEACHING } from '../teaching/messages.js';
import type { MARLIN } from '../view/messages.js';

export type Table = TranslationOf<
  typeof MARLIN & typeof MARLIN_TEACHING & typeof MARLIN_ENDING & typeof challengeMessages
>;
