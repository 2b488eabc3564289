/** The type of a translation. This file holds only types, so a translation bundles none of the English. */
import type { LATER_SHARED } from '../element/later-messages.js';
import type { SHARED } from '../kit/text/messages.js';
import type { Message } from '../kit/text/translator.js';
import type { MACKEREL_LATER } from './mackerel/later-messages.js';
import type { MACKEREL } from './mackerel/messages.js';
import type { MAKO_LATER } from './mako/later-messages.js';
import type { MAKO } from './mako/messages.js';
import type { MARLIN_LATER } from './marlin/later-messages.js';
import type { MARLIN } from './marlin/messages.js';
import type { MULLET_LATER } from './mullet/later-messages.js';
import type { MULLET } from './mullet/messages.js';
import type { SNOOK_LATER } from './snook/later-messages.js';
import type { SNOOK } from './snook/messages.js';

/** `Retired` names the keys that only an earlier release had. A table may still hold them, and nothing reads them. */
type Table<English, Retired extends string = never> = {
  readonly [Key in keyof English | Retired | `challenge-${string}`]?: Message;
};

/** A translation, whole or in part. What it leaves out falls back to English. */
export type Translation = {
  readonly shared?: Table<typeof SHARED & typeof LATER_SHARED, 'copy' | 'result'>;
  readonly mackerel?: Table<typeof MACKEREL & typeof MACKEREL_LATER>;
  readonly mullet?: Table<typeof MULLET & typeof MULLET_LATER, 'prompt-aim' | 'prompt-aim-button'>;
  readonly marlin?: Table<
    typeof MARLIN & typeof MARLIN_LATER,
    'order' | 'why-drop' | 'work-basic' | 'work-skilled' | 'work-expert'
  >;
  readonly mako?: Table<
    typeof MAKO & typeof MAKO_LATER,
    'prompt-aim' | 'prompt-aim-button' | 'next-shift' | 'would-hold'
  >;
  readonly snook?: Table<
    typeof SNOOK & typeof SNOOK_LATER,
    | 'prompt-bolt'
    | 'prompt-bolt-unwanted'
    | 'prompt-restock'
    | 'prompt-close'
    | 'plan'
    | 'log'
    | 'floor-idle'
    | 'wants-this'
    | 'suits'
    | `${'log-' | 'group-' | 'lesson-wall'}${string}`
  >;
};
