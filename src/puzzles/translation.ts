/** The list of message tables. It holds only types, so a translation bundles none of the English. */
import type { LATER_SHARED } from '../element/later-messages.js';
import type { SHARED } from '../kit/text/messages.js';
import type { Message } from '../kit/text/translator.js';
import type { MACKEREL } from './mackerel/messages.js';
import type { MAKO } from './mako/messages.js';
import type { MARLIN } from './marlin/messages.js';
import type { MULLET } from './mullet/messages.js';
import type { SNOOK } from './snook/messages.js';

type Table<English> = { readonly [Key in keyof English]?: Message } & Record<string, Message>;

/** A whole translation: leaving a message out is a type error. At run time a missing one falls back to English. */
export type Translation = {
  readonly shared: Table<typeof SHARED & typeof LATER_SHARED>;
  readonly mackerel: Table<typeof MACKEREL>;
  readonly mullet: Table<typeof MULLET>;
  readonly marlin: Table<typeof MARLIN>;
  readonly mako: Table<typeof MAKO>;
  readonly snook: Table<typeof SNOOK>;
};
