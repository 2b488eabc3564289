import { ending as picture } from './ending.js';
import { MULLET_ENDING } from './messages.js';

export const ending = { ...picture, messages: MULLET_ENDING };
