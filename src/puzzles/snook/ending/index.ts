import { ending as picture } from './ending.js';
import { SNOOK_ENDING } from './messages.js';

export const ending = { ...picture, messages: SNOOK_ENDING };
