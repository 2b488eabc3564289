/** The type of a translation of Mackerel. This file holds only types, so a translation bundles none of the English. */
import type { TranslationOf } from '../../../kit/index.js';
import type { challengeMessages } from '../challenges/messages.js';
import type { MACKEREL_ENDING } from '../ending/messages.js';
import type { MACKEREL_TEACHING } from '../teaching/messages.js';
import type { MACKEREL } from '../view/messages.js';

export type Table = TranslationOf<
  typeof MACKEREL & typeof MACKEREL_TEACHING & typeof MACKEREL_ENDING & typeof challengeMessages
>;
