/** The type of a translation of Mullet. This file holds only types, so a translation bundles none of the English. */
import type { TranslationOf } from '../../../kit/index.js';
import type { challengeMessages } from '../challenges/messages.js';
import type { MULLET_ENDING } from '../ending/messages.js';
import type { MULLET_TEACHING } from '../teaching/messages.js';
import type { MULLET } from '../view/messages.js';

export type Table = TranslationOf<
  typeof MULLET & typeof MULLET_TEACHING & typeof MULLET_ENDING & typeof challengeMessages
>;
